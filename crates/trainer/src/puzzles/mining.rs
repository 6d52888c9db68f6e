//! Mines puzzles: positions from games where one move alone keeps the win or the draw, and where
//! the board soon shows it.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, Level, Limiting, Limits};
use merels_rules::{Game, Position, Turn, Variant};
use merels_study::{Cause, Explanation, Lesson, Puzzle};
use merels_tables::Value;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::games::{Solution, count_moves, whole_games};
use crate::puzzles::draft::Draft;
use crate::puzzles::{saves, wins};
use crate::samples::Sample;
use crate::themes::Scene;

const FEWEST_MOVES: usize = 4;
const MOST_SAVING_MOVES: usize = 4;
const TRIES_PER_GAME: usize = 16;
const GAMES: usize = 5_000;
/// A beginner's puzzle has no more men than this on the board.
const FEW_MEN: u32 = 12;
/// What a search to this depth misses counts as one turn deeper.
const DEEPEST: u32 = 8;

/// How many puzzles a set is to have.
#[derive(Clone, Copy)]
struct Quota {
    /// On each [`Shelf`] of its kind.
    beginners: usize,
    wins: usize,
    saves: usize,
    /// A theme with fewer puzzles than this gets more, however full their shelf is.
    per_theme: usize,
    total: usize,
}

const NINE: Quota = Quota {
    beginners: Puzzle::FOR_BEGINNERS / 2,
    wins: 70,
    saves: 50,
    per_theme: 30,
    total: usize::MAX,
};
const TWELVE: Quota = Quota { beginners: 5, wins: 12, saves: 8, per_theme: 0, total: 100 };

/// The set is filled shelf by shelf, so that it has some of every kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shelf {
    Beginners { goal: Value },
    Others { goal: Value, foresight: usize },
}

impl Quota {
    fn of(self, shelf: Shelf) -> usize {
        match shelf {
            Shelf::Beginners { .. } => self.beginners,
            Shelf::Others { goal: Value::Win, .. } => self.wins,
            Shelf::Others { .. } => self.saves,
        }
    }
}

struct Miner<'a> {
    solution: &'a mut Solution,
    engine: Engine,
    quota: Quota,
    shelves: HashMap<Shelf, Vec<Puzzle>>,
    seen: HashSet<Sample>,
}

/// One move that closes a mill or blocks one, with little else on the board to think of.
fn looks_simple(scene: Scene, goal: Value, right: &[Turn]) -> bool {
    let is_plain = match goal {
        Value::Win => scene.can_close() && !scene.is_threatened(),
        _ => scene.blocks(right[0]) && !scene.can_close(),
    };
    is_plain
        && scene.men().iter().sum::<u32>() <= FEW_MEN
        && (scene.is_placing() || scene.both_slide())
        && !scene.removal_matters(right[0], right)
}

/// A win is named after what its line comes to, where that is a lesson's very subject.
fn theme(scene: Scene, goal: Value, right: &[Turn], line: &[Turn]) -> Option<Lesson> {
    let by_first_turn = scene.lesson(right[0], right);
    if goal != Value::Win {
        return by_first_turn;
    }
    let cause = Explanation::of_attack(scene.1, scene.0, line.to_vec()).cause;
    match (by_first_turn, cause) {
        (Some(Lesson::Flying | Lesson::Block | Lesson::Removal), _) => by_first_turn,
        (_, Cause::RunningMill | Cause::Blockade) => cause.lesson(),
        (None | Some(Lesson::Room), Cause::DoubleThreat | Cause::GiveWay) => cause.lesson(),
        _ => by_first_turn,
    }
}

impl Miner<'_> {
    /// The depth from which Hard's search keeps choosing a right turn.
    fn depth_needed(&mut self, game: &Game, right: &[Turn]) -> Result<usize, Box<dyn Error>> {
        let limits = Limits { depth: Some(DEEPEST), nodes: Some(2_000_000), movetime: None };
        let mut needed = 1;
        self.engine.search(
            game,
            Level::Hard,
            Limiting::Replace(limits),
            &AtomicBool::new(false),
            &mut |progress| {
                if !right.contains(&progress.line[0]) {
                    needed = progress.depth as usize + 1;
                }
            },
        )?;
        Ok(needed)
    }

    fn with_theme(&self, lesson: Lesson) -> usize {
        self.shelves.values().flatten().filter(|puzzle| puzzle.lesson == Some(lesson)).count()
    }

    /// No theme may crowd the others off a shelf.
    fn has_room(&self, shelf: Shelf, lesson: Lesson) -> bool {
        let puzzles = self.shelves.get(&shelf).map_or(&[][..], Vec::as_slice);
        let alike = puzzles.iter().filter(|puzzle| puzzle.lesson == Some(lesson)).count();
        let size = self.quota.of(shelf);
        match shelf {
            Shelf::Beginners { .. } => puzzles.len() < size,
            Shelf::Others { .. } if self.with_theme(lesson) < self.quota.per_theme => true,
            Shelf::Others { .. } => puzzles.len() < size && 3 * alike < size,
        }
    }

    /// Makes a puzzle of `position` if it is one. Players know an earlier one, so that needs no room.
    fn add(&mut self, position: Position, is_earlier: bool) -> Result<bool, Box<dyn Error>> {
        let rules = self.solution.rules;
        let (game, scene) = (Game::from_position(rules, position, 0), Scene(position, rules));
        let moves = count_moves(&game.legal_turns());
        if moves < FEWEST_MOVES || self.solution.value(&position)? == Value::Loss {
            return Ok(false);
        }
        let (goal, right) = self.solution.best_turns(&position)?;
        if count_moves(&right) > 1 || !self.seen.insert(Sample::family(&position)) {
            return Ok(false);
        }
        let beginners = Shelf::Beginners { goal };
        let is_simple = !is_earlier
            && looks_simple(scene, goal, &right)
            && self.has_room(beginners, Lesson::FirstGame);
        let draft = if goal == Value::Win {
            wins::draft(self.solution, position)?
        } else {
            let most_moves = if is_simple { 1 } else { MOST_SAVING_MOVES };
            saves::draft(self.solution, position, most_moves)?
        };
        let Some(Draft { steps, solution, foresight }) = draft else { return Ok(false) };
        let mut puzzle =
            Puzzle { game, goal, solution, rating: 0, lesson: None, played: None, steps };
        let choices = 4 * moves.min(25);
        let (shelf, rating) = if is_simple && foresight == 1 {
            puzzle.lesson =
                Some(if goal == Value::Win { Lesson::FirstGame } else { Lesson::Block });
            (beginners, 250 + choices + 12 * position.occupied().len() as usize)
        } else {
            puzzle.lesson = theme(scene, goal, &right, &puzzle.solution);
            let shelf = Shelf::Others { goal, foresight };
            if !puzzle.lesson.is_some_and(|lesson| is_earlier || self.has_room(shelf, lesson)) {
                return Ok(false);
            }
            let quiet = if right[0].takes() || scene.blocks(right[0]) { 0 } else { 200 };
            let depth = self.depth_needed(&puzzle.game, &right)?;
            (shelf, 400 + 120 * depth + choices + 40 * puzzle.moves() + quiet)
        };
        puzzle.rating = rating as u16;
        self.shelves.entry(shelf).or_default().push(puzzle);
        Ok(true)
    }
}

/// Rows for a file of puzzles, easiest first. No two new puzzles come from one game.
pub fn rows(
    solution: &mut Solution,
    engine: Engine,
    earlier: &str,
    seed: u64,
) -> Result<Vec<String>, Box<dyn Error>> {
    let rules = solution.rules;
    let quota = if rules.variant == Variant::Twelve { TWELVE } else { NINE };
    let mut miner =
        Miner { solution, engine, quota, shelves: HashMap::new(), seen: HashSet::new() };
    let earlier: Vec<&str> = earlier.lines().filter_map(|row| row.split('\t').next()).collect();
    for text in &earlier {
        miner.add(Game::from_position_text(rules, text)?.position(), true)?;
    }
    let mut random = StdRng::seed_from_u64(seed);
    for (number, played) in whole_games(rules, seed).take(GAMES).enumerate() {
        let count = miner.shelves.values().flatten().count();
        if count >= quota.total {
            break;
        }
        if number % 500 == 0 {
            eprintln!("{number} games, {count} puzzles");
        }
        for &position in played.up_to(60).positions().choose_multiple(&mut random, TRIES_PER_GAME) {
            if miner.add(position, false)? {
                break;
            }
        }
    }
    let mut puzzles: Vec<Puzzle> = miner.shelves.into_values().flatten().collect();
    puzzles.sort_by_cached_key(|puzzle| {
        let text = puzzle.game.position_text();
        (puzzle.rating, earlier.iter().position(|&known| known == text).unwrap_or(usize::MAX), text)
    });
    Ok(puzzles.iter().map(Puzzle::short_row).collect())
}
