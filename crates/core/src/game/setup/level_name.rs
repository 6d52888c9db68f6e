//! What the computer is called at a strength.

use merels_engine::{Level, Strength, nearest_notch};
use merels_rules::Variant;
use serde::{Deserialize, Serialize};

/// A level by its name if it has one, or else by its number on the variant's dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum LevelName {
    Named(Level),
    Numbered(u8),
}

pub(crate) fn strength_of(level: Level, rating: Option<u16>) -> Strength {
    rating.map_or(level.into(), Strength::rated)
}

impl LevelName {
    pub fn of(variant: Variant, level: Level, rating: Option<u16>) -> Self {
        let Some(rating) = rating else { return Self::Named(level) };
        let notch = nearest_notch(variant, rating.into());
        notch.name.map_or(Self::Numbered(notch.number), Self::Named)
    }

    /// Where it stands among the levels of `variant`.
    pub fn place(self, variant: Variant) -> u8 {
        match self {
            Self::Named(Level::Perfect) => u8::MAX,
            Self::Named(level) => {
                nearest_notch(variant, Strength::from(level).rating(variant).into()).number
            }
            Self::Numbered(number) => number,
        }
    }

    /// The computer's name in a game's record.
    pub fn player_name(self) -> String {
        match self {
            Self::Named(level) => format!("Merels, {}", level.name()),
            Self::Numbered(number) => format!("Merels, level {number}"),
        }
    }

    pub fn of_player_name(name: &str) -> Option<Self> {
        let level = name.strip_prefix("Merels, ")?;
        match level.strip_prefix("level ") {
            Some(number) => number.parse().ok().map(Self::Numbered),
            None => level.parse().ok().map(Self::Named),
        }
    }
}
