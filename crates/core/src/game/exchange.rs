//! What has passed between the player and a friend in one game.

use merels_rules::Side;
use serde::{Deserialize, Serialize};

use crate::storage::document::is_default;

/// Who made the last of so many turns.
pub(crate) const fn mover_of(turns: usize) -> Side {
    if turns % 2 == 1 { Side::White } else { Side::Black }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    Draw,
    Undo,
}

/// What one side has asked for and declined since the last move was taken back. Each names a
/// number of turns that ends with the asker's, and only ever rises, so their order of arrival does
/// not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Words {
    /// It lapses with the turn after these.
    #[serde(skip_serializing_if = "is_default")]
    pub draw: Option<usize>,
    /// The last of these is to be taken back.
    #[serde(skip_serializing_if = "is_default")]
    pub undo: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub no_draw: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub no_undo: Option<usize>,
}

/// The game before the player agreed to take a move back. The friend may have ended that one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BeforeUndo {
    pub turns: String,
    pub own: Words,
    pub theirs: Words,
}

/// The running clock. Its times are the relay's, which both friends see alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Timing {
    /// When the relay got the last turn. Until it has, no clock runs.
    pub began: Option<u64>,
    /// The milliseconds that the side to move has used since.
    pub spent: u32,
    /// The player's time cannot run out before this.
    pub safe_until: Option<u64>,
    /// The player's turns among so many are known to have reached the relay in time.
    pub in_time: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Exchange {
    /// The turns of the last message that was sent or taken. Undo no longer reaches them.
    pub shared: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub own: Words,
    /// `own`, as it was last sent.
    #[serde(skip_serializing_if = "is_default")]
    pub sent: Words,
    #[serde(skip_serializing_if = "is_default")]
    pub theirs: Words,
    /// How often both have agreed to take a move back.
    #[serde(skip_serializing_if = "is_default")]
    pub undos: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub is_undo_unsent: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub before_undo: Option<BeforeUndo>,
    /// The turns that the last of those left.
    #[serde(skip_serializing_if = "is_default")]
    pub undone_to: Option<usize>,
    pub is_ending_shared: bool,
    /// A message of the friend's has had the ending.
    #[serde(skip_serializing_if = "is_default")]
    pub is_ending_heard: bool,
    pub is_rematch: bool,
    /// The friend began the game, and the player has yet to take it up.
    #[serde(skip_serializing_if = "is_default")]
    pub is_invited: bool,
    /// A message of the friend's has been about this game.
    #[serde(skip_serializing_if = "is_default")]
    pub is_heard: bool,
    /// The player has named the friend, and no message changes that.
    #[serde(skip_serializing_if = "is_default")]
    pub is_renamed: bool,
    /// Tells the friend from another of the same name.
    #[serde(skip_serializing_if = "is_default")]
    pub who: Option<String>,
    /// The endings of earlier games that the friend may lack, each as a link's fields.
    #[serde(skip_serializing_if = "is_default")]
    pub carried: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub timing: Timing,
    /// These two are the second format's one offer of a draw. Loading turns them into words.
    #[serde(skip_serializing)]
    pub offer: Option<usize>,
    #[serde(skip_serializing)]
    pub is_offer_shared: Option<bool>,
}

impl Words {
    #[must_use]
    pub fn joined(self, other: Self) -> Self {
        Self {
            draw: self.draw.max(other.draw),
            undo: self.undo.max(other.undo),
            no_draw: self.no_draw.max(other.no_draw),
            no_undo: self.no_undo.max(other.no_undo),
        }
    }
}

impl Exchange {
    pub fn shared_turns(&self) -> usize {
        self.shared.unwrap_or(0)
    }

    /// All that the player has done, in a game of this many turns, has been sent.
    pub fn note_sent(&mut self, turns: usize, is_over: bool) {
        self.shared = Some(turns);
        self.sent = self.own;
        self.is_undo_unsent = false;
        self.is_ending_shared = is_over;
    }

    /// Takes in what another device knows of the same turns.
    pub fn learn_from(&mut self, other: &Self) {
        self.shared = self.shared.max(other.shared);
        self.own = self.own.joined(other.own);
        self.sent = self.sent.joined(other.sent);
        self.theirs = self.theirs.joined(other.theirs);
        self.is_undo_unsent &= other.is_undo_unsent;
        self.is_invited &= other.is_invited;
        self.is_heard |= other.is_heard;
    }

    /// For what a release stored: its one `offer` of a draw, and whether that had been sent.
    pub fn take_earlier_offer(&mut self, offer: usize, is_shared: bool, friend: Side) {
        if mover_of(offer) == friend {
            self.theirs.draw = Some(offer);
        } else {
            self.own.draw = Some(offer);
            self.sent.draw = is_shared.then_some(offer);
        }
    }
}
