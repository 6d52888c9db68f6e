//! The data that comes with the game, embedded or downloaded.

pub(crate) mod data_set;
pub(crate) mod fingerprint;
pub(crate) mod pack;
