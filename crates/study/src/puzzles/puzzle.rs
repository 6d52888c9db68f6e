//! Puzzles. Each carries the verdict on every turn that the player could try, so it needs no
//! tables where it is played.

use std::sync::LazyLock;

use merels_rules::{Board, Game, Position, Rules, Turn, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::data_file::rows;
use crate::lessons::lesson::Lesson;
use crate::reasons::explanation::{Explanation, positions_along};
use crate::tactics::{Attack, lead};

const FILE: &str = include_str!("../../data/puzzles.tsv");
const TWELVE_FILE: &str = include_str!("../../data/twelve-puzzles.tsv");
const REFUTATION_POSITIONS: u32 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// It ends the puzzle.
    Right,
    /// Right so far. The opponent replies with this.
    GoOn(Turn),
    /// It keeps the win, but does not pay off in time.
    Slower,
    /// With the reply that refutes it, unless the turn itself ends the game.
    Wrong(Option<Turn>),
    /// Wrong, and only this reply is shown. The line that goes on from it to a man would let the
    /// player off.
    Spoils(Turn),
}

/// One of the places where the player may come to choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub position: Position,
    /// How many moves the player has made before it.
    pub moves_made: usize,
    /// Every legal turn, in the rules' order.
    pub answers: Vec<(Turn, Answer)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    /// A win to find, or a draw to save. With a loss, there is only a man to keep.
    pub goal: Value,
    /// The player's turns and the replies, in turn.
    pub solution: Vec<Turn>,
    pub rating: u16,
    pub lesson: Option<Lesson>,
    /// In one of the player's own mistakes, the game's turn. A row does not hold it.
    pub played: Option<Turn>,
    /// In the order that [`Step::gather`] finds them.
    pub steps: Vec<Step>,
}

impl Answer {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::GoOn(_))
    }

    /// A shipped file leaves the `turn` out, since the rules' order gives it.
    fn word(self, board: &Board, turn: Option<Turn>) -> String {
        let text = |turn: Option<Turn>| turn.map(|turn| board.turn_text(turn)).unwrap_or_default();
        match self {
            Self::Right if turn.is_none() => "!".to_owned(),
            Self::Right => text(turn),
            Self::GoOn(reply) => format!("{}>{}", text(turn), text(Some(reply))),
            Self::Slower => format!("{}?", text(turn)),
            Self::Wrong(reply) => format!("{}:{}", text(turn), text(reply)),
            Self::Spoils(reply) => format!("{};{}", text(turn), text(Some(reply))),
        }
    }

    /// If the word names a turn, it must be the one that is `due`.
    fn read(board: &Board, word: &str, due: Turn) -> Option<Self> {
        let turn = |text| board.parse_turn(text).ok();
        let (played, rest) =
            word.split_at(word.find(['!', '>', '?', ':', ';']).unwrap_or(word.len()));
        let answer = match rest.split_at_checked(1) {
            None if !played.is_empty() => Self::Right,
            Some(("!", "")) => Self::Right,
            Some((">", reply)) => Self::GoOn(turn(reply)?),
            Some(("?", "")) => Self::Slower,
            Some((":", "")) => Self::Wrong(None),
            Some((":", reply)) => Self::Wrong(Some(turn(reply)?)),
            Some((";", reply)) => Self::Spoils(turn(reply)?),
            _ => return None,
        };
        (played.is_empty() || turn(played) == Some(due)).then_some(answer)
    }
}

impl Step {
    /// Every step that right turns lead to from `start`, once each and nearest first. `answers`
    /// is given a step's position and the moves made. Its turns and replies must be legal.
    pub fn gather(
        rules: Rules,
        start: Position,
        mut answers: impl FnMut(Position, usize) -> Option<Vec<(Turn, Answer)>>,
    ) -> Option<Vec<Self>> {
        let (mut places, mut steps) = (vec![(start, 0)], Vec::new());
        while let Some(&(position, moves_made)) = places.get(steps.len()) {
            let step = Self { position, moves_made, answers: answers(position, moves_made)? };
            for &(turn, answer) in &step.answers {
                let Answer::GoOn(reply) = answer else { continue };
                let place = (position.after(rules, turn).after(rules, reply), moves_made + 1);
                if !places.contains(&place) {
                    places.push(place);
                }
            }
            steps.push(step);
        }
        Some(steps)
    }

    pub fn answer_to(&self, turn: Turn) -> Option<Answer> {
        self.answers.iter().find(|(listed, _)| *listed == turn).map(|&(_, answer)| answer)
    }

    pub fn right_turns(&self) -> impl Iterator<Item = Turn> {
        self.answers.iter().filter(|(_, answer)| answer.is_right()).map(|&(turn, _)| turn)
    }

    /// The attack that shows the wrong `turn` up. It must leave the player worse off in men than
    /// both that turn and a right one do.
    pub fn attack_on(&self, rules: Rules, turn: Turn) -> Attack {
        let opponent = self.position.to_move().opponent();
        let turns = self.right_turns().chain([turn]);
        let now = turns.map(|turn| lead(&self.position.after(rules, turn), opponent)).max();
        Attack::new(rules, opponent, now.unwrap_or_default() + 1, REFUTATION_POSITIONS)
    }

    /// What the wrong `turn` loses to, if `reply` begins a line that takes a man or wins.
    pub fn refutation(&self, rules: Rules, turn: Turn, reply: Turn) -> Option<Explanation> {
        let (start, mut attack) = (self.position.after(rules, turn), self.attack_on(rules, turn));
        let (after, mut line) = (start.after(rules, reply), vec![reply]);
        if !attack.has_paid_off(&after) {
            let (defence, moves) = attack.stubbornest_reply(&after, Puzzle::MOST_MOVES - 1)?;
            line.push(defence);
            line.extend(attack.likeliest_line(&after.after(rules, defence), moves)?);
        }
        Some(Explanation::of_attack(rules, start, line))
    }

    /// Keeps a refutation from being played out if it `lets_off` the player, who is to move at its
    /// end: the quickest way to a man can spoil the attacker's game.
    ///
    /// # Errors
    ///
    /// If `lets_off` fails.
    pub fn drop_unsound_lines<E>(
        &mut self,
        rules: Rules,
        mut lets_off: impl FnMut(Position) -> Result<bool, E>,
    ) -> Result<(), E> {
        for index in 0..self.answers.len() {
            let (turn, Answer::Wrong(Some(reply))) = self.answers[index] else { continue };
            let Some(Explanation { line, .. }) = self.refutation(rules, turn, reply) else {
                continue;
            };
            let end = positions_along(rules, self.position.after(rules, turn), &line)[line.len()];
            if line.len() > 1 && lets_off(end)? {
                self.answers[index].1 = Answer::Spoils(reply);
            }
        }
        Ok(())
    }
}

impl Puzzle {
    /// A win pays off within so many of the player's moves, and so does a refutation.
    pub const MOST_MOVES: u8 = 5;
    /// So many of the easiest are for someone who has just learnt the rules.
    pub const FOR_BEGINNERS: usize = 100;

    /// Those of Nine, the easiest first.
    pub fn shipped() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read_all(Variant::Nine, FILE));
        &ALL
    }

    /// How many are [shipped](Self::shipped).
    pub fn count() -> usize {
        rows(FILE).count()
    }

    /// One of those, without the cost of reading the others.
    pub fn at(index: usize) -> Option<Self> {
        Self::read(Rules::standard(Variant::Nine), rows(FILE).nth(index)?)
    }

    /// The easiest first.
    pub fn of_twelve() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| read_all(Variant::Twelve, TWELVE_FILE));
        &ALL
    }

    /// It depends on the position alone, so progress outlives a new edition of the puzzles.
    pub fn id(&self) -> String {
        format!("{:08x}", crc32fast::hash(self.game.position_text().as_bytes()))
    }

    /// How many moves the player makes in the solution.
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// How many moves the player makes in the longest way that is accepted.
    pub fn moves_allowed(&self) -> usize {
        self.steps.iter().map(|step| step.moves_made + 1).max().unwrap_or(1)
    }

    /// If the player is a man up `after` a turn, the reply that takes one back and then holds out
    /// longest.
    pub(crate) fn recapture(&self, after: &Position) -> Option<Turn> {
        let (rules, start) = (self.game.rules(), self.game.position());
        let is_a_man_up = lead(after, start.to_move()) > lead(&start, start.to_move());
        let mut attack = Attack::for_a_man(rules, &start, REFUTATION_POSITIONS);
        let mut replies = after.turns(rules);
        replies.retain(|&reply| is_a_man_up && after.wins_a_man(rules, reply));
        let delay =
            |&reply: &Turn| attack.moves_needed(&after.after(rules, reply), 2).unwrap_or(u8::MAX);
        replies.into_iter().max_by_key(delay)
    }

    /// The step that `game`, which is the puzzle's with right turns and their replies, has reached.
    pub fn step_at(&self, game: &Game) -> Option<&Step> {
        let place = (game.position(), game.turns().len() / 2);
        self.steps.iter().find(|step| (step.position, step.moves_made) == place)
    }

    /// The solution's turn there or, off its line, one that ends the puzzle if any does.
    pub fn answer(&self, game: &Game) -> Option<Turn> {
        if let Some([turn, ..]) = self.solution.strip_prefix(game.turns()) {
            return Some(*turn);
        }
        let step = self.step_at(game)?;
        step.right_turns().min_by_key(|&turn| step.answer_to(turn) != Some(Answer::Right))
    }

    /// The position, the goal, the solution, the rating and the lesson, with tabs between.
    pub fn summary(&self) -> String {
        let solution = self.game.rules().board().turns_text(&self.solution);
        let lesson = self.lesson.map_or("-", Lesson::name);
        format!(
            "{}\t{}\t{solution}\t{}\t{lesson}",
            self.game.position_text(),
            self.goal.name(),
            self.rating
        )
    }

    /// The summary, then a column for each step.
    pub fn row(&self) -> String {
        self.row_with(Some)
    }

    /// The same without the turns that are answered, which makes the download smaller.
    pub fn short_row(&self) -> String {
        self.row_with(|_| None)
    }

    fn row_with(&self, named: fn(Turn) -> Option<Turn>) -> String {
        let board = self.game.rules().board();
        let column = |step: &Step| {
            let words = step.answers.iter().map(|&(turn, answer)| answer.word(board, named(turn)));
            words.collect::<Vec<_>>().join(" ")
        };
        let columns = std::iter::once(self.summary()).chain(self.steps.iter().map(column));
        columns.collect::<Vec<_>>().join("\t")
    }

    /// `None` unless the row is whole, and all its turns are legal.
    pub fn read(rules: Rules, row: &str) -> Option<Self> {
        let [position, goal, solution, rating, lesson, ref columns @ ..] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let game = Game::from_position_text(rules, position).ok()?;
        let mut columns = columns.iter();
        let steps = Step::gather(rules, game.position(), |position, moves_made| {
            let column = columns.next().filter(|_| moves_made < Self::MOST_MOVES.into())?;
            read_answers(rules, &position, column)
        })?;
        let turn = |text| rules.board().parse_turn(text).ok();
        let puzzle = Self {
            game,
            goal: [Value::Win, Value::Draw, Value::Loss]
                .into_iter()
                .find(|value| value.name() == goal)?,
            solution: solution.split(' ').map(turn).collect::<Option<_>>()?,
            rating: rating.parse().ok()?,
            lesson: Lesson::parse(lesson),
            played: None,
            steps,
        };
        (columns.len() == 0 && puzzle.solution_follows_its_steps()).then_some(puzzle)
    }

    fn solution_follows_its_steps(&self) -> bool {
        let mut game = self.game.clone();
        self.solution.len() % 2 == 1
            && self.solution.chunks(2).all(|turns| {
                let expected = turns.get(1).map_or(Answer::Right, |&reply| Answer::GoOn(reply));
                self.step_at(&game).and_then(|step| step.answer_to(turns[0])) == Some(expected)
                    && turns.iter().all(|&turn| game.play(turn).is_ok())
            })
    }
}

fn read_all(variant: Variant, file: &'static str) -> Vec<Puzzle> {
    rows(file).filter_map(|row| Puzzle::read(Rules::standard(variant), row)).collect()
}

fn read_answers(rules: Rules, position: &Position, column: &str) -> Option<Vec<(Turn, Answer)>> {
    let turns = position.turns(rules);
    let read = |(&turn, word)| Some((turn, Answer::read(rules.board(), word, turn)?));
    let answers: Vec<_> = turns.iter().zip(column.split(' ')).map(read).collect::<Option<_>>()?;
    let has_a_legal_reply = |&(turn, answer): &(Turn, Answer)| match answer {
        Answer::GoOn(reply) | Answer::Wrong(Some(reply)) | Answer::Spoils(reply) => {
            position.after(rules, turn).check(rules, reply).is_ok()
        }
        _ => true,
    };
    let is_whole =
        column.split(' ').count() == turns.len() && answers.iter().all(has_a_legal_reply);
    is_whole.then_some(answers)
}

#[test]
fn every_row_is_read_and_written_back_the_same() {
    assert!(Puzzle::shipped().iter().map(Puzzle::short_row).eq(rows(FILE)));
    assert!(Puzzle::of_twelve().iter().map(Puzzle::short_row).eq(rows(TWELVE_FILE)));
    for puzzle in Puzzle::shipped() {
        assert_eq!(Puzzle::read(Rules::default(), &puzzle.row()).as_ref(), Some(puzzle));
    }
}
