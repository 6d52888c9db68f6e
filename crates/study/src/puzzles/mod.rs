//! The puzzles that ship, and those made from the player's own mistakes.

pub(crate) mod mistake;
pub(crate) mod motif;
pub(crate) mod puzzle;
