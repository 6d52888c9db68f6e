//! The one rule for whether a game is counted, helped and rated, in play and among the past games.

use serde::Serialize;

use crate::game::in_play::GameInPlay;

/// What a game's result counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Counting {
    /// The rating, and the player's results on their own.
    Rated,
    /// The player's results with an undo or help.
    Helped,
    /// The score between two people, whatever they allowed each other.
    BetweenPeople,
    // The rest count towards nothing.
    Unfinished,
    TooShort,
    LaterEnding,
    Reset,
}

/// All that the rule goes by.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances {
    pub is_against_computer: bool,
    pub used_undo: bool,
    pub used_help: bool,
    pub has_coach: bool,
    pub is_unfinished: bool,
    pub is_too_short: bool,
    pub is_later_ending: bool,
    pub is_reset: bool,
}

impl Circumstances {
    pub const fn counting(self) -> Counting {
        if self.is_unfinished {
            Counting::Unfinished
        } else if self.is_later_ending {
            Counting::LaterEnding
        } else if self.is_too_short {
            Counting::TooShort
        } else if self.is_reset {
            Counting::Reset
        } else if !self.is_against_computer {
            Counting::BetweenPeople
        } else if self.used_undo || self.used_help || self.has_coach {
            Counting::Helped
        } else {
            Counting::Rated
        }
    }
}

impl GameInPlay {
    const TURNS_TO_COUNT: usize = 2;

    fn have_both_moved(&self) -> bool {
        self.turn_count() >= self.given + Self::TURNS_TO_COUNT
    }

    /// It was resigned, agreed drawn or lost on time before both sides had moved.
    pub fn is_too_short(&self) -> bool {
        self.declared.is_some() && !self.have_both_moved()
    }

    fn circumstances(&self, has_coach: bool) -> Circumstances {
        Circumstances {
            is_against_computer: self.seats.against_computer().is_some(),
            used_undo: self.used_undo,
            used_help: self.used_help,
            has_coach,
            is_unfinished: false,
            is_too_short: false,
            is_later_ending: self.counted.is_some(),
            is_reset: false,
        }
    }

    /// How it will count if it is played to its end as things stand.
    pub fn counting(&self, has_coach: bool) -> Counting {
        self.circumstances(has_coach).counting()
    }

    /// How a resignation or an agreed draw would count.
    pub fn counting_if_ended_now(&self, has_coach: bool) -> Counting {
        let is_too_short = !self.have_both_moved();
        Circumstances { is_too_short, ..self.circumstances(has_coach) }.counting()
    }

    /// Whether it goes on, and any ending from here would change the rating.
    pub fn is_rating_at_stake(&self, has_coach: bool) -> bool {
        self.outcome().is_none() && self.counting_if_ended_now(has_coach) == Counting::Rated
    }
}
