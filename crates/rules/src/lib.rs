//! The rules of the Morris games, and the house rules with which any of them may be played.

mod board;
mod error;
mod game;
mod house;
mod memory;
mod play;
mod point;
mod position;
mod rules;
mod side;
mod text;
mod turn;
mod variant;

pub use board::{Board, Lines};
pub use error::{IllegalTurn, NotationError, PositionError, RulesError, TurnError};
pub use game::Game;
pub use house::{HouseRule, Question};
pub use play::outcome::{Outcome, Reason, SHORT_ENDING_TURNS};
pub use point::{Point, PointSet};
pub use position::{Phase, Position};
pub use rules::Rules;
pub use side::Side;
pub use turn::{Step, Turn};
pub use variant::Variant;
