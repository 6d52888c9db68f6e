//! The table of games. Each is a board, a number of men, and its own house rules.

use serde::{Deserialize, Serialize};

use crate::Board;
use crate::house::HouseRule::{self, *};
use crate::house::{Question, Scope};

/// A player with fewer men than this has lost, and one with exactly this many may fly.
pub(crate) const FEWEST_MEN: u32 = 3;

macro_rules! variants {
    ($($variant:ident = $name:tt, $board:ident, $men:literal men, $own:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum Variant { $(#[serde(rename = $name)] $variant),+ }

        impl Variant {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            #[inline]
            pub const fn board(self) -> &'static Board {
                match self { $(Self::$variant => &Board::$board),+ }
            }

            /// How many men each player starts with.
            pub const fn men(self) -> u8 {
                match self { $(Self::$variant => $men),+ }
            }

            /// Where the game departs from the usual answers.
            pub const fn own_rules(self) -> &'static [HouseRule] {
                match self { $(Self::$variant => &$own),+ }
            }
        }
    };
}

variants! {
    Nine = "nine", NINE, 9 men, [];
    Six = "six", SIX, 6 men, [NoFlying];
    Twelve = "twelve", TWELVE, 12 men, [];
    Lasker = "lasker", NINE, 10 men, [];
    Three = "three", THREE, 3 men, [NoFlying];
    Five = "five", SIX, 5 men, [NoFlying];
    Eleven = "eleven", TWELVE, 11 men, [];
    Morabaraba = "morabaraba", TWELVE, 12 men, [NoShuttle, ShortEnding];
    Dooz = "dooz", TWELVE, 12 men, [ProtectNever, PlacingTakesHand, FullTakes];
    Russian = "russian", NINE, 9 men, [ProtectNever, MillOnce];
    ChengSanQi = "cheng-san-qi", NINE, 9 men, [NoFlying, PlacingLeavesDead];
    ZhiQi = "zhi-qi", TWELVE, 12 men, [NoFlying, ProtectNever, PlacingLeavesDead, FullBothTake];
    ChamGonu = "cham-gonu", TWELVE, 12 men, [NoFlying, ProtectNever, PlacingLeavesDead, FullLoses];
}

impl Variant {
    /// Whether a player who still has men in hand may slide instead of placing.
    #[inline]
    pub const fn slides_while_placing(self) -> bool {
        matches!(self, Self::Lasker)
    }

    /// Whether the two games differ by house rules at most.
    pub fn is_laid_out_like(self, other: Self) -> bool {
        (self.men(), self.slides_while_placing()) == (other.men(), other.slides_while_placing())
            && self.board() == other.board()
    }

    /// Whether one man is all that a player can lose, so that it cannot matter which is taken.
    pub const fn ends_with_first_mill(self) -> bool {
        self.men() as u32 == FEWEST_MEN
    }

    /// Whether the answer to `question` can change anything in this game.
    pub const fn depends_on(self, question: Question) -> bool {
        match question.scope() {
            Scope::EveryGame => true,
            Scope::LongGames => !self.ends_with_first_mill(),
            Scope::CrowdedGames => 2 * self.men() as u32 >= self.board().points().len(),
        }
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::ALL[0]
    }
}
