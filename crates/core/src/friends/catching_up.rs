//! Taking what the player's own seat has said on another device.

use merels_rules::Reason;

use crate::friends::link::Link;
use crate::friends::receiving::first_difference;
use crate::game::GameInPlay;
use crate::game::board::BoardState;
use crate::game::exchange::{BeforeUndo, mover_of};

impl Link {
    /// Whether all that the sender of `earlier` had done in this game still stands here.
    pub fn follows(&self, earlier: &Self) -> bool {
        let turns = earlier.game.turns();
        if earlier.outcome().is_some() {
            return self.standing() == earlier.standing() && self.game.turns() == turns;
        }
        if self.undos != earlier.undos {
            return self.undos > earlier.undos;
        }
        let ends_with_theirs = mover_of(turns.len()) != earlier.sender;
        let own_turns = &turns[..turns.len().saturating_sub(ends_with_theirs.into())];
        let was_declined = self.declared.is_some_and(|end| end.reason == Reason::Agreement)
            && earlier.words.no_draw >= Some(self.turn_count());
        self.game.turns().starts_with(own_turns) && !was_declined
    }
}

impl GameInPlay {
    /// Where two devices have gone different ways, the link's is taken, unless the friend is known
    /// to have this one's. It says whether the game is now the link's.
    pub fn catch_up_with(&mut self, link: &Link) -> bool {
        if self.seats.friend() == Some(link.sender) || !self.has_terms_of(link) {
            return false;
        }
        let differs = self.lacks_part_of(link);
        let gives_way = differs && !self.has_friend_gone_past(link);
        if gives_way {
            self.take_whole(link);
        } else if !differs && link.undos == self.exchange.undos {
            self.take_own_words(link);
        }
        gives_way
    }

    pub fn take_whole(&mut self, link: &Link) {
        // The friend may have ended the game before they heard of the move that was taken back.
        let before_undo = match link.undos.checked_sub(self.exchange.undos) {
            Some(0) => self.exchange.before_undo.take(),
            Some(1) => Some(self.clone().without_unsent().before_undo()),
            more => more.map(|_| BeforeUndo::default()),
        };
        let exchange = &mut self.exchange;
        if exchange.undos != link.undos {
            exchange.undos = link.undos;
            (exchange.theirs, exchange.timing, exchange.undone_to) = Default::default();
        }
        (exchange.own, exchange.is_ending_heard) = Default::default();
        exchange.before_undo = before_undo;
        (self.board, self.declared) = (BoardState::new(link.game.clone()), link.declared);
        self.clocks = link.clocks.map(|(_, clocks)| clocks);
        self.stop_clock();
        self.mark_sent();
        self.reopen_ending();
        if self.seats.friend() != Some(link.sender) {
            self.exchange.carried.clone_from(&link.carried);
            self.take_own_words(link);
        }
    }

    /// The game goes on from before its ending, which the friend never had.
    pub fn withdraw_ending(&mut self) {
        if self.declared.take().is_none() && self.outcome().is_some() {
            self.board.game.undo();
        }
        self.mark_sent();
        self.reopen_ending();
    }

    fn take_own_words(&mut self, link: &Link) {
        self.exchange.own = self.exchange.own.joined(link.words);
        self.exchange.sent = self.exchange.sent.joined(link.words);
        self.exchange.is_invited = false;
        // A name that was given here since is yet to be sent.
        if self.names.of(link.sender).text().is_none() {
            self.names.set(link.sender, link.name.clone());
        }
    }

    pub fn lacks_part_of(&self, link: &Link) -> bool {
        let mut known = self.clone().without_unsent();
        // A flag that fell here unseen is void, if the game has gone on elsewhere.
        known.declared.take_if(|_| self.is_open());
        let is_further = known.outcome().is_none() && link.standing() > known.standing();
        let has_refused_undo = self.exchange.before_undo.as_ref().is_some_and(|before| {
            link.undos + 1 == self.exchange.undos
                && (link.words.no_undo > before.own.no_undo
                    || link.turn_count() > before.turns.split_whitespace().count())
        });
        let follows = |game: &Self| game.link().is_some_and(|own| own.follows(link));
        is_further || has_refused_undo || !follows(&known) || !follows(self)
    }

    /// Whether the friend has an ending that outranks the link, or has answered a turn that it lacks.
    fn has_friend_gone_past(&self, link: &Link) -> bool {
        if self.exchange.is_ending_heard {
            return self.standing() >= link.standing();
        }
        let in_common = match self.exchange.undos.checked_sub(link.undos) {
            None => return false,
            Some(0) => first_difference(&self.board.game, &link.game).unwrap_or(link.turn_count()),
            Some(1) => self.exchange.undone_to.unwrap_or(self.turn_count()),
            Some(_) => return true,
        };
        (in_common + 1..self.turn_count()).any(|turns| mover_of(turns) == link.sender)
    }
}
