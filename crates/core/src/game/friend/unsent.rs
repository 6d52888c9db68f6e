//! What a friend has not been sent, and taking it back.

use crate::game::friend::standing::Standing;
use crate::game::in_play::GameInPlay;
use crate::game::setup::seat::Seat;
use crate::refusal::Refusal;

impl GameInPlay {
    pub fn standing(&self) -> Standing {
        Standing::new(self.exchange.undos, self.turn_count(), self.outcome())
    }

    /// Whether the game cannot go on until the friend hears from the player. On the player's own
    /// turn, an offer or a refusal can wait for the move.
    pub fn is_unsent(&self) -> bool {
        let exchange = &self.exchange;
        match self.seat_to_move() {
            Some(Seat::Friend) => {
                exchange.shared != Some(self.turn_count())
                    || exchange.own != exchange.sent
                    || exchange.is_undo_unsent
            }
            Some(_) => exchange.own.undo != exchange.sent.undo,
            None => self.is_open_by_link(),
        }
    }

    /// Whether it is for someone at this device to move, to answer, or to send.
    pub fn waits_for_player(&self) -> bool {
        self.is_unsent()
            || self.exchange.is_invited
            || self.has_wish_to_answer()
            || self.seat_to_move().is_some_and(|seat| seat != Seat::Friend)
    }

    pub fn has_unsent_ending(&self) -> bool {
        self.outcome().is_some() && self.is_open()
    }

    pub fn mark_sent(&mut self) {
        self.exchange.note_sent(self.turn_count(), self.outcome().is_some());
    }

    /// Until both sides have moved.
    pub fn is_new_rematch(&self) -> bool {
        self.exchange.is_rematch && self.turn_count() < 2
    }

    pub fn require_advice_allowed(&self) -> Result<(), Refusal> {
        if self.is_open_by_link() { Err(Refusal::NoAdviceByLink) } else { Ok(()) }
    }

    /// Takes back the last thing that the friend has not been sent, and says whether there was one.
    pub fn take_back_unsent(&mut self) -> bool {
        if !self.has_unsent_to_take_back() {
            return false;
        }
        if self.declared.take().is_some() || self.board.open_mill.take().is_some() {
            return true;
        }
        if self.has_unsent_turn() {
            self.board.game.undo();
        } else {
            (self.exchange.own.draw, self.exchange.own.undo) =
                (self.exchange.sent.draw, self.exchange.sent.undo);
        }
        true
    }

    /// A turn that has stopped a clock stands.
    pub(super) fn has_unsent_turn(&self) -> bool {
        self.turn_count() > self.exchange.shared_turns() && self.clocks.is_none()
    }

    pub fn has_unsent_to_take_back(&self) -> bool {
        let (own, sent) = (self.exchange.own, self.exchange.sent);
        let can = match self.declared {
            Some(_) => !self.is_lost_on_time(),
            None => {
                self.has_unsent_turn()
                    || self.board.open_mill.is_some()
                    || (own.draw, own.undo) != (sent.draw, sent.undo)
            }
        };
        can && self.is_open_by_link()
    }

    /// The game as the friend knows it.
    #[must_use]
    pub fn without_unsent(mut self) -> Self {
        while self.take_back_unsent() {}
        self
    }
}
