//! Reviews, hints, lessons and puzzles, for the app and `merels-cli`.

mod data_file;
mod diagnosis;
mod exercise;
mod explanation;
mod feat;
mod goal;
mod idea;
mod lesson;
mod mistake;
mod narrator;
mod purpose;
mod puzzle;
mod quiet_limit;
mod rating;
mod review;
mod ruling;
mod second_try;
mod smoothing;
mod story;
mod tactics;

pub use exercise::Exercise;
pub use explanation::{Cause, Explanation};
pub use feat::{Feat, FeatKind};
pub use goal::Goal;
pub use idea::Idea;
pub use lesson::{Lesson, LessonPosition};
pub use mistake::puzzle_from_mistake;
pub use narrator::Narrator;
pub use purpose::{Purpose, line_through, threats};
pub use puzzle::{Answer, Puzzle, Step};
pub use rating::PlayerRating;
pub use review::{Review, Reviewer, Verdict};
pub use ruling::Ruling;
pub use second_try::SecondTry;
pub use story::{Mistake, Story};
pub use tactics::{Attack, after_passing, has_lost, lead};
