//! One bit for each position, and the loops that work on many of them at once.

pub(super) mod kernel;
pub(super) mod layout;
pub(super) mod plane;
pub(super) mod tile;
