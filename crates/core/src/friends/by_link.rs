//! A game with a friend elsewhere: the link that it sends, and what it makes of one that comes.

use merels_rules::{IllegalTurn, Reason, Rules, Side};
use serde::Serialize;

use crate::friends::link::Link;
use crate::game::GameInPlay;
use crate::game::board::BoardState;
use crate::game::exchange::Exchange;
use crate::game::family::family;
use crate::game::setup::choice::GameSetup;
use crate::game::setup::seat::{Seat, Seats};
use crate::refusal::{LinkFault, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DrawOffer {
    /// The player's, which will go with their next turn.
    Prepared,
    Made,
    Received,
}

/// Who sends the link that has this many turns, unless it ends the game.
const fn sender_after(turns: usize) -> Side {
    if turns % 2 == 1 { Side::White } else { Side::Black }
}

impl GameInPlay {
    pub fn with_friend(id: String, rules: Rules, friend: Side) -> Self {
        let setup = GameSetup { by_link: Some(true), ..GameSetup::for_two_people(rules) };
        Self::new(id, setup, Seats::new(friend.opponent(), Seat::Friend))
    }

    /// The link for the friend, while the last word is the player's.
    pub fn link(&self) -> Option<Link> {
        let own = self.seats.friend()?.opponent();
        let link = Link {
            id: family(&self.id).to_owned(),
            game: self.board.game.clone(),
            name: self.names.of(own).clone(),
            offers_draw: self.draw_offer() == Some(DrawOffer::Made),
            is_rematch: self.is_new_rematch(),
            declared: self.declared,
        };
        (link.sender() == own).then_some(link)
    }

    pub fn is_unsent(&self) -> bool {
        let Exchange { shared, is_ending_shared, .. } = self.exchange;
        let is_news = match self.outcome() {
            Some(_) => !is_ending_shared,
            None => shared != Some(self.turn_count()) || self.exchange.has_unshared_offer(),
        };
        is_news && self.link().is_some()
    }

    /// Whether it is for someone at this device to move, or to send.
    pub fn waits_for_player(&self) -> bool {
        self.is_unsent() || self.seat_to_move().is_some_and(|seat| seat != Seat::Friend)
    }

    /// Until both sides have moved.
    pub fn is_new_rematch(&self) -> bool {
        self.exchange.is_rematch && self.turn_count() < 2
    }

    pub fn require_advice_allowed(&self) -> Result<(), Refusal> {
        if self.is_open_by_link() { Err(Refusal::NoAdviceByLink) } else { Ok(()) }
    }

    pub fn mark_sent(&mut self) {
        self.exchange.note_shared(self.turn_count(), self.outcome().is_some());
    }

    pub fn draw_offer(&self) -> Option<DrawOffer> {
        let offer = self.exchange.offer.filter(|_| self.outcome().is_none())?;
        Some(if Some(sender_after(offer)) == self.seats.friend() {
            DrawOffer::Received
        } else if offer > self.turn_count() {
            DrawOffer::Prepared
        } else {
            DrawOffer::Made
        })
    }

    /// An offer travels with a turn, so that whoever opens a link is always the side to move.
    pub fn offer_friend_a_draw(&mut self) -> Result<(), Refusal> {
        let is_own_turn = self.seat_to_move().ok_or(IllegalTurn::GameOver)? == Seat::Person;
        if self.draw_offer().is_none() {
            self.exchange.offer = Some(self.turn_count() + usize::from(is_own_turn));
            self.exchange.is_offer_shared = false;
        }
        Ok(())
    }

    pub fn answer_friends_offer(&mut self, accepts: bool) -> Result<(), Refusal> {
        if self.draw_offer() != Some(DrawOffer::Received) {
            return Err(LinkFault::NoOffer.into());
        }
        if accepts {
            // The offer may have come while the player's answer was still unsent.
            self.board = BoardState::new(self.board.game.up_to(self.exchange.shared_turns()));
            self.declare(None, Reason::Agreement)
        } else {
            self.exchange.offer = None;
            Ok(())
        }
    }

    /// Takes the friend's link. If it is refused, nothing has changed.
    pub fn receive(&mut self, link: &Link) -> Result<(), LinkFault> {
        self.check(link)?;
        let turns = link.game.turns().len();
        // A turn that crossed an ending goes, so that both friends keep the same game.
        if turns > self.turn_count() || link.declared.is_some() {
            self.board = BoardState::new(link.game.clone());
        }
        self.declared = link.declared;
        self.exchange.offer = link.offers_draw.then_some(turns);
        self.exchange.is_rematch |= link.is_rematch;
        self.exchange.note_shared(turns, link.outcome().is_some());
        if link.name.text().is_some() {
            self.names.set(link.sender(), link.name.clone());
        }
        Ok(())
    }

    /// A link may be several turns ahead, since the player may have moved on another device.
    fn check(&self, link: &Link) -> Result<(), LinkFault> {
        let friend = self.seats.friend().filter(|_| self.setup.rules == link.game.rules());
        let (here, there) = (self.board.game.turns(), link.game.turns());
        let difference = here.iter().zip(there).position(|(one, other)| one != other);
        if friend.ok_or(LinkFault::Rewrites)? != link.sender() {
            let is_ahead = there.len() > here.len() && difference.is_none();
            return Err(if is_ahead { LinkFault::OwnSide } else { LinkFault::Own });
        }
        let unsent = LinkFault::Unsent { id: self.id.clone() };
        match difference {
            Some(index) if index < self.exchange.shared_turns() => Err(LinkFault::Rewrites),
            _ if !self.is_open() => Err(LinkFault::Over),
            Some(_) => Err(unsent),
            None if self.outcome().is_some() => self.require_news(link).and(Err(unsent)),
            None => self.require_news(link),
        }
    }

    /// For a link whose turns agree with the game's, as far as both go.
    fn require_news(&self, link: &Link) -> Result<(), LinkFault> {
        let (here, there) = (self.board.game.turns(), link.game.turns());
        if there.len() > here.len() {
            return Ok(());
        }
        let is_latest = self.exchange.shared == Some(there.len());
        let has_offer = self.exchange.offer == Some(there.len());
        // A resignation may cross the player's own last turn on its way.
        let has_crossed =
            there.len() + 1 == here.len() && sender_after(here.len()) != link.sender();
        let is_current = there.len() == here.len();
        match link.declared.map(|end| end.reason) {
            Some(Reason::Resignation) if is_current || has_crossed => Ok(()),
            Some(_) if is_current && has_offer => Ok(()),
            Some(_) if is_current => Err(LinkFault::NoOffer),
            None if is_latest && link.offers_draw && !has_offer => Ok(()),
            None if is_latest => Err(LinkFault::Seen { id: self.id.clone() }),
            None if is_current && self.exchange.shared.is_none() => Ok(()),
            _ => Err(LinkFault::Old),
        }
    }
}
