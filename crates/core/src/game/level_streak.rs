//! The latest like results at one level, which may call for an easier one.

use merels_engine::Level;
use merels_rules::Variant;
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::GameInPlay;

const LOSSES_TO_GO_DOWN: u32 = 3;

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
    fn of(game: &GameInPlay) -> Option<Self> {
        Some(Self {
            variant: game.setup.rules.variant,
            level: game.setup.level?,
            rating: game.setup.rating,
            result: game.result_on_the_ladder()?,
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

    /// Whether `game` is the latest of too many losses.
    pub fn is_too_hard(self, game: &GameInPlay) -> bool {
        let is_latest = Self::of(game).is_some_and(|latest| self.is_continued_by(latest));
        is_latest && self.result == Value::Loss && self.length >= LOSSES_TO_GO_DOWN
    }
}
