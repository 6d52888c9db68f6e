//! The one check of a message against its game, however it came, and however late.

use merels_rules::{Game, Reason, Side};

use crate::friends::link::Link;
use crate::game::board::BoardState;
use crate::game::exchange::{Timing, Words, mover_of};
use crate::game::{GameInPlay, played_on};
use crate::refusal::LinkFault;

/// What is known of a message besides its text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Delivery {
    /// When it came, by the relay's time.
    pub at: Option<u64>,
    /// The player has said that they made its turns of their side on another device.
    pub has_own_turns: bool,
}

pub(super) fn first_difference(one: &Game, other: &Game) -> Option<usize> {
    one.turns().iter().zip(other.turns()).position(|(one, other)| one != other)
}

impl GameInPlay {
    /// The game of a link that is the first to be seen of it, with `friend` on that side.
    pub fn begun_by(link: &Link, friend: Side) -> Self {
        let clock = link.clocks.map(|(control, _)| control);
        let mut game = Self::with_friend(link.id.clone(), link.game.rules(), clock, friend);
        game.exchange.is_rematch = link.is_rematch;
        game.take_whole(link);
        if friend == link.sender {
            game.note_heard(link);
            game.exchange.before_undo = None;
            game.exchange.is_ending_heard = link.outcome().is_some();
            game.exchange.is_invited = link.turn_count() < 2 && link.outcome().is_none();
        }
        game
    }

    pub(super) fn has_terms_of(&self, link: &Link) -> bool {
        self.setup.rules == link.game.rules()
            && self.setup.clock == link.clocks.map(|(control, _)| control)
    }

    /// Takes the friend's message. If it is refused, nothing has changed.
    pub fn receive(&mut self, link: &Link, delivery: Delivery) -> Result<(), LinkFault> {
        let friend = self.seats.friend().filter(|_| self.setup.rules == link.game.rules());
        if friend.ok_or(LinkFault::Rewrites)? != link.sender {
            let is_ahead = link.turn_count() > self.turn_count()
                && first_difference(&self.board.game, &link.game).is_none();
            return Err(if is_ahead { LinkFault::OwnSide } else { LinkFault::Own });
        }
        // A program that knows nothing of clocks leaves them out.
        if link.clocks.is_some() && !self.has_terms_of(link) {
            return Err(LinkFault::Rewrites);
        }
        let mut next = self.at_undos_of(link)?;
        next.check_turns(link, delivery)?;
        match (link.outcome(), next.outcome()) {
            (Some(_), _) if link.standing() == next.standing() => next.note_ending_heard(),
            // A friend who has told of one ending has no other.
            (Some(_), _) if self.exchange.is_ending_heard => return Err(LinkFault::Over),
            (Some(_), _) if link.standing() > next.standing() => {
                next.take_ending_of(link, delivery)?
            }
            (_, None) => next.take_turns(link),
            (_, Some(_)) if next.is_open() && link.turn_count() > next.turn_count() => {
                return Err(LinkFault::Unsent);
            }
            (_, Some(_)) if next.is_open() => return Err(LinkFault::Seen),
            (_, Some(_)) => return Err(LinkFault::Over),
        }
        next.note_heard(link);
        if next == *self {
            let is_latest = link.turn_count() >= self.exchange.shared_turns();
            let if_open = if is_latest { LinkFault::Seen } else { LinkFault::Old };
            return Err(if self.is_open() { if_open } else { LinkFault::Over });
        }
        *self = next;
        Ok(())
    }

    /// The game with as many moves taken back as the link has.
    fn at_undos_of(&self, link: &Link) -> Result<Self, LinkFault> {
        let (mut next, undos) = (self.clone(), self.exchange.undos);
        // An ending that has been sent comes before one that has not.
        if self.is_open() && link.outcome().is_some() {
            next.declared = None;
            if next.outcome().is_some() {
                next = next.without_unsent();
            }
        }
        let late = if self.is_open() { LinkFault::Old } else { LinkFault::Over };
        if link.undos > undos {
            if next.outcome().is_some() {
                return Err(if self.is_open() { LinkFault::Unsent } else { late });
            }
            let asked = self.own_undo().filter(|_| link.undos - undos == 1);
            next.undo_together(asked.ok_or(LinkFault::Rewrites)?);
            if let (Some(clocks), Some((control, told))) = (&mut next.clocks, link.clocks) {
                clocks.give_back_unseen_increment(link.sender.opponent(), told, control);
            }
        } else if link.undos < undos {
            // The friend ended the game before they heard that the move was taken back.
            let has_crossed = link.outcome().is_some() && undos - link.undos == 1;
            let before = self.exchange.before_undo.as_ref().filter(|_| has_crossed).ok_or(late)?;
            let game = played_on(Game::new(self.setup.rules), &before.turns);
            (next.board, next.declared) = (BoardState::new(game.ok_or(LinkFault::Old)?), None);
            (next.exchange.own, next.exchange.theirs) = (before.own, before.theirs);
            (next.exchange.undos, next.exchange.timing) = (link.undos, Timing::default());
            next.mark_sent();
        }
        next.exchange.before_undo = None;
        Ok(next)
    }

    fn check_turns(&self, link: &Link, delivery: Delivery) -> Result<(), LinkFault> {
        let (here, there) = (self.turn_count(), link.turn_count());
        match first_difference(&self.board.game, &link.game) {
            Some(index) if index < self.exchange.shared_turns() => return Err(LinkFault::Rewrites),
            Some(_) => return Err(LinkFault::Unsent),
            None => {}
        }
        // It may have crossed the player's last turn, but never one of the friend's own.
        if (there + 1..=here).any(|turns| mover_of(turns) == link.sender) {
            return Err(if self.is_open() { LinkFault::Old } else { LinkFault::Over });
        }
        let claim = link.claims_turn_after(here);
        claim.filter(|_| !delivery.has_own_turns && self.outcome().is_none()).map_or(Ok(()), Err)
    }

    fn take_turns(&mut self, link: &Link) {
        self.exchange.shared = self.exchange.shared.max(Some(link.turn_count()));
        let gained = link.turn_count().saturating_sub(self.turn_count());
        if gained == 0 {
            return;
        }
        self.board = BoardState::new(link.game.clone());
        self.stop_clock();
        if let (Some(clocks), Some((control, told))) = (&mut self.clocks, link.clocks) {
            clocks.take_friends(link.sender, told, control, gained.div_ceil(2));
        }
    }

    /// A turn that crossed the ending goes, so that both friends keep the same game.
    fn take_ending_of(&mut self, link: &Link, delivery: Delivery) -> Result<(), LinkFault> {
        let turns = link.turn_count();
        if let Some(end) = link.declared {
            let is_against_player = end.winner == Some(link.sender);
            let offer =
                self.exchange.own.draw.filter(|&it| Some(it) > self.exchange.theirs.no_draw);
            match end.reason {
                // The offer may have been made on the player's other device.
                Reason::Agreement if delivery.has_own_turns && turns > self.turn_count() => {}
                Reason::Agreement if offer.is_none_or(|offer| offer < turns) => {
                    return Err(LinkFault::NoOffer);
                }
                Reason::Resignation if is_against_player => return Err(LinkFault::Rewrites),
                Reason::Time
                    if is_against_player && !self.can_be_out_of_time(turns, delivery.at) =>
                {
                    return Err(LinkFault::InTime);
                }
                _ => {}
            }
        }
        self.take_turns(link);
        (self.board, self.declared) = (BoardState::new(link.game.clone()), link.declared);
        self.reopen_ending();
        self.note_ending_heard();
        Ok(())
    }

    /// Its record will take the place of any that the game has.
    pub(super) fn reopen_ending(&mut self) {
        (self.counted, self.ending_is_kept) = (None, false);
    }

    fn note_ending_heard(&mut self) {
        self.mark_sent();
        (self.exchange.is_ending_heard, self.exchange.is_invited) = (true, false);
    }

    fn note_heard(&mut self, link: &Link) {
        let exchange = &mut self.exchange;
        // Nobody declines what has yet to be asked.
        let words = Words {
            no_draw: link.words.no_draw.filter(|_| link.words.no_draw <= exchange.own.draw),
            no_undo: link.words.no_undo.filter(|_| link.words.no_undo <= exchange.own.undo),
            ..link.words
        };
        exchange.theirs = exchange.theirs.joined(words);
        exchange.is_rematch |= link.is_rematch;
        exchange.is_heard = true;
        // A friend who carries an ending too may have begun this game without hearing the player's.
        if link.carried.is_empty() || link.turn_count() >= 2 {
            exchange.carried.clear();
        }
        if link.name.text().is_some() && !exchange.is_renamed {
            self.names.set(link.sender, link.name.clone());
        }
    }
}
