//! Computes the exact value of every position of Six, Nine and Twelve Men's Morris.

mod error;
mod fast;
mod piece;
mod plain;
mod plan;
mod progress;
mod ship;
mod solution;
mod verify;
mod work_files;

pub use error::SolveError;
pub use fast::{InMemory, Kernel};
pub use plain::{PlainSolver, positions};
pub use progress::SolveProgress;
pub use ship::{Shipped, ship};
pub use solution::Solution;
pub use verify::random_position;
