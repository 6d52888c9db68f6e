//! Changes to a tree that can make another line the game.

use crate::GameResult;
use crate::syntax::written::result;
use crate::tree::annotated::Annotated;
use crate::tree::{MoveId, START};

/// What it takes to undo a cut.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    id: MoveId,
    rank: usize,
    /// The game's last move, if the cut took it.
    end: Option<MoveId>,
}

impl Annotated {
    /// Raises the variation that `id` is in by one level.
    pub fn promote(&mut self, id: MoveId) {
        let end = self.tree.end();
        self.tree.promote(id);
        self.follow_end(end);
    }

    /// Takes a move out, with all that follows it. The start cannot be cut.
    pub fn cut(&mut self, id: MoveId) -> Option<Cut> {
        let end = self.tree.end();
        let rank = self.tree.cut(id)?;
        self.follow_end(end);
        Some(Cut { id, rank, end: Some(end).filter(|&end| end != self.tree.end()) })
    }

    /// Gives the move's id from now on.
    pub fn put_back(&mut self, cut: Cut) -> MoveId {
        let id = self.tree.put_back(cut.id, cut.rank);
        if let Some(end) = cut.end {
            let since = self.tree.end();
            let end = self.tree.add_line(&self.tree.turns_to(end));
            self.tree.end_at(end);
            self.follow_end(since);
        }
        id
    }

    /// A result that the moves do not show belongs to its line. So it waits in a comment while that
    /// is no longer the game.
    fn follow_end(&mut self, old_end: MoveId) {
        let end = self.tree.end();
        let Some(game) = self.game_to(end).filter(|_| end != old_end) else { return };
        if self.record.result != GameResult::of_moves(&self.record.game) {
            self.tree.note_mut(old_end).add_comment(self.record.result_text());
        }
        let comment = self.tree.note(end).comment().to_owned();
        let (words, last_line) = comment.rsplit_once('\n').unwrap_or(("", &comment));
        let waiting = result(last_line).filter(|(_, rest)| rest.is_empty() && end != START);
        let shown = GameResult::of_moves(&game);
        let waiting = waiting.map(|(result, _)| result).filter(|&waiting| waiting != shown);
        if waiting.is_some() {
            self.tree.note_mut(end).set_comment(words);
        }
        self.record.result = waiting.unwrap_or(shown).or(GameResult::beyond_doubt(&game));
        self.record.game = game;
    }
}
