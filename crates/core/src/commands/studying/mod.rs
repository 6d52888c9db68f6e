//! The handlers for the study board.

pub(crate) mod opening;
pub(crate) mod resuming;
pub(crate) mod review;
pub(crate) mod set_up;
pub(crate) mod study;
