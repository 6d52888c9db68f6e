//! What the engine tells the player: hints, the coach's warnings, and its concessions.

pub(crate) mod coach;
pub(crate) mod concession;
pub(crate) mod hints;
