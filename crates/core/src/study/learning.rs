//! What a player has learnt: lessons, puzzles, and their own mistakes to come back to.

use std::collections::{BTreeMap, BTreeSet};

use merels_rules::{Rules, Turn};
use merels_study::{Lesson, Puzzle};
use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::storage::document::is_default;
use crate::study::daily::{DayResult, Days};

const FIRST_RATING: i32 = 700;
/// The rating is shown once so many puzzles have been tried.
const PUZZLES_FOR_A_RATING: usize = 10;
const RATING_STEP: f64 = 40.0;
/// Days until a mistake returns, after each success in a row. One more success ends it.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];
const MOST_MISTAKES: usize = 100;
/// Each puzzle of a streak is drawn from the next so many, in the order of their ratings.
const STREAK_STRIDE: usize = 25;

/// The easiest, for someone who has just learnt the rules.
pub(crate) fn first_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::shipped().iter().take(Puzzle::FOR_BEGINNERS)
}

pub(crate) fn puzzles_about(lesson: Lesson) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::shipped().iter().filter(move |puzzle| puzzle.lesson == Some(lesson))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Mistake {
    rules: Rules,
    /// As a row of the puzzles' file.
    puzzle: String,
    /// The turn that was made in the game.
    #[serde(default, skip_serializing_if = "is_default")]
    played: Option<String>,
    successes: u8,
    due: i32,
}

impl Mistake {
    /// A position comes back as one puzzle, however many games went wrong there.
    fn place(&self) -> (Rules, Option<&str>) {
        (self.rules, self.puzzle.split('\t').next())
    }

    /// A day beyond the longest wait was set by a wrong clock, and might never come.
    fn is_due(&self, today: i32) -> bool {
        !(today + 1..=today + INTERVALS[INTERVALS.len() - 1]).contains(&self.due)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = Puzzle::read(self.rules, &self.puzzle)?;
        let is_played = |turn: &Turn| Some(self.rules.board().turn_text(*turn)) == self.played;
        Some(Puzzle { played: puzzle.game.legal_turns().into_iter().find(is_played), ..puzzle })
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(self.puzzle.as_bytes())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Learning {
    pub welcomed: bool,
    /// The ids of the lesson positions that have been solved.
    pub lessons: BTreeSet<String>,
    rating: i32,
    /// Each puzzle that was tried, and whether it has been solved without a slip.
    puzzles: BTreeMap<String, bool>,
    /// The last day whose puzzle was solved, which is all that early releases kept.
    daily: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    days: Days,
    mistakes: Vec<Mistake>,
    /// The checksums of the mistakes that have been mastered, which no older copy brings back.
    #[serde(skip_serializing_if = "is_default")]
    mastered: BTreeSet<u32>,
    /// The puzzles solved in the streak that is under way.
    #[serde(skip_serializing_if = "is_default")]
    streak: u32,
    #[serde(skip_serializing_if = "is_default")]
    best_streak: u32,
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            welcomed: false,
            lessons: BTreeSet::new(),
            rating: FIRST_RATING,
            puzzles: BTreeMap::new(),
            daily: None,
            days: Days::default(),
            mistakes: Vec::new(),
            mastered: BTreeSet::new(),
            streak: 0,
            best_streak: 0,
        }
    }
}

impl Learning {
    /// The lessons' positions that were solved, and the puzzles that were tried.
    pub(crate) fn positions_done(&self) -> usize {
        self.lessons.len() + self.puzzles.len()
    }

    pub fn rating(&self) -> i32 {
        self.rating
    }

    pub fn has_rating(&self) -> bool {
        self.puzzles.len() >= PUZZLES_FOR_A_RATING
    }

    pub(crate) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.get(&puzzle.id()) == Some(&true)
    }

    pub(crate) fn puzzles_solved(&self) -> usize {
        self.puzzles.values().filter(|&&solved| solved).count()
    }

    pub(crate) fn solved_in(&self, lesson: Lesson) -> usize {
        lesson.positions().iter().filter(|position| self.lessons.contains(position.id)).count()
    }

    pub(crate) fn days(&self) -> Days {
        let mut days = self.days.clone();
        self.daily.into_iter().for_each(|day| days.keep(day, DayResult::SOLVED_SOMEHOW));
        days
    }

    /// Adds what has just `happened` to that day's puzzle, unless it was solved before.
    pub(crate) fn note_day(&mut self, day: i32, happened: DayResult) {
        let DayResult { solved, shown, tries } = self.days().result(day);
        if !solved {
            let (shown, tries) = (shown || happened.shown, tries.saturating_add(happened.tries));
            self.days.keep(day, DayResult { solved: happened.solved, shown, tries });
        }
    }

    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// The untried puzzle nearest `rating`; after them the missed ones, and then any.
    pub fn next_puzzle(
        &self,
        among: impl IntoIterator<Item = &'static Puzzle>,
        rating: i32,
        random: &mut impl Rng,
    ) -> Option<&'static Puzzle> {
        let rank = |puzzle: &&Puzzle| {
            let tried = self.puzzles.get(&puzzle.id());
            // Once all are tried, chance keeps the same one from coming back.
            let scatter = if tried.is_some() { random.random_range(0..300) } else { 0 };
            (tried.copied(), rating.abs_diff(puzzle.rating.into()).saturating_add(scatter))
        };
        among.into_iter().min_by_key(rank)
    }

    /// A streak that outlasts the puzzles stays among the hardest.
    pub fn streak_puzzle(&self, random: &mut impl Rng) -> Option<&'static Puzzle> {
        let all = Puzzle::shipped();
        let reached = (self.streak as usize).saturating_mul(STREAK_STRIDE);
        all[reached.min(all.len().checked_sub(STREAK_STRIDE)?)..][..STREAK_STRIDE].choose(random)
    }

    /// A streak leaves the rating alone, since it begins far below it.
    pub fn note_streak(&mut self, puzzle: &Puzzle, solved: bool) {
        self.streak = if solved { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        *self.puzzles.entry(puzzle.id()).or_default() |= solved;
    }

    /// Only a first try moves the rating, by Elo's formula.
    pub fn note_puzzle(&mut self, puzzle: &Puzzle, solved: bool) {
        if !self.puzzles.contains_key(&puzzle.id()) {
            let expected = 1.0
                / (1.0 + 10_f64.powf((f64::from(puzzle.rating) - f64::from(self.rating)) / 400.0));
            self.rating = self
                .rating
                .saturating_add((RATING_STEP * (f64::from(solved) - expected)).round() as i32);
        }
        *self.puzzles.entry(puzzle.id()).or_default() |= solved;
    }

    fn keep(&mut self, mistake: Mistake) {
        if self.mistakes.iter().all(|kept| kept.place() != mistake.place()) {
            self.mistakes.push(mistake);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
        }
    }

    pub fn add_mistake(&mut self, puzzle: &Puzzle, today: i32) {
        self.keep(Mistake {
            rules: puzzle.game.rules(),
            puzzle: puzzle.row(),
            played: puzzle.played.map(|turn| puzzle.game.rules().board().turn_text(turn)),
            successes: 0,
            due: today,
        });
    }

    fn due(&self, today: i32) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| mistake.is_due(today))
    }

    pub(crate) fn mistakes_due(&self, today: i32) -> usize {
        self.due(today).count()
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Puzzle> {
        self.mistakes.iter().filter_map(Mistake::puzzle)
    }

    pub fn next_mistake(&self, today: i32) -> Option<Puzzle> {
        self.due(today).find_map(Mistake::puzzle)
    }

    /// Only the first result counts each time that it is due, also with two tabs open.
    pub fn note_mistake(&mut self, puzzle: &Puzzle, solved: bool, today: i32) {
        let row = puzzle.row();
        self.mistakes.retain_mut(|mistake| {
            if mistake.puzzle != row || !mistake.is_due(today) {
                return true;
            }
            let wait = INTERVALS.get(if solved { mistake.successes.into() } else { 0 });
            mistake.successes = if solved { mistake.successes.saturating_add(1) } else { 0 };
            match wait {
                Some(days) => mistake.due = today + days,
                None => _ = self.mastered.insert(mistake.checksum()),
            }
            wait.is_some()
        });
    }

    pub fn is_sound(&self) -> bool {
        self.mistakes.iter().all(|mistake| mistake.puzzle().is_some())
    }

    #[must_use]
    pub fn sound_part(mut self) -> Self {
        self.mistakes.retain(|mistake| mistake.puzzle().is_some());
        self
    }

    /// Keeps all that either has done. The rating is that of the one who tried more puzzles.
    /// It says whether the other had done anything more.
    pub fn merge(&mut self, other: Self) -> bool {
        self.welcomed |= other.welcomed;
        let before = self.clone();
        if other.puzzles.len() > self.puzzles.len() {
            self.rating = other.rating;
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.days.merge(other.days);
        if let Some((ours, theirs)) = self.daily.zip(other.daily).filter(|(a, b)| a != b) {
            self.days.keep(ours.min(theirs), DayResult::SOLVED_SOMEHOW);
        }
        self.daily = self.daily.max(other.daily);
        self.lessons.extend(other.lessons);
        for (id, solved) in other.puzzles {
            *self.puzzles.entry(id).or_default() |= solved;
        }
        for mistake in other.mistakes {
            // Another device's mistakes push out none of those here.
            if self.mistakes.len() < MOST_MISTAKES && !self.mastered.contains(&mistake.checksum()) {
                self.keep(mistake);
            }
        }
        self.mastered.extend(other.mastered);
        *self != before
    }
}
