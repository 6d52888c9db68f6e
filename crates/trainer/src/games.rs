//! Games like those of ordinary players, and their exact values.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, Level, Limiting, Limits};
use merels_rules::{Game, Position, Rules, Turn};
use merels_study::Purpose;
use merels_tables::{Solved, TableError, Tables, Value};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

/// Two players of random, modest strength play a game to its end.
fn play(rules: Rules, seed: u64) -> Game {
    let mut random = StdRng::seed_from_u64(seed);
    let (mut engine, mut game) = (Engine::new(random.random()), Game::new(rules));
    let depth = [1, 2, 2, 3].choose(&mut random).copied();
    let limits = Limiting::Replace(Limits { depth, ..Limits::default() });
    let random_opening = random.random_range(2..=8);
    loop {
        let turn = if game.turns().len() < random_opening || random.random_bool(0.06) {
            game.legal_turns().choose(&mut random).copied()
        } else {
            engine
                .search(&game, Level::Hard, limits, &AtomicBool::new(false), &mut |_| {})
                .ok()
                .flatten()
        };
        if turn.is_none_or(|turn| game.play(turn).is_err()) {
            return game;
        }
    }
}

/// Endless whole games. Training never sees them: its games are a network's.
pub fn whole_games(rules: Rules, seed: u64) -> impl Iterator<Item = Game> {
    (1 << 63 | seed << 32..).map(move |seed| play(rules, seed))
}

pub struct Solution {
    pub tables: Tables,
    pub rules: Rules,
}

impl Solution {
    pub fn open(game: Solved, folder: &Path) -> Result<Self, TableError> {
        Ok(Self { tables: Tables::with_solution_of(game, folder)?, rules: game.rules() })
    }

    pub fn value(&mut self, position: &Position) -> Result<Value, TableError> {
        let entry = self.tables.probe(self.rules, position)?;
        Ok(entry.expect("a complete solution has every position").value)
    }

    /// The position's value, and the turns that keep it.
    pub fn best_turns(&mut self, position: &Position) -> Result<(Value, Vec<Turn>), TableError> {
        let (value, mut keeping) = (self.value(position)?, Vec::new());
        for turn in position.turns(self.rules) {
            if self.value(&position.after(self.rules, turn))? == value.reversed() {
                keeping.push(turn);
            }
        }
        Ok((value, keeping))
    }

    /// The turns that keep the value, with those whose point is plainest first.
    pub fn plainest_turns(&mut self, position: &Position) -> Result<Vec<Turn>, TableError> {
        let (_, mut turns) = self.best_turns(position)?;
        turns.sort_by_key(|&turn| match Purpose::seen(self.rules, position, turn) {
            Some(Purpose::Wins) => 0,
            Some(Purpose::Closes { .. }) => 1,
            Some(Purpose::Blocks { .. } | Purpose::TwoThreats) => 2,
            Some(_) => 3,
            None => 4,
        });
        Ok(turns)
    }
}

/// The moves among `turns`, which come in the rules' order: a mill is one, whatever it takes.
pub fn count_moves(turns: &[Turn]) -> usize {
    turns.chunk_by(|a, b| a.step == b.step).count()
}

/// Rows of a decisive game's turns, and a letter for the value after each, to tune the review on.
pub fn rows(solution: &mut Solution, count: usize, seed: u64) -> Result<Vec<String>, TableError> {
    let decisive = whole_games(solution.rules, seed)
        .filter(|game| game.outcome().is_some_and(|end| end.winner.is_some()));
    let row = |game: Game| {
        let letters = game.positions()[1..]
            .iter()
            .map(|position| Ok(&solution.value(position)?.reversed().name()[..1]));
        Ok(format!(
            "{}\t{}",
            game.rules().board().turns_text(game.turns()),
            letters.collect::<Result<String, TableError>>()?
        ))
    };
    decisive.take(count).map(row).collect()
}
