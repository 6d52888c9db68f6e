//! What the player chooses for a new game.

use merels_engine::{Level, Strength};
use merels_rules::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ColourChoice {
    White,
    Black,
    Random,
    Alternating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameSetup {
    pub(crate) rules: Rules,
    /// The computer's level, or none for two people.
    pub(crate) level: Option<Level>,
    /// The player's colour against the computer.
    pub(crate) colour: ColourChoice,
    /// The computer's strength, if it is not just that of its level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) rating: Option<u16>,
}

/// What a new game starts from, whatever game is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LastChoice {
    setup: GameSetup,
    /// It outlasts games between two people.
    level: Option<Level>,
}

impl LastChoice {
    pub fn new(setup: GameSetup, earlier: Option<Self>) -> Self {
        Self { setup, level: setup.level.or(earlier.and_then(|earlier| earlier.level)) }
    }
}

impl Default for GameSetup {
    fn default() -> Self {
        Self { level: Some(Level::Easy), ..Self::for_two_people(Rules::default()) }
    }
}

impl GameSetup {
    pub(crate) fn for_two_people(rules: Rules) -> Self {
        Self { rules, level: None, colour: ColourChoice::White, rating: None }
    }

    /// A rating decides the level, so that the game is listed under what was played.
    pub(crate) fn with_level_from_rating(self) -> Self {
        match self.level.and(self.rating).map(Strength::rated) {
            Some(strength) => {
                Self { level: Some(strength.level()), rating: Some(strength.rating()), ..self }
            }
            None => Self { rating: None, ..self },
        }
    }
}
