//! The rules of Nine, Six and Twelve Men's Morris and of Lasker Morris.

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
