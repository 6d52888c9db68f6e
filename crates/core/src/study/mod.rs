//! The study board: a second board for looking at a game or working on an exercise. It leaves the
//! games in play alone.

pub(crate) mod action;
pub(crate) mod analysis;
pub(crate) mod attempt;
pub(crate) mod bookmarks;
pub(crate) mod course;
pub(crate) mod daily;
pub(crate) mod explorer;
pub(crate) mod learning;
mod memo;
pub(crate) mod path;
pub(crate) mod review;
pub(crate) mod set_up;
pub(crate) mod source;
pub(crate) mod study_board;
