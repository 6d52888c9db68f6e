//! Today's puzzle, how each day's went, and the run of days.

use std::collections::BTreeMap;

use merels_rules::Side;
use merels_study::{Exercise, Goal, Puzzle};
use serde::{Deserialize, Serialize};

use crate::view::picture::Picture;

/// A prime, so that the days go through every puzzle before one returns.
const STRIDE: usize = 7919;
/// 1 January 1970, as the clock counts days.
const FIRST_OF_1970: i64 = 719_163;
const DAY_MS: i64 = 86_400_000;

pub fn daily_puzzle(day: i32) -> Option<Puzzle> {
    let count = Puzzle::count();
    Puzzle::at((day as usize).checked_rem(count)? * STRIDE % count)
}

/// Of two accounts of one day, the greater is kept: the solved one, and then the harder won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct DayResult {
    pub solved: bool,
    /// The answer was asked for.
    pub shown: bool,
    /// The misses, and the try that solved it. Early releases did not count them.
    pub tries: u16,
}

impl DayResult {
    pub const SOLVED_SOMEHOW: Self = Self { solved: true, shown: false, tries: 0 };
}

/// By the local date, so a change of time zone or of the clock only changes which day is today.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Days(BTreeMap<i32, DayResult>);

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct DayView {
    /// The start of its date in UTC, in milliseconds since 1970.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    date: i64,
    result: DayResult,
    /// The days in a row that have been solved. A day that is still open does not break it.
    run: usize,
    best: usize,
    /// Which of the seven days that end with this one were solved.
    week: Vec<bool>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TodayView {
    picture: Picture,
    side: Side,
    goal: Goal,
    day: DayView,
}

impl Days {
    pub fn result(&self, day: i32) -> DayResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// Takes in another account of the day.
    pub fn keep(&mut self, day: i32, result: DayResult) {
        if result > self.result(day) {
            self.0.insert(day, result);
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (day, result) in other.0 {
            self.keep(day, result);
        }
    }

    /// The last day and the length of each run.
    fn runs(&self) -> Vec<(i32, usize)> {
        let mut runs: Vec<(i32, usize)> = Vec::new();
        for (&day, _) in self.0.iter().filter(|(_, result)| result.solved) {
            match runs.last_mut() {
                Some((last, length)) if *last + 1 == day => (*last, *length) = (day, *length + 1),
                _ => runs.push((day, 1)),
            }
        }
        runs
    }

    pub fn view(&self, day: i32) -> DayView {
        let runs = self.runs();
        // After a journey west, the run can reach past today, or begin tomorrow.
        let is_alive = |&&(last, length): &&(i32, usize)| {
            (-1..=length as i64).contains(&(i64::from(last) - i64::from(day)))
        };
        DayView {
            date: (i64::from(day) - FIRST_OF_1970) * DAY_MS,
            result: self.result(day),
            run: runs.iter().filter(is_alive).map(|run| run.1).max().unwrap_or(0),
            best: runs.iter().map(|run| run.1).max().unwrap_or(0),
            week: (-6..=0).map(|back| self.result(day.saturating_add(back)).solved).collect(),
        }
    }

    pub fn today(&self, today: i32) -> Option<TodayView> {
        let puzzle = Exercise::Puzzle(daily_puzzle(today)?);
        Some(TodayView {
            picture: Picture::of(puzzle.start()),
            side: puzzle.start().position().to_move(),
            goal: puzzle.goal(),
            day: self.view(today),
        })
    }
}
