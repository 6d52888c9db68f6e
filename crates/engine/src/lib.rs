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
//! # Ok::<(), merels_engine::EngineError>(())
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
mod root;
mod scale;
mod score;
mod search;
mod searcher;
mod selective;
mod shortlist;
mod strength;
mod transposition;

pub use analyst::{Analyst, best_turn};
pub use appraisal::Appraisal;
pub use dial::{Notch, nearest_notch, notches};
pub use engine::Engine;
pub use error::EngineError;
pub use evaluation::Threats;
pub use level::{Level, UnknownLevel, offered_levels};
pub use limits::{Limiting, Limits};
pub use network::{
    BLOCK, CEILING, DENSE_ONE, FEATURES, FIRST_CEILING, HIDDEN, Input, Layers, Network, Networks,
    ONE, OUTPUTS, Outlook, STAGES, SYMMETRIES, WIDTH, image,
};
pub use root::SearchProgress;
pub use score::Score;
pub use strength::{Strength, rung};

/// How many there are for [`rung`]. The last plays as Hard does.
pub const RUNG_COUNT: u8 = manner::RUNGS.len() as u8;
