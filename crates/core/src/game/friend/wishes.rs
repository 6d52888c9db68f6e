//! Asking a friend for a draw, or to take a move back, and answering them.

use merels_rules::{IllegalTurn, Reason};
use serde::Serialize;

use crate::game::board::BoardState;
use crate::game::exchange::{BeforeUndo, Timing, Wish, Words, mover_of};
use crate::game::in_play::GameInPlay;
use crate::game::setup::seat::Seat;
use crate::refusal::{LinkFault, Refusal};

/// A wish that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Asking {
    /// The player's, which will go with their next turn.
    Prepared,
    Made,
    Received,
}

/// What has become of a wish. It is told until the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Settled {
    DrawDeclined,
    /// The friend moved without a word about the player's offer.
    DrawLapsed,
    /// The friend's offer came after the player had moved.
    DrawCrossed,
    UndoDeclined,
    Undone,
}

/// The `wish`, unless it has been `declined`.
fn unanswered(wish: Option<usize>, declined: Option<usize>) -> Option<usize> {
    wish.filter(|_| wish > declined)
}

impl GameInPlay {
    /// The player's offer that the friend can still accept, as far as is known here.
    pub fn own_draw(&self) -> Option<usize> {
        let offer = unanswered(self.exchange.own.draw, self.exchange.theirs.no_draw);
        offer.filter(|&turns| self.turn_count() <= turns)
    }

    /// The same for taking back. The player's next turn withdraws it, but may cross the answer.
    pub fn own_undo(&self) -> Option<usize> {
        let wish = unanswered(self.exchange.own.undo, self.exchange.theirs.no_undo);
        wish.filter(|&turns| self.turn_count() <= turns + 2)
    }

    /// It may have come while the player's next turn was still unsent.
    fn their_draw(&self) -> Option<usize> {
        let offer = unanswered(self.exchange.theirs.draw, self.exchange.own.no_draw);
        offer.filter(|&turns| self.exchange.shared_turns() <= turns && self.outcome().is_none())
    }

    fn their_undo(&self) -> Option<usize> {
        let wish = unanswered(self.exchange.theirs.undo, self.exchange.own.no_undo);
        wish.filter(|&turns| self.turn_count() <= turns + 1 && self.outcome().is_none())
    }

    pub fn has_wish_to_answer(&self) -> bool {
        self.their_draw().or(self.their_undo()).is_some()
    }

    pub fn asking(&self, wish: Wish) -> Option<Asking> {
        let (theirs, own) = match wish {
            Wish::Draw => (self.their_draw(), self.own_draw()),
            Wish::Undo => {
                (self.their_undo(), self.own_undo().filter(|&at| self.turn_count() <= at + 1))
            }
        };
        if theirs.is_some() {
            return Some(Asking::Received);
        }
        let own = own.filter(|_| self.outcome().is_none())?;
        let waits = own > self.turn_count() && self.exchange.sent.draw != Some(own);
        Some(if waits { Asking::Prepared } else { Asking::Made })
    }

    pub fn settled(&self) -> Option<Settled> {
        let (own, theirs, count) = (self.exchange.own, self.exchange.theirs, self.turn_count());
        let is_recent = |wish: Option<usize>| wish.is_some_and(|turns| count <= turns + 1);
        let is_passed = |wish: Option<usize>| wish.is_some_and(|turns| count == turns + 1);
        let settled = [
            (is_recent(own.undo) && theirs.no_undo == own.undo, Settled::UndoDeclined),
            (is_recent(own.draw) && theirs.no_draw == own.draw, Settled::DrawDeclined),
            (is_passed(own.draw), Settled::DrawLapsed),
            (is_passed(unanswered(theirs.draw, own.no_draw)), Settled::DrawCrossed),
            (self.exchange.undone_to == Some(count), Settled::Undone),
        ];
        let told = settled.into_iter().find_map(|(holds, what)| holds.then_some(what));
        told.filter(|_| self.outcome().is_none() && !self.has_wish_to_answer())
    }

    /// The turns that the wish would name, if the player may make it now. Each is made once a move.
    pub fn next_wish(&self, wish: Wish) -> Result<usize, Refusal> {
        let is_own_turn = self.seat_to_move().ok_or(IllegalTurn::GameOver)? == Seat::Person;
        let (count, own) = (self.turn_count(), self.exchange.own);
        let (turns, is_new) = match wish {
            Wish::Draw => (count + usize::from(is_own_turn), own.draw < Some(count)),
            Wish::Undo => {
                let turns = count.saturating_sub(usize::from(is_own_turn));
                // A turn that the friend does not have is simply undone.
                if turns == 0 || self.seats.friend().is_none() || self.has_unsent_turn() {
                    return Err(Refusal::NothingToUndo);
                }
                (turns, own.undo < Some(turns) && self.own_undo().is_none())
            }
        };
        if is_new { Ok(turns) } else { Err(Refusal::AlreadyAsked) }
    }

    pub fn ask_friend(&mut self, wish: Wish) -> Result<(), Refusal> {
        let turns = Some(self.next_wish(wish)?);
        match wish {
            Wish::Draw => self.exchange.own.draw = turns,
            Wish::Undo => self.exchange.own.undo = turns,
        }
        self.exchange.is_invited = false;
        Ok(())
    }

    pub fn answer_friend(&mut self, wish: Wish, accepts: bool) -> Result<(), Refusal> {
        let asked = if wish == Wish::Draw { self.their_draw() } else { self.their_undo() };
        let turns = asked.ok_or(LinkFault::NoOffer)?;
        self.exchange.is_invited = false;
        match (wish, accepts) {
            (Wish::Draw, false) => self.exchange.own.no_draw = asked,
            (Wish::Undo, false) => self.exchange.own.no_undo = asked,
            (Wish::Draw, true) => {
                self.board = BoardState::new(self.board.game.up_to(self.exchange.shared_turns()));
                self.declare(None, Reason::Agreement)?;
            }
            (Wish::Undo, true) => {
                let before = self.before_undo();
                self.undo_together(turns);
                self.exchange.before_undo = Some(before);
                self.exchange.is_undo_unsent = true;
            }
        }
        Ok(())
    }

    pub fn before_undo(&self) -> BeforeUndo {
        let turns = self.setup.rules.board().turns_text(self.board.game.turns());
        BeforeUndo { turns, own: self.exchange.own, theirs: self.exchange.theirs }
    }

    /// Playing on takes an invitation up, and declines whatever the friend had asked.
    pub fn note_own_tap(&mut self, turns_before: usize) {
        let (own, theirs) = (self.exchange.own, self.exchange.theirs);
        let [no_draw, no_undo] =
            [theirs.draw, theirs.undo].map(|wish| wish.filter(|&turns| turns == turns_before));
        self.exchange.own = own.joined(Words { no_draw, no_undo, ..own });
        self.exchange.is_invited = false;
        if self.turn_count() > turns_before {
            if let Some(clocks) = &mut self.clocks {
                clocks.spend(mover_of(turns_before + 1), self.exchange.timing.spent);
            }
            self.stop_clock();
        }
    }

    /// Takes back the last of so many turns, and any after it. No time comes back.
    pub fn undo_together(&mut self, turns: usize) {
        self.board.open_mill = None;
        while self.turn_count() >= turns.max(1) {
            self.taken_back.add(&self.setup.rules.board().turns_text(self.board.game.turns()));
            self.board.game.undo();
        }
        let (left, exchange) = (self.turn_count(), &mut self.exchange);
        (exchange.own, exchange.sent, exchange.theirs) = Default::default();
        (exchange.shared, exchange.undone_to) = (Some(left), Some(left));
        exchange.undos = exchange.undos.saturating_add(1);
        exchange.timing = Timing::default();
    }
}
