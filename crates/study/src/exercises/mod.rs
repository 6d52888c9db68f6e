//! Judges what the player tries in a lesson, a puzzle or a second try.

pub(crate) mod exercise;
pub(crate) mod ruling;
pub(crate) mod second_try;
