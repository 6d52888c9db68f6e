//! Past games: how they are kept, told apart, listed and counted.

pub(crate) mod archive;
pub(crate) mod deleted;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod join;
pub(crate) mod ladder;
pub(crate) mod levels;
pub(crate) mod line;
pub(crate) mod rated_counts;
pub(crate) mod ratings;
pub(crate) mod replayed;
pub(crate) mod scores;
pub(crate) mod statistics;
