//! How a game ends.

use serde::{Deserialize, Serialize};

use crate::variant::FEWEST_MEN;
use crate::{HouseRule, Position, Rules, Side};

/// The quiet turns that draw a short ending.
pub const SHORT_ENDING_TURNS: u32 = 10;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    TwoMen,
    FullBoard,
    Blocked,
    Repetition,
    QuietMoves,
    Resignation,
    Agreement,
    Time,
}

impl Reason {
    pub const fn name(self) -> &'static str {
        match self {
            Self::TwoMen => "two-men",
            Self::FullBoard => "full-board",
            Self::Blocked => "blocked",
            Self::Repetition => "repetition",
            Self::QuietMoves => "quiet-moves",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Outcome {
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

impl Position {
    /// How the game ends here, whatever came before. Games and searches both ask this, and then
    /// count repetitions and quiet turns.
    #[inline]
    pub fn ending(&self, rules: Rules) -> Option<Outcome> {
        if self.has_too_few_men() || self.is_blocked(rules) {
            self.ending_without_a_move(rules)
        } else {
            None
        }
    }

    #[cold]
    fn ending_without_a_move(&self, rules: Rules) -> Option<Outcome> {
        let lost_if = |is_lost: bool, reason| {
            Some(Outcome { winner: is_lost.then_some(self.to_move().opponent()), reason })
        };
        if self.has_too_few_men() {
            lost_if(true, Reason::TwoMen)
        } else if self.must_take(rules) {
            None
        } else if self.vacant(rules).is_empty() {
            lost_if(rules.has(HouseRule::FullLoses), Reason::FullBoard)
        } else if rules.has(HouseRule::BlockedPasses) {
            None
        } else {
            lost_if(rules.has(HouseRule::BlockedLoses), Reason::Blocked)
        }
    }

    /// How many turns in a row with no placement and no removal draw the game here.
    #[inline]
    pub fn quiet_limit(&self, rules: Rules) -> Option<u32> {
        let is_short = |side| self.hand(side) == 0 && self.men(side).len() == FEWEST_MEN;
        if rules.has(HouseRule::ShortEnding) && Side::BOTH.into_iter().any(is_short) {
            Some(SHORT_ENDING_TURNS)
        } else {
            rules.quiet_limit()
        }
    }
}
