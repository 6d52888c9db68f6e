//! A game's review, from the value after each turn to its story.

pub(crate) mod critic;
mod enquiry;
pub(crate) mod narrator;
pub(crate) mod quiet_limit;
pub(crate) mod reviewer;
mod smoothing;
pub(crate) mod story;
