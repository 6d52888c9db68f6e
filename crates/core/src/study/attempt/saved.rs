//! An attempt as a bookmark has it. It names its exercise by the position, as progress does.

use merels_rules::{Game, Turn};
use merels_study::{Exercise, Mistake, SecondTry};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Attempt, Stage};
use crate::game::board::BoardState;
use crate::game::played_on;
use crate::storage::document::is_default;
use crate::study::course::Course;
use crate::study::learning::Learning;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedAttempt {
    pub course: Course,
    start: String,
    day: i32,
    /// The accepted turns with their replies, and then what else is on the board.
    accepted: String,
    tried: String,
    #[serde(default, skip_serializing_if = "is_default")]
    mill: Option<String>,
    stage: Stage,
    script: String,
    #[serde(default, skip_serializing_if = "is_default")]
    answer: Option<String>,
    /// These two are read apart. If a release changes their form, only they are forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    ruling: Value,
    #[serde(default, skip_serializing_if = "is_default")]
    mistake: Value,
    marked: bool,
    was_solved: bool,
    rating_change: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    streak: Option<u32>,
}

impl SavedAttempt {
    /// A new day has a new puzzle, and yesterday's miss is no longer worth a look.
    pub fn is_wanted_on(&self, today: i32) -> bool {
        self.day == today || !(self.course == Course::DAILY || self.marked)
    }

    fn exercise(&self, learning: &Learning, reviewed: Option<&Game>) -> Option<(Course, Exercise)> {
        if self.course != Course::SecondTry {
            return self.course.find(&self.start, learning);
        }
        let (game, mistake) = (reviewed?, Mistake::deserialize(&self.mistake).ok()?);
        let fits = mistake.index < game.turns().len()
            && game.up_to(mistake.index).position_text() == self.start;
        fits.then(|| (self.course, Exercise::SecondTry(SecondTry::new(game, mistake))))
    }
}

impl Attempt {
    pub fn saved(&self) -> SavedAttempt {
        let (start, board) = (self.exercise.start(), self.before.rules().board());
        let text = |turn: Option<Turn>| turn.map(|turn| board.turn_text(turn));
        let asked = self.before.turns();
        SavedAttempt {
            course: self.course,
            start: start.position_text(),
            day: self.day,
            accepted: board.turns_text(&asked[start.turns().len()..]),
            tried: board.turns_text(&self.game().turns()[asked.len()..]),
            mill: text(self.board.open_mill),
            stage: self.stage,
            script: board.turns_text(&self.script),
            answer: text(self.answer),
            ruling: json!(self.ruling),
            mistake: match &self.exercise {
                Exercise::SecondTry(second_try) => json!(second_try.mistake),
                _ => Value::Null,
            },
            marked: self.marked,
            was_solved: self.was_solved,
            rating_change: self.rating_change,
            streak: self.streak,
        }
    }

    /// `None` if its exercise is no longer there, or its streak has gone on without it. A second
    /// try needs the `reviewed` game.
    pub fn of_saved(
        saved: &SavedAttempt,
        learning: &Learning,
        reviewed: Option<&Game>,
    ) -> Option<Self> {
        let (course, exercise) = saved.exercise(learning, reviewed)?;
        let fresh = Self::new(course, exercise, learning, saved.day);
        if !saved.marked && saved.streak != fresh.streak {
            return None;
        }
        let &SavedAttempt { marked, was_solved, rating_change, streak, .. } = saved;
        let mut attempt =
            Self { marked, was_solved, rating_change, streak, is_resumed: true, ..fresh };
        // Turns that no longer fit the exercise are taken back.
        if attempt.play_again(saved).is_none() {
            attempt.retry();
        }
        Some(attempt)
    }

    fn play_again(&mut self, saved: &SavedAttempt) -> Option<()> {
        let before = played_on(self.before.clone(), &saved.accepted)?;
        if let Exercise::Puzzle(puzzle) = &self.exercise {
            puzzle.step_at(&before)?;
        }
        self.board = BoardState::new(before);
        self.ask_from_here();
        let turn = |text: &str| self.before.rules().board().parse_turn(text).ok();
        let script = saved.script.split_whitespace().map(turn).collect::<Option<_>>()?;
        self.answer = saved.answer.as_deref().and_then(turn);
        if saved.stage == Stage::Showing {
            return self.show().ok();
        }
        self.ruling = Option::deserialize(&saved.ruling).ok()?;
        self.board = BoardState::new(played_on(self.before.clone(), &saved.tried)?);
        self.board.open_mill_at(saved.mill.as_deref());
        (self.stage, self.script) = (saved.stage, script);
        Some(())
    }
}
