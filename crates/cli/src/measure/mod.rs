//! The commands that measure how well and how fast the computer plays.

pub(crate) mod bench;
pub(crate) mod critical;
pub(crate) mod dial;
pub(crate) mod match_command;
mod players;
pub(crate) mod survive;
