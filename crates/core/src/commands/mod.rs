//! The handlers of the requests. `request.rs` says what each is for.

pub mod advice;
pub mod clocks;
pub mod ending;
pub mod games;
pub mod links;
pub mod notebook;
pub mod offers;
pub mod opening;
pub mod past;
pub mod play;
pub mod preferences;
pub mod restore;
pub mod review;
pub mod study;
pub mod transfer;
