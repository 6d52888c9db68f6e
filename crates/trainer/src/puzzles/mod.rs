//! Mines the puzzles, and works out their moves.

mod draft;
pub(crate) mod mining;
mod saves;
mod wins;
