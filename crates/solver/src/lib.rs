//! Computes the exact value of every position of Six, Nine and Twelve Men's Morris.

mod error;
mod fast;
mod piece;
mod plain;
mod plan;
mod progress;
mod released;
mod ship;
mod solution;
mod verify;
mod work_files;

pub use error::SolveError;
pub use progress::SolveProgress;
pub use released::Progress;
pub use solution::Solution;

/// For this project's own tests, benchmarks and data. It is no public interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::fast::{InMemory, Kernel};
    pub use crate::plain::{PlainSolver, positions};
    pub use crate::ship::{Shipped, ship};
    pub use crate::verify::random_position;
}
