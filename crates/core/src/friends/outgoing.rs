//! The messages that the player's side of a game makes.

use merels_rules::{Rules, Side};

use crate::friends::friend::{Friend, Friends};
use crate::friends::keys::SeatSecret;
use crate::friends::link::{Handover, Identity, Link, Seating};
use crate::friends::rounds::round_of;
use crate::game::GameInPlay;
use crate::game::exchange::Words;
use crate::game::family::family;
use crate::game::setup::choice::{GameSetup, TimeControl};
use crate::game::setup::seat::{Seat, Seats};

impl GameInPlay {
    pub fn with_friend(id: String, rules: Rules, clock: Option<TimeControl>, friend: Side) -> Self {
        let setup = GameSetup { by_link: Some(true), clock, ..GameSetup::for_two_people(rules) };
        Self::new(id, setup, Seats::new(friend.opponent(), Seat::Friend))
    }

    /// All that the player has to say, with no seat.
    pub fn link(&self) -> Option<Link> {
        let own = self.seats.friend()?.opponent();
        Some(Link {
            id: family(&self.id).to_owned(),
            game: self.board.game.clone(),
            sender: own,
            name: self.names.of(own).clone(),
            words: self.words_to_send(),
            undos: self.exchange.undos,
            is_rematch: self.is_new_rematch(),
            declared: self.declared,
            clocks: self.setup.clock.zip(self.clocks),
            carried: self.exchange.carried.clone(),
            seating: None,
        })
    }

    /// An ending may have cut off the turn that a wish names. Only an offer still matters then, as
    /// the friend may have accepted it meanwhile.
    fn words_to_send(&self) -> Words {
        let own = self.exchange.own;
        let draw = own.draw.filter(|&turns| turns <= self.turn_count() + 1);
        if self.outcome().is_none() { own } else { Words { draw, ..Words::default() } }
    }

    /// Whether the friend may be waiting for the player's last word.
    pub fn has_last_word(&self) -> bool {
        match self.seat_to_move() {
            Some(Seat::Friend) => !self.exchange.is_invited,
            Some(_) => self.is_unsent(),
            None => !self.exchange.is_ending_heard,
        }
    }

    /// The endings that the game after this one must bring to the friend.
    pub fn endings_to_carry(&self) -> Vec<String> {
        let unheard = self.outcome().is_some() && !self.exchange.is_ending_heard;
        let link = self.link().filter(|_| unheard);
        link.map_or_else(|| self.exchange.carried.clone(), Link::into_carried)
    }
}

impl Friend {
    /// The player's message, for a relay. The first few to a friend say who the player is.
    pub fn message(&self, game: &GameInPlay, me: Option<SeatSecret>) -> Option<Link> {
        let seat = self.secret.seat();
        let is_early = !self.knows_player || (round_of(&game.id) == 0 && game.turn_count() < 4);
        let seating = Seating {
            seat,
            who: me.filter(|_| is_early && self.has_answered()).map(|me| Identity::new(me, seat)),
            to: self.seats.last().map(|seat| seat.start()),
            mailbox: None,
            handover: None,
        };
        Some(Link { seating: Some(seating), ..game.link()? })
    }

    /// The link to send by hand. Only an invitation gives the mailbox away.
    fn fragment(&self, game: &GameInPlay, me: Option<SeatSecret>) -> Option<String> {
        let mut link = self.message(game, me)?;
        let mailbox = self.mailbox.as_ref().filter(|_| !self.has_answered());
        link.seating.as_mut()?.mailbox = mailbox.map(|it| (it.relay.clone(), it.key));
        Some(link.fragment(Some(self.secret)))
    }

    /// The link that gives the player's seat to their own other device.
    pub fn handover(&self, game: &GameInPlay) -> Option<String> {
        let mut link = self.message(&game.clone().without_unsent(), None)?;
        let seating = link.seating.as_mut()?;
        seating.mailbox = self.open_mailbox().map(|it| (it.relay.clone(), it.key));
        seating.handover = Some(Handover {
            secret: self.secret,
            their_seats: self.seats.clone(),
            their_name: self.name.clone(),
            their_who: self.who.clone(),
        });
        Some(link.fragment(Some(self.secret)))
    }

    pub fn name_in(&self, game: &mut GameInPlay) {
        if let Some(side) = game.seats.friend().filter(|_| self.name.text().is_some()) {
            game.names.set(side, self.name.clone());
        }
        game.exchange.is_renamed = self.is_renamed;
        game.exchange.who = self.has_answered().then(|| self.person().to_owned());
    }

    pub fn gist(&self, game: &GameInPlay) -> Option<u32> {
        game.link().map(|link| link.gist(self.has_answered()))
    }
}

impl Friends {
    /// The game's link, which has a seat if the game belongs to a friendship.
    pub fn fragment(&self, game: &GameInPlay) -> Option<String> {
        match self.of(&game.id) {
            Some(friend) => friend.fragment(game, self.me),
            None => Some(game.link()?.fragment(None)),
        }
    }

    /// Has the mailbox's message be `game` as it stands, and says whether that has news.
    pub fn note_said(&mut self, game: &GameInPlay) -> bool {
        let said = self.of(&game.id).filter(|friend| friend.latest == game.id).and_then(|friend| {
            let before = friend.mailbox.as_ref()?.gist;
            let gist = friend.gist(game).filter(|&gist| gist != before)?;
            Some((friend.message(game, self.me)?.fragment(Some(friend.secret)), gist))
        });
        let mailbox = self.mailbox_of(&game.id);
        let noted = mailbox.zip(said).map(|(it, said)| (it.said, it.gist) = said);
        noted.is_some()
    }
}
