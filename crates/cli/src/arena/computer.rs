//! A player that is one of this program's own levels or ratings.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, EngineError, Limits, offered_levels};
use merels_records::variant_title;
use merels_rules::{Game, Rules, Turn};
use merels_tables::Solved;

use super::player::{Fault, Player};
use crate::skill::Skill;
use crate::values;

pub struct Computer {
    engine: Engine,
    skill: Skill,
    limits: Limits,
}

impl Computer {
    pub fn start(
        skill: Skill,
        limits: Limits,
        has_time_cap: bool,
        solution: Option<&Path>,
        rules: Rules,
    ) -> Result<Self, Fault> {
        let tables = values::tables(solution).map_err(|error| format!("cannot play: {error}"))?;
        let offered = offered_levels(tables.are_complete_for(rules));
        if matches!(skill, Skill::Level(level) if !offered.contains(&level)) {
            return Err(match Solved::of(rules) {
                Some(game) => format!(
                    "needs the complete solution of {}: give its folder with --solution",
                    variant_title(game.rules().variant)
                ),
                None => format!("cannot play: {}", EngineError::NotSolved),
            });
        }
        let mut engine = Engine::new(0);
        if !has_time_cap {
            engine = engine.without_time_cap();
        }
        *engine.tables_mut() = tables;
        Ok(Self { engine, skill, limits })
    }
}

impl Player for Computer {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.engine.reseed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Turn, Fault> {
        let stop = AtomicBool::new(false);
        let turn = self.skill.search(&mut self.engine, game, self.limits, &stop, &mut |_| {});
        turn.map_err(|error| format!("cannot play: {error}"))?
            .ok_or_else(|| "found no turn".to_owned())
    }
}
