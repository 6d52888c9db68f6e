//! An engine at work on one job, with the tables and the stop flag that the job was given.

use std::sync::atomic::{AtomicBool, Ordering};

use merels_rules::{Game, Position, Rules, Turn};
use merels_tables::Tables;

use crate::appraisal::Appraisal;
use crate::engine::Engine;
use crate::error::EngineError;
use crate::search::limits::Limiting;
use crate::search::root::SearchProgress;
use crate::search::score::Score;
use crate::searcher::Searcher;
use crate::strength::level::Level;
use crate::strength::setting::Strength;

/// Of what [`Analyst::appraise_turns`] gives, the turn that leaves the opponent worst off.
pub fn best_turn(appraised: &[(Turn, Appraisal)]) -> Option<&(Turn, Appraisal)> {
    appraised.iter().min_by(|a, b| a.1.advantage.total_cmp(&b.1.advantage))
}

pub struct Analyst<'a> {
    searcher: &'a mut Searcher,
    exact: &'a mut Tables,
    stop: &'a AtomicBool,
}

impl<'a> Analyst<'a> {
    /// With no `solution`, the engine's own tables serve.
    pub fn new(
        engine: &'a mut Engine,
        solution: Option<&'a mut Tables>,
        stop: &'a AtomicBool,
    ) -> Self {
        let Engine { searcher, exact } = engine;
        Self { searcher, exact: solution.unwrap_or(exact), stop }
    }

    /// The best tables at hand.
    pub fn tables(&mut self) -> &mut Tables {
        self.exact
    }

    /// As [`Engine::choose`]. Only Perfect consults the solution.
    ///
    /// # Errors
    ///
    /// Only at Perfect: if the tables are not complete for the game's rules, or one is damaged.
    pub fn choose(&mut self, game: &Game, strength: Strength) -> Result<Option<Turn>, EngineError> {
        self.searcher.play(self.exact, game, strength, Limiting::NONE, self.stop, &mut |_| {})
    }

    /// What Hard makes of the game, for the player to move. It needs neither tables nor network.
    pub fn glance(&mut self, game: &Game) -> Option<Score> {
        let mut score = None;
        let report = &mut |progress: &SearchProgress| score = Some(progress.score);
        self.searcher
            .play(self.exact, game, Level::Hard.into(), Limiting::NONE, self.stop, report)
            .ok()?;
        score
    }

    /// The same arguments and tables always give the same appraisal.
    ///
    /// # Errors
    ///
    /// Once the stop flag is set, or if a table is damaged.
    pub fn appraise(
        &mut self,
        rules: Rules,
        position: Position,
        nodes: u64,
    ) -> Result<Appraisal, EngineError> {
        self.check_stop()?;
        let appraisal = self.searcher.appraise(self.exact, rules, position, nodes, self.stop)?;
        // A search that was cut short must not pass for a whole one.
        self.check_stop()?;
        Ok(appraisal)
    }

    /// Each of `turns`, with the appraisal of the position after it, which is for the opponent.
    ///
    /// # Errors
    ///
    /// As [`Analyst::appraise`].
    pub fn appraise_turns(
        &mut self,
        rules: Rules,
        position: Position,
        turns: &[Turn],
        nodes_each: u64,
    ) -> Result<Vec<(Turn, Appraisal)>, EngineError> {
        let appraise =
            |&turn| Ok((turn, self.appraise(rules, position.after(rules, turn), nodes_each)?));
        turns.iter().map(appraise).collect()
    }

    fn check_stop(&self) -> Result<(), EngineError> {
        if self.stop.load(Ordering::Relaxed) { Err(EngineError::Stopped) } else { Ok(()) }
    }
}
