//! The handlers for the study board.

pub(crate) mod opening;
pub(crate) mod review;
pub(crate) mod study;
