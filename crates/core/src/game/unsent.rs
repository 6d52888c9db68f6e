//! Taking back what a friend has not been sent.

use crate::game::in_play::GameInPlay;
use crate::refusal::Refusal;

impl GameInPlay {
    pub(super) fn has_unsent_to_take_back(&self) -> bool {
        let is_ahead = self.turn_count() > self.exchange.shared_turns();
        let has_begun = self.declared.is_some() || self.board.open_mill.is_some();
        self.is_open_by_link() && (is_ahead || has_begun || self.exchange.has_unshared_offer())
    }

    /// The friend has seen none of it, so the game does not count as one with an undo.
    pub(super) fn take_back_unsent(&mut self) -> Result<(), Refusal> {
        let turns = self.turn_count();
        if !self.can_undo() {
            return Err(if turns == 0 { Refusal::NothingToUndo } else { Refusal::AlreadySent });
        }
        if self.declared.take().is_some() || self.board.open_mill.take().is_some() {
            return Ok(());
        }
        if turns > self.exchange.shared_turns() {
            self.board.game.undo();
        } else {
            self.exchange.offer = None;
        }
        Ok(())
    }

    /// The game as the friend knows it.
    #[must_use]
    pub fn without_unsent(mut self) -> Self {
        while self.is_open_by_link() && self.undo().is_ok() {}
        self
    }
}
