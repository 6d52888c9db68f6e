//! A player's work on one lesson position or puzzle.

mod saved;

use std::collections::VecDeque;
use std::mem::take;

use merels_rules::{Game, Side, Turn};
use merels_study::{Exercise, Explanation, Goal, Idea, Lure, Motif, Ruling, after_passing};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::game::board::BoardState;
use crate::refusal::Refusal;
pub(crate) use crate::study::attempt::saved::SavedAttempt;
use crate::study::course::{Course, PuzzleKind};
use crate::study::daily::{DayResult, DayView};
use crate::study::learning::Learning;
use crate::view::explanation::ExplanationView;
use crate::view::game::{Awaiting, GameView};
use crate::view::points::{PointName, Proposal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Playing,
    Wrong,
    Solved,
    /// The board has a lesson's example, or a puzzle's threat, in place of the task.
    Showing,
}

pub(crate) struct Attempt {
    pub board: BoardState,
    pub course: Course,
    pub exercise: Exercise,
    /// The day on which it was opened.
    day: i32,
    stage: Stage,
    /// The game before the turn being asked for.
    pub before: Game,
    /// What the opponent threatens there, if a draw is to be saved.
    threat: Option<Explanation>,
    /// On the turn that was last tried.
    ruling: Option<Ruling>,
    /// That ruling ended a try, which has yet to be counted.
    has_new_try: bool,
    /// The turns still to be played out, before the player may go on.
    script: VecDeque<Turn>,
    answer: Option<Turn>,
    /// The first slip or success has been noted, and nothing later changes it.
    marked: bool,
    /// It stays so when the player looks at the position again.
    was_solved: bool,
    is_resumed: bool,
    rating_change: i32,
    /// In a streak, its length. That stays to be seen after a miss.
    streak: Option<u32>,
    has_next: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExerciseView {
    course: Course,
    /// A lesson position's id.
    name: Option<String>,
    goal: Goal,
    /// In a puzzle, the fewest moves that do the task.
    quickest: Option<usize>,
    stage: Stage,
    /// The player has made a right turn, and must find another.
    under_way: bool,
    /// What the opponent would do next, if a draw is to be saved.
    threat: Option<ExplanationView>,
    /// The points to look at, once a lesson's example has been played.
    key_points: Vec<PointName>,
    /// The reply that showed a wrong turn up.
    refutation: Option<Proposal>,
    /// What a wrong turn loses to, if that is short enough to play out.
    punishment: Option<ExplanationView>,
    lure: Option<Lure>,
    /// The turn that was not accepted still wins, and does not count as a miss.
    is_slower: bool,
    /// The answer, once it has been asked for.
    answer: Option<Proposal>,
    /// The idea that solved a puzzle.
    motif: Option<Motif>,
    /// In a position from a game, the game's own turn.
    mistake: Option<Proposal>,
    rating: i32,
    has_rating: bool,
    rating_change: i32,
    streak: Option<StreakView>,
    /// In a day's puzzle, how that day has gone.
    day: Option<DayView>,
    /// It has been solved or missed, so the player may go on.
    is_decided: bool,
    /// Values would give nothing away that still counts.
    may_analyse: bool,
    /// The player has been here before, and has come back.
    is_resumed: bool,
    has_next: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct StreakView {
    /// The puzzles solved in a row.
    length: u32,
    best: u32,
    is_over: bool,
}

impl Attempt {
    pub fn new(course: Course, exercise: Exercise, learning: &Learning, day: i32) -> Self {
        let is_streak = matches!(course, Course::Puzzle { which: PuzzleKind::Streak });
        let answer = exercise.turn_to_point_at();
        let mut attempt = Self {
            board: BoardState::new(exercise.start().clone()),
            course,
            before: exercise.start().clone(),
            exercise,
            day,
            stage: Stage::Playing,
            threat: None,
            ruling: None,
            has_new_try: false,
            script: VecDeque::new(),
            answer,
            marked: false,
            was_solved: false,
            is_resumed: false,
            rating_change: 0,
            streak: is_streak.then(|| learning.streak()),
            has_next: false,
        };
        attempt.ask_from_here();
        attempt
    }

    fn ask_from_here(&mut self) {
        self.before = self.board.game.clone();
        let is_a_save = matches!(self.exercise, Exercise::Puzzle(_))
            && matches!(self.exercise.goal(), Goal::KeepDraw { .. });
        let threat = || Explanation::of_threat(self.before.rules(), &self.before.position());
        self.threat = is_a_save.then(threat).flatten();
    }

    fn solver(&self) -> Side {
        self.exercise.start().position().to_move()
    }

    pub fn require_solvers_turn(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Playing if self.script.is_empty() => Ok(()),
            Stage::Playing => Err(Refusal::ComputersTurn),
            Stage::Wrong => Err(Refusal::TryAgainFirst),
            Stage::Showing => Err(Refusal::MyTurnFirst),
            Stage::Solved => Err(Refusal::Stale),
        }
    }

    /// Shows `board`, on which the solver has just made the turn that `ruling` is about.
    pub fn take_ruling(&mut self, board: BoardState, ruling: Ruling) {
        self.board = board;
        self.answer = None;
        self.script = ruling.sequel().to_vec().into();
        let is_solved = ruling == Ruling::Solved;
        self.has_new_try = is_solved || ruling.is_a_miss();
        self.ruling = Some(ruling);
        if self.script.is_empty() || self.board.game.outcome().is_some() {
            self.script.clear();
            self.stage = if is_solved { Stage::Solved } else { Stage::Wrong };
        }
    }

    /// Plays the next turn of the script.
    pub fn reply(&mut self) -> Result<(), Refusal> {
        self.board.play(self.script.pop_front().ok_or(Refusal::PlayersTurn)?)?;
        if self.board.game.outcome().is_some() {
            self.script.clear();
        }
        match (self.stage, &self.ruling) {
            (Stage::Playing, Some(Ruling::GoOn(_))) => self.ask_from_here(),
            (Stage::Playing, _) if self.script.is_empty() => self.stage = Stage::Wrong,
            _ => {}
        }
        Ok(())
    }

    /// Goes back to before the last turn that was not accepted.
    pub fn retry(&mut self) {
        self.board = BoardState::new(self.before.clone());
        self.stage = Stage::Playing;
        self.ruling = None;
        self.script.clear();
    }

    pub fn reveal(&mut self, answer: Option<Turn>) {
        self.retry();
        self.answer = answer;
    }

    fn idea(&self) -> Option<Idea> {
        let Course::Lesson { lesson, .. } = self.course else { return None };
        Idea::of(lesson)
    }

    fn threat_start(&self) -> Option<Game> {
        Some(Game::from_position(
            self.before.rules(),
            after_passing(self.before.rules(), &self.before.position())?,
            0,
        ))
    }

    /// Puts the lesson's example or the puzzle's threat on the board, to be played out.
    pub fn show(&mut self) -> Result<(), Refusal> {
        let threat = || Some((self.threat_start()?, self.threat.clone()?.line));
        let shown = self.idea().map(|idea| (idea.start, idea.line)).or_else(threat);
        let (start, line) = shown.ok_or(Refusal::NotFound)?;
        self.retry();
        self.board = BoardState::new(start);
        self.stage = Stage::Showing;
        self.script = line.into();
        Ok(())
    }

    /// Whether a line that the player did not choose is on the board.
    pub fn plays_out(&self) -> bool {
        self.stage == Stage::Showing || matches!(self.ruling, Some(Ruling::Refuted(_)))
    }

    /// The game to go on with on an analysis board. A threat's begins with a pass, and is none.
    pub fn game(&self) -> &Game {
        if self.stage == Stage::Showing { &self.before } else { &self.board.game }
    }

    pub fn is_decided(&self) -> bool {
        self.was_solved || self.marked
    }

    /// Whether opening its course again leads back to it.
    pub fn is_unfinished(&self) -> bool {
        let has_ended_streak = self.streak.is_some() && self.marked;
        !self.was_solved && !has_ended_streak && self.course != Course::SecondTry
    }

    /// Enters what has just happened in `learning`.
    pub fn mark(&mut self, learning: &mut Learning, today: i32, random: &mut impl Rng) {
        let (solved, rating) = (self.stage == Stage::Solved, learning.rating());
        let slipped = self.answer.is_some() || self.ruling.as_ref().is_some_and(Ruling::is_a_miss);
        match (&self.exercise, self.course) {
            (Exercise::Lesson(position), _) if solved => {
                learning.lessons.insert(position.id.to_owned());
            }
            (Exercise::Puzzle(puzzle), course) => {
                if course == Course::DAILY {
                    // Going through it again changes nothing.
                    self.marked |= learning.days().result(self.day).solved;
                    let (shown, tries) = (self.answer.is_some(), take(&mut self.has_new_try));
                    learning.note_day(self.day, DayResult { solved, shown, tries: tries.into() });
                }
                if (solved || slipped) && !self.marked {
                    self.marked = true;
                    // Another tab may have taken the streak further, or ended it.
                    if self.streak.is_none_or(|run| run == learning.streak()) {
                        course.note(learning, puzzle, solved, today);
                        self.streak = self.streak.map(|run| run.saturating_add(solved.into()));
                    }
                }
            }
            _ => {}
        }
        self.rating_change += learning.rating() - rating;
        self.was_solved |= solved;
        let next = |course: Course| course.exercise(learning, today, Some(&self.exercise), random);
        self.has_next = self.is_decided() && self.course.next().and_then(next).is_some();
    }

    pub fn board_view(&self, id: String) -> GameView {
        let view = GameView::of_board(id, &self.board, &[]).played_by(self.solver());
        match self.stage {
            _ if !self.script.is_empty() => view.waiting_for(Awaiting::Computer),
            Stage::Playing => view,
            Stage::Wrong | Stage::Solved | Stage::Showing => view.waiting_for(Awaiting::Nothing),
        }
    }

    pub fn view(&self, learning: &Learning) -> ExerciseView {
        let asked = self.before.turns().len();
        let tried = self.board.game.up_to(asked + 1);
        let refutation =
            self.board.game.turns().get(asked + 1).filter(|_| self.stage == Stage::Wrong);
        let (name, puzzle) = match &self.exercise {
            Exercise::Lesson(position) => (Some(position.id.to_owned()), None),
            Exercise::Puzzle(puzzle) => (None, Some(puzzle)),
            Exercise::SecondTry(_) => (None, None),
        };
        let solved = puzzle.filter(|_| self.stage == Stage::Solved);
        let example =
            self.idea().filter(|_| self.stage == Stage::Showing && self.script.is_empty());
        let key_points = example.map(|idea| PointName::all(tried.rules().board(), idea.points));
        let threat = self.threat_start().zip(self.threat.as_ref());
        ExerciseView {
            course: self.course,
            name,
            goal: self.exercise.goal(),
            quickest: puzzle.map(|puzzle| puzzle.moves()),
            stage: self.stage,
            under_way: asked > self.exercise.start().turns().len(),
            threat: threat.map(|(start, threat)| ExplanationView::new(&start, threat)),
            key_points: key_points.unwrap_or_default(),
            refutation: refutation.map(|&reply| Proposal::new(&tried, reply)),
            punishment: match &self.ruling {
                Some(Ruling::Refuted(found)) => Some(ExplanationView::new(&tried, found)),
                _ => None,
            },
            lure: match self.ruling {
                Some(Ruling::Wrong { lure, .. }) => lure,
                _ => None,
            },
            is_slower: matches!(self.ruling, Some(Ruling::Slower(_))),
            answer: self.answer.map(|turn| Proposal::new(&self.before, turn)),
            motif: solved.and_then(|puzzle| Motif::of(puzzle, self.board.game.turns())),
            mistake: self.exercise.played().map(|turn| Proposal::new(&self.before, turn)),
            rating: learning.rating(),
            has_rating: learning.has_rating(),
            rating_change: self.rating_change,
            streak: self.streak.map(|length| StreakView {
                length,
                best: learning.best_streak(),
                is_over: self.marked && learning.streak() == 0,
            }),
            day: (self.course == Course::DAILY).then(|| learning.days().view(self.day)),
            is_decided: self.is_decided(),
            may_analyse: self.is_decided()
                || (self.stage != Stage::Playing && !matches!(self.exercise, Exercise::Puzzle(_))),
            is_resumed: self.is_resumed,
            has_next: self.has_next,
        }
    }
}
