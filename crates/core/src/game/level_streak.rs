//! The latest like results at one level, which may call for another level.

use merels_engine::Level;
use merels_rules::{Game, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::setup::choice::LastChoice;
use crate::game::{GameInPlay, result_for};

const WINS_TO_GO_UP: u32 = 3;
const LOSSES_TO_GO_DOWN: u32 = 5;

/// Why Match me is suggested.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MatchMeReason {
    Untried,
    Winning,
    Losing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelStreak {
    variant: Variant,
    level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rating: Option<u16>,
    result: Value,
    length: u32,
}

impl LevelStreak {
    /// Only a whole game against the computer tells anything.
    fn of(game: &GameInPlay) -> Option<Self> {
        let result = result_for(game.seats.against_computer()?, game.outcome()?);
        let is_whole = game.board.game.up_to(game.given) == Game::new(game.setup.rules);
        is_whole.then_some(Self {
            variant: game.setup.rules.variant,
            level: game.setup.level?,
            rating: game.setup.rating,
            result,
            length: 1,
        })
    }

    fn is_continued_by(self, next: Self) -> bool {
        Self { length: 1, ..self } == next
    }

    pub fn after(streak: Option<Self>, game: &GameInPlay) -> Option<Self> {
        let Some(latest) = Self::of(game) else { return streak };
        match streak.filter(|streak| streak.is_continued_by(latest)) {
            Some(streak) => Some(Self { length: streak.length.saturating_add(1), ..streak }),
            None => Some(latest),
        }
    }

    /// The result that has come too often, if `game` is the latest of this streak.
    fn long_run(self, game: &GameInPlay) -> Option<Value> {
        let result = Self::of(game).filter(|&latest| self.is_continued_by(latest))?.result;
        let is_long = match result {
            Value::Win => self.length >= WINS_TO_GO_UP,
            Value::Draw => false,
            Value::Loss => self.length >= LOSSES_TO_GO_DOWN,
        };
        is_long.then_some(result)
    }

    /// There is a streak from the first whole game on, and that is when Match me is first suggested.
    pub fn match_me(self, game: &GameInPlay, choice: LastChoice) -> Option<MatchMeReason> {
        match self.long_run(game).filter(|_| !game.setup.is_matched()) {
            Some(Value::Win) => Some(MatchMeReason::Winning),
            Some(_) => Some(MatchMeReason::Losing),
            None => choice.matched.is_none().then_some(MatchMeReason::Untried),
        }
    }
}
