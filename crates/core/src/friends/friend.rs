//! A friendship: two seats, which one invitation has made, for any number of games.

use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::friends::keys::{MailboxKey, SeatKey, SeatSecret};
use crate::friends::relay_address::RelayAddress;
use crate::friends::rounds::{friendship_of, is_after};
use crate::game::setup::names::Name;
use crate::storage::document::is_default;

/// Beyond these, the friendship that has been idle longest is forgotten. Its games stay.
const MOST_FRIENDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Friend {
    /// The id of their latest game.
    pub latest: String,
    /// The player's seat.
    pub secret: SeatSecret,
    /// The friend's: the first that answered, and any that the player has vouched for.
    pub seats: Vec<SeatKey>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mailbox: Option<Mailbox>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_renamed: bool,
    /// The friend is known to have the player's seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub knows_player: bool,
    /// Someone else took the seat before the player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_taken: bool,
    /// Their last turn came only as a link, so the relay may not reach them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_by_hand: bool,
}

/// Where two friends meet, and what has passed there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Mailbox {
    pub relay: RelayAddress,
    pub key: MailboxKey,
    /// It is the player's own relay, or they have agreed to use it.
    pub is_allowed: bool,
    /// The player's latest message, which outlasts its game in case the relay loses it.
    #[serde(default)]
    pub said: String,
    /// Checksums of what that has to tell, and of the friend's last message that was taken.
    #[serde(default)]
    pub gist: u32,
    #[serde(default)]
    pub heard: u32,
    /// The games whose endings count here, though the relay has yet to store them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unstored: Vec<String>,
    /// The last message from this device that the relay stored, or that was sent by hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delivered: String,
}

/// The one with the latest game comes last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Friends {
    /// Shows a friend that two seats are both the player's. It is made for the first friend.
    pub me: Option<SeatSecret>,
    pub all: Vec<Friend>,
}

impl Mailbox {
    pub fn new(relay: RelayAddress, key: MailboxKey, is_allowed: bool) -> Self {
        let (said, unstored, delivered) = Default::default();
        Self { relay, key, is_allowed, said, gist: 0, heard: 0, unstored, delivered }
    }

    /// The player's endings are out, in a message that may be this device's `own`. It says whether
    /// any waited for that.
    pub fn note_delivered(&mut self, own: Option<&str>) -> bool {
        own.into_iter().for_each(|text| text.clone_into(&mut self.delivered));
        !std::mem::take(&mut self.unstored).is_empty()
    }

    /// For a game that is now another device's, and may lack what the friend last said.
    pub fn start_afresh(&mut self) {
        (self.said, self.gist, self.heard, self.unstored) = Default::default();
    }
}

impl Friend {
    pub fn new(game: String, secret: SeatSecret, mailbox: Option<Mailbox>) -> Self {
        Self {
            latest: game,
            secret,
            seats: Vec::new(),
            mailbox,
            who: None,
            name: Name::default(),
            is_renamed: false,
            knows_player: false,
            is_taken: false,
            is_by_hand: false,
        }
    }

    pub fn id(&self) -> &str {
        friendship_of(&self.latest)
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.id() == friendship_of(id)
    }

    /// The same for one person in every friendship.
    pub fn person(&self) -> &str {
        self.who.as_deref().unwrap_or(self.id())
    }

    pub fn has_answered(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn unstored(&self) -> impl Iterator<Item = &String> {
        self.mailbox.iter().flat_map(|mailbox| &mailbox.unstored)
    }

    /// The mailbox, if the app may connect to it.
    pub fn open_mailbox(&self) -> Option<&Mailbox> {
        self.mailbox.as_ref().filter(|mailbox| mailbox.is_allowed && !self.is_taken)
    }
}

impl Friends {
    /// By the id of the friendship, or of any of its games.
    pub fn of(&self, game: &str) -> Option<&Friend> {
        self.all.iter().find(|friend| friend.has_game(game))
    }

    pub fn of_mut(&mut self, game: &str) -> Option<&mut Friend> {
        self.all.iter_mut().find(|friend| friend.has_game(game))
    }

    pub fn mailbox_of(&mut self, game: &str) -> Option<&mut Mailbox> {
        self.of_mut(game)?.mailbox.as_mut()
    }

    pub fn remove(&mut self, game: &str) {
        self.all.retain(|friend| !friend.has_game(game));
    }

    /// Puts it last, in place of any with its id.
    pub fn put(&mut self, friend: Friend, random: &mut impl CryptoRng) {
        self.me.get_or_insert_with(|| SeatSecret::random(random));
        self.remove(&friend.latest);
        self.all.push(friend);
    }

    pub fn forget_idlest(&mut self, is_in_play: impl Fn(&Friend) -> bool) {
        while self.all.len() > MOST_FRIENDS
            && let Some(idle) = self.all.iter().position(|friend| !is_in_play(friend))
        {
            self.all.remove(idle);
        }
    }

    /// The name that the player has given this person, in any friendship.
    pub fn given_name(&self, who: Option<&String>) -> Option<&Name> {
        let is_named = |it: &&Friend| it.is_renamed && who.is_some() && it.who.as_ref() == who;
        self.all.iter().rfind(is_named).map(|friend| &friend.name)
    }

    /// Adds another device's friendships. A seat that the friend knows wins over one that they do not.
    pub fn merge(&mut self, other: Self) {
        self.me = self.me.or(other.me);
        for mut friend in other.all.into_iter().rev() {
            // The other device may have stored those endings since.
            friend.mailbox.iter_mut().for_each(|mailbox| mailbox.unstored.clear());
            match self.of_mut(&friend.latest) {
                None => self.all.insert(0, friend),
                Some(own) => {
                    let is_further = is_after(&friend.latest, &own.latest)
                        || (own.latest == friend.latest
                            && (friend.knows_player, friend.has_answered())
                                > (own.knows_player, own.has_answered()));
                    if is_further {
                        *own = friend;
                    }
                }
            }
        }
    }
}
