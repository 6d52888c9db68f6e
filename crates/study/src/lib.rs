//! Reviews, hints, lessons and puzzles, for the app and `merels-cli`.

mod data_file;
mod exercises;
mod lessons;
mod puzzles;
mod rating;
mod reasons;
mod review;
mod tactics;
#[cfg(test)]
mod tests;

pub use exercises::exercise::Exercise;
pub use exercises::ruling::{Lure, Ruling};
pub use exercises::second_try::SecondTry;
pub use lessons::goal::Goal;
pub use lessons::idea::Idea;
pub use lessons::lesson::{Lesson, LessonPosition};
pub use puzzles::mistake::puzzle_from_mistake;
pub use puzzles::motif::Motif;
pub use puzzles::puzzle::{Answer, Puzzle, Step};
pub use rating::PlayerRating;
pub use reasons::explanation::{Cause, Explanation, Stake};
pub use reasons::feat::{Feat, FeatKind};
pub use reasons::purpose::{Purpose, line_through, threats};
pub use review::critic::Critic;
pub use review::narrator::{Narrator, ReviewStep, StepTaken};
pub use review::quiet_limit::value_in_reach;
pub use review::reviewer::{Review, Reviewer, Verdict};
pub use review::story::{Mistake, Story};
pub use tactics::{Attack, after_passing, has_lost, lead};
