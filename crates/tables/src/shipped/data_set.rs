//! The data that comes with the game is in two sets, so that a browser can fetch each by itself.

use merels_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::material::Solved;

/// A file of tables and a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DataSet {
    /// It has Six's tables too, which are small.
    Nine,
    Twelve,
}

impl DataSet {
    pub const ALL: [Self; 2] = [Self::Nine, Self::Twelve];

    /// The one that has anything to say under `rules`.
    pub fn of(rules: Rules) -> Option<Self> {
        Solved::of(rules).map(Self::holding)
    }

    /// The game that its network plays.
    pub const fn large_game(self) -> Solved {
        match self {
            Self::Nine => Solved::Nine,
            Self::Twelve => Solved::Twelve,
        }
    }

    pub const fn holding(game: Solved) -> Self {
        match game {
            Solved::Nine | Solved::Six => Self::Nine,
            Solved::Twelve => Self::Twelve,
        }
    }
}
