//! A player's work on one lesson position or puzzle.

use merels_rules::{Game, Side, Turn};
use merels_study::{Exercise, Goal, Lesson, Ruling};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::board::BoardState;
use crate::learning::{Learning, daily_puzzle};
use crate::refusal::Refusal;
use crate::view::game::{Awaiting, GameView};
use crate::view::points::Proposal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleKind {
    Rated,
    Daily,
    Mistake,
}

/// What the exercise is one of.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Course {
    Lesson { lesson: Lesson, index: usize, count: usize },
    Puzzle { which: PuzzleKind },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Playing,
    Wrong,
    Solved,
}

pub(crate) struct Attempt {
    pub board: BoardState,
    course: Course,
    pub exercise: Exercise,
    stage: Stage,
    /// The game before the turn being asked for.
    pub before: Game,
    /// The ruling on the last turn, while its reply waits to be played.
    pending: Option<Ruling>,
    answer: Option<Turn>,
    /// The first slip or success has been noted, and nothing later changes it.
    marked: bool,
    rating: i32,
    rating_change: i32,
    has_next: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExerciseView {
    course: Course,
    /// A lesson position's id.
    name: Option<String>,
    goal: Goal,
    stage: Stage,
    /// The player has made a right turn, and must find another.
    under_way: bool,
    /// The reply that showed a wrong turn up.
    refutation: Option<Proposal>,
    /// The answer, once it has been asked for.
    answer: Option<Proposal>,
    /// The lesson that a puzzle exercises.
    theme: Option<Lesson>,
    rating: i32,
    rating_change: i32,
    has_next: bool,
}

impl Attempt {
    fn new(course: Course, exercise: Exercise, learning: &Learning) -> Self {
        Self {
            board: BoardState::new(exercise.start().clone()),
            course,
            before: exercise.start().clone(),
            exercise,
            stage: Stage::Playing,
            pending: None,
            answer: None,
            marked: false,
            rating: learning.rating(),
            rating_change: 0,
            has_next: false,
        }
    }

    fn of_lesson_position(lesson: Lesson, index: usize, learning: &Learning) -> Option<Self> {
        let positions = lesson.positions();
        let course = Course::Lesson { lesson, index, count: positions.len() };
        Some(Self::new(course, Exercise::Lesson(positions.get(index)?), learning))
    }

    /// At its first unsolved position, or else its first.
    pub fn of_lesson(lesson: Lesson, learning: &Learning) -> Option<Self> {
        let mut positions = lesson.positions().into_iter();
        let unsolved = positions.position(|position| !learning.lessons.contains(position.id));
        Self::of_lesson_position(lesson, unsolved.unwrap_or(0), learning)
    }

    pub fn of_puzzle(
        which: PuzzleKind,
        learning: &Learning,
        today: i32,
        random: &mut impl Rng,
    ) -> Option<Self> {
        let puzzle = match which {
            PuzzleKind::Rated => learning.next_puzzle(random).cloned(),
            PuzzleKind::Daily => daily_puzzle(today).cloned(),
            PuzzleKind::Mistake => learning.next_mistake(today),
        };
        Some(Self::new(Course::Puzzle { which }, Exercise::Puzzle(puzzle?), learning))
    }

    pub fn next(&self, learning: &Learning, today: i32, random: &mut impl Rng) -> Option<Self> {
        match self.course {
            Course::Lesson { lesson, index, .. } => {
                Self::of_lesson_position(lesson, index + 1, learning)
            }
            Course::Puzzle { which: PuzzleKind::Daily } => None,
            Course::Puzzle { which } => Self::of_puzzle(which, learning, today, random),
        }
    }

    fn solver(&self) -> Side {
        self.exercise.start().position().to_move()
    }

    pub fn require_solvers_turn(&self) -> Result<(), Refusal> {
        match (self.stage, self.pending) {
            (Stage::Playing, None) => Ok(()),
            (Stage::Playing, Some(_)) => Err(Refusal::ComputersTurn),
            (Stage::Wrong | Stage::Solved, _) => Err(Refusal::Stale),
        }
    }

    /// Shows `board`, on which the solver has just made the turn that `ruling` is about.
    pub fn take_ruling(&mut self, board: BoardState, ruling: Ruling) {
        self.board = board;
        self.answer = None;
        match ruling {
            Ruling::Solved => self.stage = Stage::Solved,
            Ruling::GoOn(_) | Ruling::Wrong(Some(_)) if self.board.game.outcome().is_none() => {
                self.pending = Some(ruling);
            }
            Ruling::GoOn(_) | Ruling::Wrong(_) => self.stage = Stage::Wrong,
        }
    }

    pub fn reply(&mut self) -> Result<(), Refusal> {
        match self.pending.take() {
            Some(Ruling::GoOn(reply)) => {
                self.board.play(reply)?;
                self.before = self.board.game.clone();
            }
            Some(Ruling::Wrong(Some(reply))) => {
                self.board.play(reply)?;
                self.stage = Stage::Wrong;
            }
            _ => return Err(Refusal::PlayersTurn),
        }
        Ok(())
    }

    /// Goes back to before the last turn that was not accepted.
    pub fn retry(&mut self) {
        self.board = BoardState::new(self.before.clone());
        self.stage = Stage::Playing;
        self.pending = None;
    }

    pub fn reveal(&mut self, answer: Option<Turn>) {
        self.retry();
        self.answer = answer;
    }

    /// Enters what has just happened in `learning`.
    pub fn mark(&mut self, learning: &mut Learning, today: i32, random: &mut impl Rng) {
        let solved = self.stage == Stage::Solved;
        let slipped = self.stage == Stage::Wrong
            || self.answer.is_some()
            || matches!(self.pending, Some(Ruling::Wrong(_)));
        match (&self.exercise, self.course) {
            (Exercise::Lesson(position), _) if solved => {
                learning.lessons.insert(position.id.to_owned());
            }
            (Exercise::Puzzle(puzzle), Course::Puzzle { which }) => {
                if solved && which == PuzzleKind::Daily {
                    learning.daily = Some(today);
                }
                if (solved || slipped) && !self.marked {
                    self.marked = true;
                    match which {
                        PuzzleKind::Mistake => learning.note_mistake(puzzle, solved, today),
                        PuzzleKind::Rated | PuzzleKind::Daily => {
                            learning.note_puzzle(puzzle, solved)
                        }
                    }
                }
            }
            _ => {}
        }
        self.rating_change += learning.rating() - self.rating;
        self.rating = learning.rating();
        self.has_next = solved && self.next(learning, today, random).is_some();
    }

    pub fn board_view(&self, id: String) -> GameView {
        let view = GameView::of_board(id, &self.board, &[]).played_by(self.solver());
        match (self.stage, self.pending) {
            (Stage::Playing, None) => view,
            (Stage::Playing, Some(_)) => view.waiting_for(Awaiting::Computer),
            (Stage::Wrong | Stage::Solved, _) => view.waiting_for(Awaiting::Nothing),
        }
    }

    pub fn view(&self) -> ExerciseView {
        let asked = self.before.turns().len();
        let refutation =
            self.board.game.turns().get(asked + 1).filter(|_| self.stage == Stage::Wrong);
        let (name, theme) = match &self.exercise {
            Exercise::Lesson(position) => (Some(position.id.to_owned()), None),
            Exercise::Puzzle(puzzle) => (None, puzzle.lesson),
        };
        ExerciseView {
            course: self.course,
            name,
            goal: self.exercise.goal(),
            stage: self.stage,
            under_way: asked > self.exercise.start().turns().len(),
            refutation: refutation
                .map(|&reply| Proposal::new(&self.board.game.up_to(asked + 1), reply)),
            answer: self.answer.map(|turn| Proposal::new(&self.before, turn)),
            theme,
            rating: self.rating,
            rating_change: self.rating_change,
            has_next: self.has_next,
        }
    }
}
