//! The computer opponent of Merels: one search, which every level and variant shares.

mod analyst;
mod appraisal;
mod engine;
mod error;
mod evaluation;
mod key;
mod play;
mod quiet_limit;
mod search;
mod searcher;
mod strength;
mod style;
#[cfg(test)]
mod tests;

pub use analyst::{Analyst, best_turn};
pub use appraisal::Appraisal;
pub use engine::Engine;
pub use error::EngineError;
pub use evaluation::handwritten::Threats;
pub use evaluation::network::{
    BLOCK, CEILING, DENSE_ONE, FEATURES, FIRST_CEILING, HIDDEN, Input, Layers, Network, Networks,
    ONE, OUTPUTS, Outlook, STAGES, SYMMETRIES, WIDTH, image,
};
pub use search::limits::{Limiting, Limits};
pub use search::root::SearchProgress;
pub use search::score::Score;
pub use strength::dial::{Notch, nearest_notch, notches};
pub use strength::level::{Level, UnknownLevel, offered_levels};
pub use strength::scale::dial_of;
pub use strength::setting::{Strength, rung};

/// How many there are for [`rung`]. The last plays as Hard does.
pub const RUNG_COUNT: u8 = strength::manner::RUNGS.len() as u8;
