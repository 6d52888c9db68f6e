//! One seat on several devices. What reached the relay first stands, unless the friend shows that
//! they had the other.

use super::games::{Arrival, carried_links};
use crate::friends::friend::{Friend, Mailbox};
use crate::friends::link::Link;
use crate::friends::receiving::Delivery;
use crate::friends::rounds::round_of;
use crate::game::GameInPlay;
use crate::refusal::{LinkFault, Refusal};

impl Arrival<'_> {
    /// Goes back to what this device delivered before it gave way to another, if the friend's `link`
    /// answers that.
    pub(super) fn take_after_delivered(&mut self, link: &Link) -> Option<String> {
        let friend = self.state.friends.of(&link.id).filter(|friend| friend.latest == link.id)?;
        let delivered = Link::read(&friend.mailbox.as_ref()?.delivered).ok();
        let delivered = delivered.filter(|it| it.id == link.id && link.follows(it))?;
        let has_given_way =
            |game: &GameInPlay| game.lacks_part_of(&delivered) && !game.exchange.is_ending_heard;
        let mut game = self.known(&link.id).into_iter().find(has_given_way)?;
        game.take_whole(&delivered);
        game.receive(link, Delivery { at: self.relay_time, has_own_turns: false }).ok()?;
        self.keep_instead(game, true).ok()?;
        self.state.friends.mailbox_of(&link.id)?.start_afresh();
        Some(link.id.clone())
    }

    /// What the player's seat has said on another device.
    pub fn take_own(&mut self, link: &Link) -> Result<String, Refusal> {
        let mut friend = self.state.friends.of(&link.id).cloned().ok_or(Refusal::NotFound)?;
        let latest = self.known(&friend.latest).pop().map(|game| game.exchange).unwrap_or_default();
        let withdrawn = self.end_games_before(link, &mut friend)?;
        // A game that was begun here meanwhile gives way, unless the friend has played in it.
        let is_rival = |id: &String| *id != link.id && round_of(id) == round_of(&link.id);
        let has_rival =
            is_rival(&friend.latest) || (link.turn_count() >= 2 && friend.unstored().any(is_rival));
        let is_under_way = latest.is_heard && latest.shared_turns() >= 2;
        let is_next = self.is_next(link, &friend.latest)
            || (has_rival && !latest.is_heard)
            || !(withdrawn.is_empty() || is_under_way);
        let (game, has_given_way) = match self.known(&link.id).into_iter().next() {
            Some(mut game) if !withdrawn.is_empty() => {
                game.take_whole(link);
                (game, true)
            }
            Some(mut game) => {
                let has_given_way = game.catch_up_with(link);
                (game, has_given_way)
            }
            None if link.id != friend.latest && !is_next => return Err(LinkFault::Old.into()),
            None => (GameInPlay::begun_by(link, link.sender.opponent()), true),
        };
        let id = game.id.clone();
        let is_overtaken = latest.is_heard && round_of(&friend.latest) > round_of(&id);
        // A game that was left or has ended stays put away, unless it has gone on.
        let is_put_away = !self.is_by_hand && self.state.game_mut(&id).is_none();
        if (is_overtaken && game.is_open()) || (is_put_away && !has_given_way && !is_next) {
            return Err(LinkFault::Old.into());
        }
        if is_overtaken
            && has_given_way
            && let Some(later) = self.state.game_mut(&friend.latest)
        {
            later.exchange.carried = game.endings_to_carry();
        }
        self.keep_instead(game, has_given_way)?;
        withdrawn.iter().for_each(|earlier| self.put_away_for(earlier, &id));
        if has_given_way || is_next {
            if !is_overtaken {
                self.drop_games_after(&id, &mut friend);
            }
            friend.mailbox.iter_mut().for_each(Mailbox::start_afresh);
        }
        self.move_on(&mut friend, link);
        self.state.put_friend(friend, self.random);
        self.state.name_friend_in(&id);
        Ok(id)
    }

    /// If `game` has gone another way, any ending that it had here no longer counts.
    fn keep_instead(&mut self, game: GameInPlay, has_given_way: bool) -> Result<(), Refusal> {
        if has_given_way && self.known(&game.id).iter().any(|before| !before.is_open()) {
            self.state.void_records(&game.id);
        }
        self.state.keep_game(game)
    }

    /// The games before the link's end as it says, and never by an ending from here that did not
    /// reach the relay. It gives those whose ending it has withdrawn.
    fn end_games_before(
        &mut self,
        link: &Link,
        friend: &mut Friend,
    ) -> Result<Vec<String>, Refusal> {
        let unsent = self.state.open_games().map(|game| &game.id).find(|id| **id == friend.latest);
        let mut unsure: Vec<String> = friend.unstored().chain(unsent).cloned().collect();
        unsure.retain(|id| round_of(id) < round_of(&link.id));
        friend.mailbox.iter_mut().for_each(|it| it.unstored.retain(|id| !unsure.contains(id)));
        let mut withdrawn = Vec::new();
        for ending in carried_links(link).filter(|ending| friend.has_game(&ending.id)) {
            unsure.retain(|id| *id != ending.id);
            let Some(mut game) = self.known(&ending.id).into_iter().next() else { continue };
            if game.catch_up_with(&ending) {
                withdrawn.push(game.id.clone());
                self.keep_instead(game, true)?;
            }
        }
        let is_unheard = |it: &GameInPlay| it.outcome().is_some() && !it.exchange.is_ending_heard;
        for id in unsure {
            let Some(mut game) = self.known(&id).into_iter().find(is_unheard) else { continue };
            game.withdraw_ending();
            self.keep_instead(game, true)?;
            withdrawn.push(id);
        }
        Ok(withdrawn)
    }

    /// The game `id` has gone on elsewhere, so the friend never had those that were begun here since.
    fn drop_games_after(&mut self, id: &str, friend: &mut Friend) {
        let is_later = |other: &&String| *other != id && round_of(other) >= round_of(id);
        for later in friend.unstored().chain([&friend.latest]).filter(is_later) {
            if self.state.game.id == *later {
                let _ = self.state.show_game(id);
            }
            self.state.drop_game(later, self.random);
            self.state.void_records(later);
        }
        if is_later(&&friend.latest) {
            id.clone_into(&mut friend.latest);
        }
    }
}
