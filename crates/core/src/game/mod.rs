//! A game in play: who sits at it, its turns, and what can still be taken back or replayed.

mod by_link;
mod clocks;
mod exchange;
mod in_play;
mod outcomes;
mod saved;
mod timed;

pub(crate) use by_link::DrawOffer;
pub(crate) use in_play::{GameInPlay, Resignation};
pub(crate) use outcomes::{ending_turns, result_for};
pub(crate) use saved::{game_from, start_text};
