//! A game's review, from the value after each turn to its story.

mod enquiry;
pub(crate) mod narrator;
mod quiet_limit;
pub(crate) mod reviewer;
mod smoothing;
pub(crate) mod story;
