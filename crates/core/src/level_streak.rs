//! The latest like results at one level, which may call for another level.

use merels_engine::Level;
use merels_rules::{Game, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::{GameInPlay, result_for};

const WINS_TO_GO_UP: u32 = 3;
const LOSSES_TO_GO_DOWN: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelStreak {
    variant: Variant,
    level: Level,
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

    /// The level to try next, if `game` is the latest of this streak.
    pub fn suggestion(self, game: &GameInPlay) -> Option<Level> {
        let others = Level::ALL.iter().copied().filter(|&level| level != Level::Perfect);
        match Self::of(game).filter(|&latest| self.is_continued_by(latest))?.result {
            Value::Win if self.length >= WINS_TO_GO_UP => {
                others.filter(|&level| level > self.level).min()
            }
            Value::Loss if self.length >= LOSSES_TO_GO_DOWN => {
                others.filter(|&level| level < self.level).max()
            }
            _ => None,
        }
    }
}
