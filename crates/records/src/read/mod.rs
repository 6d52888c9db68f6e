//! Turns an input into games: takes each from the text, plays it, and grows its variations.

pub(crate) mod collection;
mod encoding;
mod other_formats;
mod plain;
pub(crate) mod reader;
mod transcript;
mod turns;
mod variations;
