//! The two ways to say how well the engine is to play.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, EngineError, Level, Limiting, Limits, SearchProgress, Strength};
use merels_rules::{Game, Turn, Variant};

use crate::values;

#[derive(Clone, Copy)]
pub enum Skill {
    /// Any limits replace its own.
    Level(Level),
    /// Any limits only cap its own.
    Rating(Strength),
}

impl Skill {
    pub fn search(
        self,
        engine: &mut Engine,
        game: &Game,
        limits: Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&SearchProgress),
    ) -> Result<Option<Turn>, EngineError> {
        match self {
            Self::Level(level) => {
                engine.search(game, level, Limiting::Replace(limits), stop, report)
            }
            Self::Rating(strength) => {
                engine.search(game, strength, Limiting::Cap(limits), stop, report)
            }
        }
    }
}

pub fn ratings(variant: Variant) -> RangeInclusive<u16> {
    Strength::MIN_RATING..=Strength::from(Level::Master).rating(variant)
}

/// Reads a rating that is on the scale of any of `variants`.
pub fn rating(text: &str, variants: &[Variant]) -> Result<u16, String> {
    let tops = variants.iter().map(|&variant| *ratings(variant).end());
    values::number("Rating", text, Strength::MIN_RATING..=tops.fold(0, u16::max))
}
