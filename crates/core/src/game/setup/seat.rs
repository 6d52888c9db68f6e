//! Who plays each side of a game.

use merels_engine::{Level, Strength};
use merels_rules::Side;
use serde::Serialize;

use crate::game::setup::choice::GameSetup;
use crate::game::setup::level_name::strength_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Seat {
    /// Someone at this device.
    Person,
    Computer {
        level: Level,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        rating: Option<u16>,
    },
    /// Someone at another device.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Seats {
    white: Seat,
    black: Seat,
}

impl Seat {
    /// The opponent that `setup` asks for.
    pub fn opposite(setup: GameSetup) -> Self {
        let person = if setup.is_by_link() { Self::Friend } else { Self::Person };
        setup.level.map_or(person, |level| Self::Computer { level, rating: setup.rating })
    }

    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Computer { level, rating } => Some(strength_of(level, rating)),
            Self::Person | Self::Friend => None,
        }
    }
}

impl Seats {
    pub const TWO_PEOPLE: Self = Self { white: Seat::Person, black: Seat::Person };

    pub fn new(person: Side, opponent: Seat) -> Self {
        match person {
            Side::White => Self { white: Seat::Person, black: opponent },
            Side::Black => Self { white: opponent, black: Seat::Person },
        }
    }

    pub fn of(self, side: Side) -> Seat {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    /// The person's side, unless both are here.
    pub fn only_person(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.of(side.opponent()) != Seat::Person)
    }

    /// The person's side, if the computer has the other.
    pub fn against_computer(self) -> Option<Side> {
        self.only_person().filter(|side| self.of(side.opponent()).strength().is_some())
    }

    pub fn friend(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.of(side) == Seat::Friend)
    }
}
