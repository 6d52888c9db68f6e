//! Who plays a game, and what they chose for it.

pub(crate) mod choice;
pub(crate) mod level_name;
pub(crate) mod names;
pub(crate) mod our_rules;
pub(crate) mod seat;
