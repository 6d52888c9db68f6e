//! What may be played in a position, what follows from it, and when the game ends.

mod after;
mod legality;
pub(crate) mod outcome;
mod taking;
