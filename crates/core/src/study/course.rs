//! What an exercise is one of, and so which comes next.

use merels_study::{Exercise, Lesson, Puzzle};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::study::learning::{Learning, daily_puzzle, first_puzzles, puzzles_about};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleKind {
    Rated,
    Daily,
    Mistake,
    /// The easiest, in order.
    First,
    /// Harder and harder, until the first miss.
    Streak,
    /// Of Twelve Men's Morris, by the same rating.
    Twelve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Course {
    Lesson {
        lesson: Lesson,
        index: usize,
        count: usize,
    },
    Puzzle {
        which: PuzzleKind,
    },
    /// The puzzles that exercise a lesson.
    Theme {
        lesson: Lesson,
    },
    /// A reviewed mistake's position.
    SecondTry,
}

impl Course {
    /// At its first unsolved position, or else its first.
    pub fn of_lesson(lesson: Lesson, learning: &Learning) -> Self {
        let positions = lesson.positions();
        let unsolved =
            positions.iter().position(|position| !learning.lessons.contains(position.id));
        Self::Lesson { lesson, index: unsolved.unwrap_or(0), count: positions.len() }
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Self::Lesson { lesson, index, count } => {
                Some(Self::Lesson { lesson, index: index + 1, count })
            }
            Self::Puzzle { which: PuzzleKind::Daily } | Self::SecondTry => None,
            Self::Puzzle { .. } | Self::Theme { .. } => Some(self),
        }
    }

    /// What the player is to do now. A second try is made by its review.
    pub fn exercise(
        self,
        learning: &Learning,
        today: i32,
        random: &mut impl Rng,
    ) -> Option<Exercise> {
        let rating = learning.rating();
        let puzzle = match self {
            Self::Lesson { lesson, index, .. } => {
                return lesson.positions().get(index).copied().map(Exercise::Lesson);
            }
            Self::SecondTry => None,
            Self::Theme { lesson } => learning.next_puzzle(puzzles_about(lesson), rating, random),
            Self::Puzzle { which } => match which {
                PuzzleKind::Mistake => return learning.next_mistake(today).map(Exercise::Puzzle),
                PuzzleKind::Rated => learning.next_puzzle(Puzzle::shipped(), rating, random),
                PuzzleKind::Twelve => learning.next_puzzle(Puzzle::of_twelve(), rating, random),
                PuzzleKind::Daily => daily_puzzle(today),
                PuzzleKind::First => learning.next_puzzle(first_puzzles(), 0, random),
                PuzzleKind::Streak => learning.streak_puzzle(random),
            },
        };
        puzzle.cloned().map(Exercise::Puzzle)
    }

    /// Enters the first result of one of its puzzles in `learning`.
    pub fn note(self, learning: &mut Learning, puzzle: &Puzzle, solved: bool, today: i32) {
        match self {
            Self::Puzzle { which: PuzzleKind::Mistake } => {
                learning.note_mistake(puzzle, solved, today)
            }
            Self::Puzzle { which: PuzzleKind::Streak } => learning.note_streak(puzzle, solved),
            _ => learning.note_puzzle(puzzle, solved),
        }
    }
}
