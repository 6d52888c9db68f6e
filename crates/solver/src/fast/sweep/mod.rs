//! Carries a plane back over one turn.

mod geometry;
pub(super) mod moves;
pub(super) mod removal;
mod steps;
pub(super) mod turns;
