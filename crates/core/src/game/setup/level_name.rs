//! What the computer is called at a strength.

use merels_engine::{Level, Strength, nearest_notch};
use merels_rules::Variant;
use serde::{Deserialize, Serialize};

/// A level by its name if it has one, or else by its number on the variant's dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum LevelName {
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

    /// As a game's record has it.
    pub fn text(self) -> String {
        match self {
            Self::Named(level) => level.name().to_owned(),
            Self::Numbered(number) => format!("level {number}"),
        }
    }
}
