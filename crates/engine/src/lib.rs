//! The computer opponent of Merels: one search, which every level and variant shares.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use merels_engine::{Engine, Level};
//! use merels_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! let turn = Engine::new(7).choose(&game, Level::Hard, &AtomicBool::new(false))?;
//! assert!(game.play(turn.unwrap()).is_ok());
//! # Ok::<(), merels_engine::PlayError>(())
//! ```

mod analyst;
mod appraisal;
mod dial;
mod engine;
mod error;
mod evaluation;
mod evaluator;
mod history;
mod level;
mod limits;
mod manner;
mod network;
mod ordering;
mod play;
mod quiet_limit;
mod released;
mod root;
mod scale;
mod score;
mod search;
mod searcher;
mod selective;
mod shortlist;
mod strength;
mod transposition;

pub use engine::Engine;
pub use error::PlayError;
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use released::Progress;
pub use root::SearchProgress;
pub use score::Score;
pub use strength::Strength;

/// What this project's other crates need. It changes with them, and is no public interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::analyst::{Analyst, best_turn};
    pub use crate::appraisal::Appraisal;
    pub use crate::dial::{Notch, nearest_notch, notches};
    pub use crate::error::AnalysisError;
    pub use crate::evaluation::Threats;
    pub use crate::level::offered_levels;
    pub use crate::network::{
        BLOCK, CEILING, DENSE_ONE, FEATURES, FIRST_CEILING, HIDDEN, Input, Layers, Network,
        Networks, ONE, OUTPUTS, Outlook, STAGES, SYMMETRIES, WIDTH, image,
    };
    pub use crate::strength::rung;

    /// How many there are for [`rung`]. The last plays as Hard does.
    pub const RUNG_COUNT: u8 = crate::manner::RUNGS.len() as u8;
}
