//! Keeping the games with friends, and the friendships that they belong to, in step.

use rand::{CryptoRng, Rng};

use super::State;
use crate::friends::friend::Friend;
use crate::friends::link::Link;
use crate::friends::rounds::round_of;
use crate::game::GameInPlay;
use crate::game::setup::names::Name;
use crate::past::game::PastGame;
use crate::refusal::Refusal;

impl State {
    pub fn game_mut(&mut self, id: &str) -> Option<&mut GameInPlay> {
        self.games_mut().find(|game| game.id == id)
    }

    /// Puts `game` in place of the one with its id, or else among those that are not shown.
    pub fn keep_game(&mut self, game: GameInPlay) -> Result<(), Refusal> {
        if let Some(kept) = self.game_mut(&game.id) {
            *kept = game;
            return Ok(());
        }
        if game.is_open() {
            self.require_room_for_a_game()?;
        }
        self.other_games.push(game);
        Ok(())
    }

    /// For a game that never began. It leaves no record.
    pub fn drop_game(&mut self, id: &str, random: &mut impl Rng) {
        self.other_games.retain(|game| game.id != id);
        if self.game.id == id {
            self.game = self.next_to_show(random);
        }
    }

    pub fn put_friend(&mut self, friend: Friend, random: &mut impl CryptoRng) {
        self.friends.put(friend, random);
        let open: Vec<String> = self.open_games().map(|game| game.id.clone()).collect();
        self.friends.forget_idlest(|friend| open.contains(&friend.latest));
    }

    /// Whether the player has only looked at this friend's invitation, or came too late for it.
    pub fn is_only_invited(&self, friend: &Friend) -> bool {
        let is_invited = |game: &GameInPlay| game.id == friend.latest && game.exchange.is_invited;
        friend.is_taken || (round_of(&friend.latest) == 0 && self.games().any(is_invited))
    }

    pub fn name_friend_in(&mut self, id: &str) {
        if let (Some(friend), Some(game)) = (self.friends.of(id).cloned(), self.game_mut(id)) {
            friend.name_in(game);
        }
    }

    /// The name holds in every friendship and game with that person. With none, theirs comes back.
    pub fn rename_friend(&mut self, game: &str, name: &Name) {
        let Some(person) = self.friends.of(game).map(|it| it.person().to_owned()) else { return };
        let mut games = Vec::new();
        for friend in self.friends.all.iter_mut().filter(|friend| friend.person() == person) {
            (friend.name, friend.is_renamed) = (name.clone(), name.text().is_some());
            games.push(friend.latest.clone());
        }
        games.iter().for_each(|id| self.name_friend_in(id));
    }

    /// All that the player has done in this game is on its way. It says whether any of that is new.
    pub fn mark_sent(&mut self, id: &str) -> bool {
        let mut games = std::iter::once(&mut self.game).chain(&mut self.other_games);
        let Some(game) = games.find(|game| game.id == id && !game.exchange.is_invited) else {
            return false;
        };
        let before = game.exchange.clone();
        game.mark_sent();
        if game.exchange.is_ending_shared != before.is_ending_shared
            && let Some(mailbox) = self.friends.mailbox_of(id)
        {
            mailbox.unstored.push(id.to_owned());
        }
        self.friends.note_said(game) || game.exchange != before
    }

    /// The game has gone another way on the player's other device, so its records so far are void.
    pub fn void_records(&mut self, id: &str) {
        self.voided.insert(id.to_owned(), self.last_stamp.unwrap_or(0));
    }

    pub fn is_void(&self, record: &PastGame) -> bool {
        self.voided.get(&record.id).is_some_and(|&stamp| record.arrival_stamp() <= stamp)
    }

    /// A message from the player's other device needs no posting again, if it tells all there is.
    pub fn adopt_said(&mut self, link: &Link, text: &str) {
        let game = self.games().find(|game| game.id == link.id);
        let friend = self.friends.of(&link.id);
        let gist = friend.zip(game).and_then(|(friend, game)| friend.gist(game));
        let is_addressed = link.seating.as_ref().is_some_and(|seating| seating.to.is_some());
        if let Some(gist) = gist.filter(|&gist| gist == link.gist(is_addressed))
            && let Some(mailbox) = self.friends.mailbox_of(&link.id)
        {
            (mailbox.said, mailbox.gist) = (text.to_owned(), gist);
        }
    }
}
