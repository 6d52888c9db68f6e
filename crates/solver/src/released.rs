//! Names from the first release, kept for the programs that use them.

pub use crate::progress::SolveProgress as Progress;
