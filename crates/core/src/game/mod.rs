//! A game in play: who sits at it, its turns, and what can still be taken back or replayed.

mod in_play;
mod saved;

pub(crate) use in_play::{GameInPlay, result_for};
pub(crate) use saved::{game_from, start_text};
