//! Grows a game's tree from what its record has in brackets. A bracket that holds no legal line
//! is a remark, and is kept as a comment.

use merels_rules::{Game, Point, Turn};

use crate::read::transcript::Transcript;
use crate::read::transcript::numbering::Numbering;
use crate::read::transcript::steps::{Steps, inside};
use crate::read::turns::play_written;
use crate::syntax::scanner::{Scanner, Token};
use crate::tree::{MoveId, START, Tree};
use crate::{MOST_MOVES, MOST_NOTE_BYTES, RecordFault};

struct Grower<'a> {
    tree: Tree,
    numbering: &'a Numbering,
    reading_order: Vec<Point>,
}

pub(crate) fn grow(game: &Game, written: &Transcript) -> Result<Tree, RecordFault> {
    let reading_order = game.rules().board().reading_order();
    let mut grower = Grower { tree: Tree::new(game), numbering: &written.numbering, reading_order };
    grower.tree.note_mut(START).merge(&written.steps.opening);
    grower.add_line(START, 0, &written.steps, game.turns())?;
    grower.add_variations(&written.steps.first_brackets, START, 0, START)?;
    if let Some(step) = written.steps.list.last().filter(|step| step.turns == 0) {
        let end = grower.tree.end();
        grower.tree.note_mut(end).add_comment(&step.without_its_removal(game.position().to_move()));
    }
    Ok(grower.tree)
}

impl Grower<'_> {
    /// `played` counts the steps up to `from`.
    fn add_line(
        &mut self,
        mut from: MoveId,
        played: usize,
        steps: &Steps,
        turns: &[Turn],
    ) -> Result<(), RecordFault> {
        let mut turns = turns.iter();
        for (step, played) in steps.list.iter().take_while(|step| step.turns > 0).zip(played..) {
            let id =
                turns.by_ref().take(step.turns).fold(from, |id, &turn| self.tree.add(id, turn));
            self.tree.note_mut(id).merge(&step.note);
            self.add_variations(&step.brackets, from, played, id)?;
            if self.tree.moves_made() > MOST_MOVES {
                return Err(RecordFault::TooManyMoves);
            }
            if self.tree.note(id).comment().len() > MOST_NOTE_BYTES {
                return Err(RecordFault::TooMuchText);
            }
            from = id;
        }
        Ok(())
    }

    /// The remarks among them go to the move `id`.
    fn add_variations(
        &mut self,
        brackets: &str,
        from: MoveId,
        played: usize,
        id: MoveId,
    ) -> Result<(), RecordFault> {
        let mut brackets = Scanner::of_moves(brackets);
        while let Ok(Some((_, bracket))) = brackets.next() {
            match self.variation(inside(bracket), from, played)? {
                Some((steps, turns)) => self.add_line(from, played, &steps, &turns)?,
                None => self.tree.note_mut(id).add_comment(inside(bracket)),
            }
        }
        Ok(())
    }

    fn variation(
        &self,
        text: &str,
        from: MoveId,
        played: usize,
    ) -> Result<Option<(Steps, Vec<Turn>)>, RecordFault> {
        let (mut steps, mut scanner) = (Steps::default(), Scanner::of_moves(text));
        let mut follows_a_number = false;
        loop {
            let own = |(token, text)| (steps.own_turn(token, || follows_a_number), text);
            let scanned = scanner.next().map(|scanned| scanned.map(own));
            follows_a_number = matches!(scanned, Ok(Some((Token::Number(_), _))));
            let is_sound = match scanned {
                Ok(None) => break,
                Ok(Some((Token::Turn(_), _))) if steps.list.len() == MOST_MOVES => {
                    return Err(RecordFault::TooManyMoves);
                }
                Ok(Some((Token::Turn(turn), _))) => {
                    steps.push(turn, "", 0);
                    true
                }
                Ok(Some((Token::Number(number), _))) => {
                    self.numbering.allows(number, played + steps.list.len())
                }
                Ok(Some((Token::Result(_), text))) => {
                    steps.last_note().add_comment(text);
                    true
                }
                Ok(Some((token, text))) => steps.attach(&token, text).is_ok(),
                Err(_) => false,
            };
            if !is_sound {
                return Ok(None);
            }
        }
        // What is said before a variation goes with its first move.
        let Some(first) = steps.list.first_mut() else { return Ok(None) };
        std::mem::swap(&mut first.note, &mut steps.opening);
        first.note.merge(&steps.opening);
        Ok(self.legal_turns(&mut steps, from).map(|turns| (steps, turns)))
    }

    fn legal_turns(&self, steps: &mut Steps, from: MoveId) -> Option<Vec<Turn>> {
        let mut game = Game::from_position(self.tree.rules(), self.tree.position(from), 0);
        for step in &mut steps.list {
            step.turns = play_written(&mut game, step.turn, &self.reading_order).ok()?;
        }
        Some(game.turns().to_vec())
    }
}
