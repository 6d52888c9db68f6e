//! A player that is one of this program's own levels.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, Level, Limits, PlayError};
use merels_rules::{Game, Rules, Turn};

use super::player::{Fault, Player};
use crate::values;

pub struct Computer {
    engine: Engine,
    level: Level,
    limits: Limits,
}

impl Computer {
    pub fn start(
        level: Level,
        limits: Limits,
        solution: Option<&Path>,
        rules: Rules,
    ) -> Result<Self, Fault> {
        let tables = values::tables(solution).map_err(|error| format!("cannot play: {error}"))?;
        if !Level::offered(rules, &tables).contains(&level) {
            return Err(format!("cannot play: {}", PlayError::NotSolved));
        }
        let mut engine = Engine::new(0);
        *engine.tables_mut() = tables;
        Ok(Self { engine, level, limits })
    }
}

impl Player for Computer {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.engine.reseed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Turn, Fault> {
        let stop = AtomicBool::new(false);
        let turn = self.engine.search(game, self.level, self.limits, &stop, &mut |_| {});
        turn.map_err(|error| format!("cannot play: {error}"))?
            .ok_or_else(|| "found no turn".to_owned())
    }
}
