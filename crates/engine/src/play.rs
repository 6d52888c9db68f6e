//! Chooses a turn at a given strength.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Turn};
use merels_tables::Tables;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use web_time::Instant;

use crate::error::EngineError;
use crate::search::alpha_beta::{Guide, Search};
use crate::search::limits::{Budget, Limiting, Limits};
use crate::search::root::{self, SearchProgress};
use crate::search::shortlist::{self, Shortlist, Task};
use crate::searcher::Searcher;
use crate::strength::level::Level;
use crate::strength::manner::Manner;
use crate::strength::setting::{Approach, Strength};

/// How often Easy notices that it can close a mill.
const EASY_SEES_MILL: f64 = 0.55;

impl Searcher {
    /// Only Perfect consults `exact`.
    pub fn play(
        &mut self,
        exact: &mut Tables,
        game: &Game,
        strength: Strength,
        limiting: Limiting,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&SearchProgress),
    ) -> Result<Option<Turn>, EngineError> {
        // One draw for each call, so later turns do not depend on how much chance this one uses.
        let mut random = StdRng::seed_from_u64(self.random.random());
        let mut turns = game.legal_turns();
        if turns.is_empty() {
            return Ok(None);
        }
        let level = match strength.approach(game.rules().variant, &mut random) {
            Approach::Level(level) => level,
            Approach::Height(height) => {
                let (Limiting::Cap(caps) | Limiting::Replace(caps)) = limiting;
                let manner = Manner::in_game(height, game);
                return Ok(Some(self.play_in(manner, game, caps, stop, &mut random, report)));
            }
        };
        let as_in_the_app = matches!(limiting, Limiting::Cap(_));
        if as_in_the_app && level == Level::Easy {
            keep_what_easy_sees(game, &mut turns, &mut random);
        }
        let started = Instant::now();
        let style = level.style(game.rules());
        let plays_on = level == Level::Master
            && style.uses_network
            && self.is_level_near_quiet_limit(game, stop);
        let mut tables = match level {
            Level::Perfect if exact.are_complete_for(game.rules()) => Some(exact),
            Level::Perfect => return Err(EngineError::NotSolved),
            Level::Master => Some(&mut self.shipped),
            _ => None,
        };
        let known =
            tables.as_mut().map_or(Ok(None), |tables| shortlist::from_tables(tables, game))?;
        let Shortlist { turns, task } = known.unwrap_or_else(|| {
            match self.networks.under(game.rules()).filter(|_| level == Level::Master) {
                Some(network) => Shortlist::with_likely_traps(game, network.layers()),
                None => Shortlist::new(turns, Task::Everything),
            }
        });
        let mut limits = match limiting {
            Limiting::Cap(caps) => level.limits(game, task, self.time_cap).capped_by(caps),
            Limiting::Replace(limits) => limits,
        };
        let is_forced = level >= Level::Expert && turns.len() == 1;
        if is_forced && (as_in_the_app || limits.depth.is_none()) {
            limits.depth = Some(1);
        }
        let guide = tables.and_then(|tables| match task {
            Task::Everything => style.uses_network.then_some(Guide::Endings(tables)),
            Task::ChooseAmongEquals => None,
            Task::SeekRemoval => Some(Guide::EveryRemoval(tables)),
        });
        self.transpositions.reset(limits);
        let budget = Budget::new(started, limits, stop);
        let mut search =
            Search::new(game, style, &mut self.transpositions, &self.networks, guide, budget);
        if plays_on && task == Task::Everything {
            search.ignore_quiet_limit();
        }
        let candidates = root::candidates(game, turns, style, &mut random);
        Ok(Some(root::deepen(&mut search, game, candidates, limits.deepest(), report)))
    }

    fn play_in(
        &mut self,
        manner: Manner,
        game: &Game,
        caps: Limits,
        stop: &AtomicBool,
        random: &mut StdRng,
        report: &mut dyn FnMut(&SearchProgress),
    ) -> Turn {
        let style = manner.style(game, random);
        let own = Limits { depth: Some(style.depth.into()), nodes: None, movetime: self.time_cap };
        let limits = own.capped_by(caps);
        self.transpositions.reset(limits);
        let budget = Budget::new(Instant::now(), limits, stop);
        let mut search =
            Search::new(game, style, &mut self.transpositions, &self.networks, None, budget);
        let candidates = root::candidates(game, manner.turns(game, random), style, random);
        root::deepen(&mut search, game, candidates, limits.deepest(), report)
    }
}

/// Narrows the turns to the mills, if Easy notices any, or else to one move picked at random.
fn keep_what_easy_sees(game: &Game, turns: &mut Vec<Turn>, random: &mut StdRng) {
    let wins_a_man = |turn: &Turn| game.position().wins_a_man(game.rules(), *turn);
    if turns.iter().any(wins_a_man) && random.random_bool(EASY_SEES_MILL) {
        turns.retain(wins_a_man);
        return;
    }
    // A mill is one move, however many men it could take.
    let mut moves: Vec<_> = turns.iter().map(|turn| turn.step).collect();
    moves.dedup();
    let picked = moves.choose(random);
    turns.retain(|turn| picked == Some(&turn.step));
}
