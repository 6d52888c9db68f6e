//! The rules of Nine, Six and Twelve Men's Morris and of Lasker Morris.
//!
//! ```
//! use merels_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! for turn in ["a1", "d6", "d1", "d2", "g1xd2"] {
//!     game.play_text(turn)?;
//! }
//! assert_eq!(game.position_text(), ".../.B./.../....../.../.../WWW b 6 7 0");
//! # Ok::<(), merels_rules::TurnError>(())
//! ```

mod board;
mod error;
mod game;
mod legality;
mod notation;
mod point;
mod position;
mod rules;
mod side;
mod turn;

pub use board::Board;
pub use error::{IllegalTurn, NotationError, PositionError, TurnError};
pub use game::{Game, Outcome, Reason};
pub use point::{Point, PointSet};
pub use position::{Phase, Position};
pub use rules::{QuietLimit, Rules, UnknownVariant, Variant};
pub use side::Side;
pub use turn::Turn;
