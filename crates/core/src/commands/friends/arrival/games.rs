//! Which game a message is about, and what becomes of the game before it.

use merels_rules::{Outcome, Reason};
use rand::rngs::StdRng;
use serde::Deserialize;

use crate::friends::friend::Friend;
use crate::friends::link::Link;
use crate::friends::receiving::Delivery;
use crate::friends::rounds::{is_after, round_of};
use crate::game::GameInPlay;
use crate::game::family::family;
use crate::past::game::PastGame;
use crate::refusal::{LinkFault, Refusal};
use crate::saved::state::State;

/// What the player has said to the questions that a link raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LinkAnswer {
    PlayedElsewhere,
    /// It is from the friend, on another device.
    SameFriend,
    /// On a device that does not know the game, the player is the one who sent it, or the other.
    Sender,
    Receiver,
}

/// It works on a copy of the state, which the caller keeps only if the message was taken.
pub(crate) struct Arrival<'a> {
    pub state: State,
    /// Every past game, if the message may be about one.
    pub past: &'a [PastGame],
    pub random: &'a mut StdRng,
    pub time: u64,
    pub is_by_hand: bool,
    /// The relay's time then, if that is known.
    pub relay_time: Option<u64>,
    pub answers: &'a [LinkAnswer],
    pub own_relays: &'a [String],
}

pub(super) fn carried_links(link: &Link) -> impl Iterator<Item = Link> {
    let endings = link.carried.iter().filter_map(|fields| Link::read(fields).ok());
    endings.filter(|ending| ending.outcome().is_some())
}

/// Whether taking the link needs the past games.
pub(crate) fn is_about_the_past(state: &State, link: &Link) -> bool {
    let is_in_play = |id: &str| state.games().any(|game| family(&game.id) == id);
    let friend = state.friends.of(&link.id);
    let is_new = friend.is_some_and(|it| round_of(&link.id) > round_of(&it.latest));
    !(is_new || is_in_play(&link.id))
        || carried_links(link).any(|ending| !is_in_play(&ending.id))
        || friend.is_some_and(|friend| friend.unstored().any(|id| !is_in_play(id)))
}

pub(super) fn about(id: &str, fault: LinkFault) -> Refusal {
    Refusal::LinkToGame { id: id.to_owned(), fault }
}

impl Arrival<'_> {
    /// The games that have this id: a restore may have left several forks of one.
    pub(super) fn known(&self, id: &str) -> Vec<GameInPlay> {
        let in_play = self.state.games().filter(|game| family(&game.id) == id).cloned();
        let is_record = |game: &&PastGame| family(&game.id) == id && !self.state.is_void(game);
        let past = || self.past.iter().rev().filter(is_record);
        let has_ended = past().any(|game| game.outcome.is_some());
        let latest = past().filter(|game| game.outcome.is_some() == has_ended);
        let mut known: Vec<GameInPlay> = in_play.collect();
        if known.is_empty() {
            known.extend(latest.filter_map(PastGame::back_in_play));
        }
        known
    }

    /// A link that is itself no news may still bring the ending of the game before.
    pub(super) fn take_with_endings(&mut self, link: &Link) -> Result<String, Refusal> {
        let mut ended = None;
        for ending in carried_links(link) {
            let is_theirs = self.state.friends.of(&ending.id) == self.state.friends.of(&link.id);
            if is_theirs && let Some(Ok(id)) = self.take_known(&ending) {
                ended = Some(id);
            }
        }
        let latest = self.state.friends.of(&link.id).map(|friend| friend.latest.clone());
        let later = latest.filter(|it| family(it) != link.id && !self.is_next(link, it));
        let taken = match later {
            Some(later) if link.outcome().is_none() || self.known(&link.id).is_empty() => {
                Err(about(&later, LinkFault::Old))
            }
            _ => self.take_known(link).unwrap_or_else(|| self.begin(link)),
        };
        match (taken, ended) {
            (Err(Refusal::LinkToGame { fault, .. }), Some(id)) if fault.is_late() => Ok(id),
            (taken, _) => taken,
        }
    }

    /// None, if no game here is the link's.
    fn take_known(&mut self, link: &Link) -> Option<Result<String, Refusal>> {
        let has_own_turns = self.answers.contains(&LinkAnswer::PlayedElsewhere);
        let is_in_play = self.state.games().any(|game| family(&game.id) == link.id);
        let mut refusal = None;
        for mut game in self.known(&link.id) {
            let may_return = !is_in_play && game.is_open() && self.is_by_hand;
            let is_latest = link.turn_count() + 1 >= game.turn_count();
            match game.receive(link, Delivery { at: self.relay_time, has_own_turns }) {
                Ok(()) => {}
                Err(LinkFault::Seen | LinkFault::Old) if may_return && is_latest => {}
                // A link with no seat cannot stop its sender from opening it. Leaving frees the side.
                Err(LinkFault::OwnSide) if may_return && link.seating.is_none() => continue,
                Err(fault) => {
                    refusal.get_or_insert(about(&game.id, fault));
                    continue;
                }
            }
            let id = game.id.clone();
            if game.exchange.is_ending_heard {
                self.stop_carrying(&link.id);
            }
            return Some(self.state.keep_game(game).map(|()| id));
        }
        refusal.map(Err)
    }

    /// The player's own ending of this game is overtaken, or needs no more telling.
    fn stop_carrying(&mut self, id: &str) {
        let is_other = |ending: &String| Link::read(ending).is_ok_and(|ending| ending.id != id);
        self.state.games_mut().for_each(|game| game.exchange.carried.retain(is_other));
    }

    pub(super) fn begin(&mut self, link: &Link) -> Result<String, Refusal> {
        // A friend's next game has no turn of the player's yet.
        if let Some(fault) = link.claims_turn_after(0)
            && self.state.friends.of(&link.id).is_some()
            && !self.answers.contains(&LinkAnswer::PlayedElsewhere)
        {
            return Err(fault.into());
        }
        let mut game = GameInPlay::begun_by(link, link.sender);
        // The player's own invitation, which they had left before it was answered.
        game.exchange.is_invited &=
            self.state.friends.of(&link.id).is_none_or(Friend::has_answered);
        game.names.set(link.sender.opponent(), self.state.names.own.clone());
        // The friend may have begun it without hearing how the player ended the last.
        let last = self.state.friends.of(&link.id).and_then(|it| self.known(&it.latest).pop());
        let last = last.map(GameInPlay::without_unsent).filter(|last| !last.has_unsent_ending());
        game.exchange.carried = last.map(|last| last.endings_to_carry()).unwrap_or_default();
        self.state.keep_game(game).map(|()| link.id.clone())
    }

    /// Whether the link's game comes after `latest`. Of two that were begun at once, one that is
    /// under way stays.
    pub(super) fn is_next(&self, link: &Link, latest: &str) -> bool {
        let is_rival = round_of(&link.id) == round_of(latest) && link.id != family(latest);
        match self.known(latest).first() {
            Some(game) if is_rival && game.turn_count() >= 2 => false,
            _ => is_after(&link.id, latest) || (is_rival && link.turn_count() >= 2),
        }
    }

    /// Nobody escapes a running clock by beginning another game.
    pub(super) fn resign_for_friend(&mut self, id: &str, link: &Link) {
        // Their ending may follow turns that were taken back, which only another device has seen.
        let is_told = carried_links(link).any(|ending| ending.id == id);
        if let Some(game) = self.state.game_mut(id).filter(|game| game.is_resigned_by_leaving())
            && !(is_told && game.exchange.before_undo.is_some())
        {
            game.declared =
                Some(Outcome { winner: game.seats.only_person(), reason: Reason::Resignation });
            game.mark_sent();
        }
    }

    /// A later game takes the place of one that is still open.
    pub(super) fn move_on(&mut self, friend: &mut Friend, link: &Link) {
        if !self.is_next(link, &friend.latest) {
            return;
        }
        let earlier = std::mem::replace(&mut friend.latest, link.id.clone());
        self.put_away_for(&earlier, &link.id);
    }

    /// The game `id` takes the place of an `earlier` one, if that is still open.
    pub(super) fn put_away_for(&mut self, earlier: &str, id: &str) {
        if !self.state.open_games().any(|game| game.id == earlier) {
            return;
        }
        if self.state.game.id == earlier {
            let _ = self.state.show_game(id);
        }
        if round_of(earlier) == round_of(id) {
            self.state.drop_game(earlier, self.random);
        } else {
            let _ = self.state.leave_game(earlier, self.time, self.random);
        }
    }
}
