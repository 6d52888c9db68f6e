//! Computes the exact value of every position of Six, Nine and Twelve Men's Morris.

mod building;
mod error;
mod fast;
mod piece;
mod plain;
mod ship;
#[cfg(test)]
mod tests;
mod verify;

pub use building::progress::SolveProgress;
pub use building::solution::Solution;
pub use error::SolveError;
pub use fast::{InMemory, Kernel};
pub use plain::{PlainSolver, positions};
pub use ship::{Shipped, ship};
pub use verify::random_position;
