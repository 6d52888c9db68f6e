//! Reviews, hints, lessons and puzzles. This crate serves the app and `merels-cli`, and is no
//! public interface.
#![doc(hidden)]

mod data_file;
mod exercise;
mod goal;
mod lesson;
mod mistake;
mod purpose;
mod puzzle;
mod quiet_limit;
mod rating;
mod released;
mod review;
mod smoothing;

pub use exercise::{Exercise, Ruling};
pub use goal::Goal;
pub use lesson::{Lesson, LessonPosition};
pub use mistake::puzzle_from_mistake;
pub use purpose::{Purpose, threats};
pub use puzzle::{Answer, Puzzle};
pub use rating::PlayerRating;
pub use released::{Merit, Standing};
pub use review::{Review, Reviewer, Verdict};
