//! What an exercise is one of, and so which comes next.

use merels_study::{Exercise, Lesson, Puzzle};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::study::daily::daily_puzzle;
use crate::study::learning::{Learning, first_puzzles, puzzles_about};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const DAILY: Self = Self::Puzzle { which: PuzzleKind::Daily };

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

    /// Whether they are the same, but for the place in a lesson.
    pub fn is_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Lesson { lesson, .. }, Self::Lesson { lesson: other, .. }) => lesson == other,
            _ => self == other,
        }
    }

    /// What the player is to do now, other than the one that they are `leaving`. A second try is
    /// made by its review.
    pub fn exercise(
        self,
        learning: &Learning,
        today: i32,
        leaving: Option<&Exercise>,
        random: &mut impl Rng,
    ) -> Option<Exercise> {
        let mut choose = |among: Vec<&'static Puzzle>, rating| {
            let is_other =
                |puzzle: &&Puzzle| leaving.is_none_or(|left| *left.start() != puzzle.game);
            learning.next_puzzle(among.into_iter().filter(is_other), rating, random)
        };
        let rating = learning.rating();
        let puzzle = match self {
            Self::Lesson { lesson, index, .. } => {
                return lesson.positions().get(index).copied().map(Exercise::Lesson);
            }
            Self::SecondTry => None,
            Self::Theme { lesson } => choose(puzzles_about(lesson).collect(), rating),
            Self::Puzzle { which } => match which {
                PuzzleKind::Mistake => return learning.next_mistake(today).map(Exercise::Puzzle),
                PuzzleKind::Rated => choose(Puzzle::shipped().iter().collect(), rating),
                PuzzleKind::Twelve => choose(Puzzle::of_twelve().iter().collect(), rating),
                PuzzleKind::Daily => return daily_puzzle(today).map(Exercise::Puzzle),
                PuzzleKind::First => choose(first_puzzles().collect(), 0),
                PuzzleKind::Streak => learning.streak_puzzle(random),
            },
        };
        puzzle.cloned().map(Exercise::Puzzle)
    }

    /// Its exercise that has this `start`, with that one's place in it.
    pub fn find(self, start: &str, learning: &Learning) -> Option<(Self, Exercise)> {
        let has_start = |puzzle: &Puzzle| puzzle.game.position_text() == start;
        let among = |puzzles: &[Puzzle]| puzzles.iter().find(|puzzle| has_start(puzzle)).cloned();
        let puzzle = match self {
            Self::Lesson { lesson, .. } => {
                let all = lesson.positions();
                let index = all.iter().position(|one| one.game.position_text() == start)?;
                let course = Self::Lesson { lesson, index, count: all.len() };
                return Some((course, Exercise::Lesson(all[index])));
            }
            Self::SecondTry => None,
            Self::Puzzle { which: PuzzleKind::Mistake } => learning.mistakes().find(has_start),
            Self::Puzzle { which: PuzzleKind::Twelve } => among(Puzzle::of_twelve()),
            Self::Puzzle { .. } | Self::Theme { .. } => among(Puzzle::shipped()),
        };
        Some((self, Exercise::Puzzle(puzzle?)))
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
