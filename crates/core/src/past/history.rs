//! The list of past games, a page at a time.

use merels_engine::Level;
use merels_rules::{Outcome, Side, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::result_for;
use crate::past::game::PastGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Opponent {
    Person,
    #[serde(untagged)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Unfinished,
    /// For the player, or for White of two people.
    #[serde(untagged)]
    Finished(Value),
}

/// A field that is left out matches every game.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct HistoryFilter {
    variant: Option<Variant>,
    opponent: Option<Opponent>,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HistoryRow {
    id: String,
    /// Milliseconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    ended_at: u64,
    variant: Variant,
    level: Option<Level>,
    player: Option<Side>,
    ending: Ending,
    outcome: Option<Outcome>,
    turns: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryPage {
    /// All the games, and those that the filter matches.
    kept: usize,
    matching: usize,
    rows: Vec<HistoryRow>,
}

impl HistoryRow {
    pub fn new(game: PastGame) -> Self {
        let result = |outcome| result_for(game.player.unwrap_or(Side::White), outcome);
        Self {
            ended_at: game.ended_at,
            variant: game.rules.variant,
            level: game.level,
            player: game.player,
            ending: game.outcome.map(result).map_or(Ending::Unfinished, Ending::Finished),
            outcome: game.outcome,
            turns: game.turns.split_whitespace().count(),
            id: game.id,
        }
    }
}

impl HistoryFilter {
    fn matches(self, row: &HistoryRow) -> bool {
        self.variant.is_none_or(|variant| variant == row.variant)
            && self.opponent.is_none_or(|opponent| {
                opponent == row.level.map_or(Opponent::Person, Opponent::Computer)
            })
            && self.ending.is_none_or(|ending| ending == row.ending)
    }

    pub(crate) fn page(self, all: &[HistoryRow], skip: usize, count: usize) -> HistoryPage {
        let matching = all.iter().filter(|row| self.matches(row));
        HistoryPage {
            kept: all.len(),
            matching: matching.clone().count(),
            rows: matching.skip(skip).take(count).cloned().collect(),
        }
    }
}
