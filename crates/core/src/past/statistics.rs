//! Statistics, always derived from the past games.

use std::collections::BTreeMap;

use merels_engine::Level;
use merels_rules::{Phase, Side, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::result_for;
use crate::past::game::PastGame;

const RECENT_GAMES: usize = 30;

/// Which games to count. A field that is left out matches every game.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
pub struct StatisticsFilter {
    variant: Option<Variant>,
    level: Option<Level>,
    side: Option<Side>,
    /// Counts the games with an undo or with help instead of those without.
    assisted: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Streak {
    result: Value,
    length: u32,
}

/// The player's results against the computer, in the games that a filter matches.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    total: Tally,
    by_variant: BTreeMap<Variant, Tally>,
    by_level: BTreeMap<Level, Tally>,
    by_side: BTreeMap<Side, Tally>,
    /// Reviewed games, by the phase of the turn that decided them.
    by_deciding_phase: BTreeMap<Phase, Tally>,
    current_streak: Option<Streak>,
    best_winning_streak: u32,
    /// The latest results, oldest first.
    recent: Vec<Value>,
    /// Games between two people, as White's results. The level and side filters do not apply.
    two_people: Tally,
    /// Games that match but for the `assisted` filter.
    counted_apart: u32,
}

impl Tally {
    fn add(&mut self, result: Value) {
        match result {
            Value::Win => self.wins += 1,
            Value::Draw => self.draws += 1,
            Value::Loss => self.losses += 1,
        }
    }
}

impl StatisticsFilter {
    fn matches_but_for_help(&self, game: &PastGame) -> bool {
        fn allows<T: PartialEq>(wanted: Option<T>, actual: Option<T>) -> bool {
            wanted.is_none() || actual.is_none() || wanted == actual
        }
        allows(self.variant, Some(game.rules.variant))
            && allows(self.level, game.level)
            && allows(self.side, game.player)
    }
}

impl Statistics {
    /// Counts `games`, which come oldest first.
    pub(crate) fn new(games: impl Iterator<Item = PastGame>, filter: StatisticsFilter) -> Self {
        let mut statistics = Self::default();
        for game in games.filter(|game| filter.matches_but_for_help(game)) {
            let Some(outcome) = game.counted_outcome() else { continue };
            if game.is_assisted() != filter.assisted {
                statistics.counted_apart += 1;
            } else if let (Some(level), Some(side)) = (game.level, game.player) {
                let result = result_for(side, outcome);
                statistics.by_variant.entry(game.rules.variant).or_default().add(result);
                statistics.by_level.entry(level).or_default().add(result);
                statistics.by_side.entry(side).or_default().add(result);
                if let Some(phase) = game.decided_in {
                    statistics.by_deciding_phase.entry(phase).or_default().add(result);
                }
                statistics.add_to_total(result);
            } else {
                statistics.two_people.add(result_for(Side::White, outcome));
            }
        }
        statistics.recent.drain(..statistics.recent.len().saturating_sub(RECENT_GAMES));
        statistics
    }

    fn add_to_total(&mut self, result: Value) {
        self.total.add(result);
        self.recent.push(result);
        let continued = self.current_streak.take().filter(|streak| streak.result == result);
        let length = continued.map_or(1, |streak| streak.length + 1);
        self.current_streak = Some(Streak { result, length });
        if result == Value::Win {
            self.best_winning_streak = self.best_winning_streak.max(length);
        }
    }
}
