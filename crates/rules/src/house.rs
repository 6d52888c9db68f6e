//! The table of house rules. The text form, saved games, links, records, the protocol and the
//! questions of New game all come from it.

use serde::{Deserialize, Serialize};

macro_rules! house_rules {
    ($($question:ident in $scope:ident => { $($rule:ident = $word:tt),+ $(,)? })+) => {
        /// Something that households play differently. Rules give each exactly one answer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum Question { $($question),+ }

        /// An answer to a [`Question`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum HouseRule { $($(#[serde(rename = $word)] $rule),+),+ }

        impl Question {
            pub const ALL: &[Self] = &[$(Self::$question),+];

            /// The usual one comes first.
            pub const fn answers(self) -> &'static [HouseRule] {
                match self { $(Self::$question => &[$(HouseRule::$rule),+]),+ }
            }

            pub(crate) const fn scope(self) -> Scope {
                match self { $(Self::$question => Scope::$scope),+ }
            }
        }

        impl HouseRule {
            pub const ALL: &[Self] = &[$($(Self::$rule),+),+];

            pub const fn word(self) -> &'static str {
                match self { $($(Self::$rule => $word),+),+ }
            }

            pub const fn question(self) -> Question {
                match self { $($(Self::$rule)|+ => Question::$question),+ }
            }
        }
    };
}

house_rules! {
    Flying in EveryGame => { Flying = "flying", NoFlying = "no-flying" }
    Protection in LongGames => {
        Protect = "protect", ProtectAlways = "protect-always", ProtectNever = "protect-never",
    }
    DoubleMill in LongGames => { OneMan = "one-man", ManPerMill = "man-per-mill" }
    Remaking in LongGames => {
        Remake = "remake", NoShuttle = "no-shuttle", MillOnce = "mill-once",
    }
    Placing in LongGames => {
        PlacingTakes = "placing-takes",
        PlacingTakesHand = "placing-takes-hand",
        PlacingLeavesDead = "placing-leaves-dead",
    }
    // Three men can only be shut in by a mill, which has won already.
    Blocked in LongGames => {
        BlockedLoses = "blocked-loses",
        BlockedDraws = "blocked-draws",
        BlockedPasses = "blocked-passes",
    }
    FullBoard in CrowdedGames => {
        FullDraws = "full-draws",
        FullLoses = "full-loses",
        FullTakes = "full-takes",
        FullBothTake = "full-both-take",
    }
    Quiet in EveryGame => { Quiet50 = "quiet-50", Quiet100 = "quiet-100", QuietNone = "quiet-none" }
    Ending in EveryGame => { LongEnding = "long-ending", ShortEnding = "short-ending" }
}

impl HouseRule {
    pub const fn flying(flies: bool) -> Self {
        if flies { Self::Flying } else { Self::NoFlying }
    }

    /// The quiet limit of so many turns, where 0 stands for none.
    pub const fn quiet(turns: u32) -> Option<Self> {
        match turns {
            50 => Some(Self::Quiet50),
            100 => Some(Self::Quiet100),
            0 => Some(Self::QuietNone),
            _ => None,
        }
    }
}

/// The games in which the answer to a question can change anything.
pub(crate) enum Scope {
    EveryGame,
    /// Those that go on after the first mill.
    LongGames,
    /// Those with enough men to fill the board.
    CrowdedGames,
}

/// A set of house rules, one bit for each, so that the search can ask about several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Words(u32);

impl Words {
    /// The first answer to every question.
    pub const USUAL: Self = {
        let (mut bits, mut index) = (0, 0);
        while index < Question::ALL.len() {
            bits |= 1 << Question::ALL[index].answers()[0] as u32;
            index += 1;
        }
        Self(bits)
    };

    #[inline]
    pub const fn of(rules: &[HouseRule]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < rules.len() {
            bits |= 1 << rules[index] as u32;
            index += 1;
        }
        Self(bits)
    }

    /// With each of `rules` in place of the other answers to its question.
    pub const fn with(self, rules: &[HouseRule]) -> Self {
        match rules {
            [] => self,
            [rule, rest @ ..] => {
                let others = Self::of(rule.question().answers());
                Self(self.0 & !others.0 | 1 << *rule as u32).with(rest)
            }
        }
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 >> rule as u32 & 1 != 0
    }
}
