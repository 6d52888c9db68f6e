//! How games end, and what that is for each player.

use merels_records::{Record, is_lost_on_time};
use merels_rules::{Game, Outcome, Reason, Side, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EndReason {
    Time,
    #[serde(untagged)]
    Rules(Reason),
}

/// An `Outcome`, or a loss on time, which the rules know nothing of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameEnd {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: EndReason,
}

impl From<Outcome> for GameEnd {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        Self { winner, reason: EndReason::Rules(reason) }
    }
}

impl GameEnd {
    pub fn of_record(record: &Record) -> Option<Self> {
        let outcome = record.outcome()?;
        let is_on_time = outcome.reason == Reason::Resignation && is_lost_on_time(record);
        let end = Self::from(outcome);
        Some(if is_on_time { Self { reason: EndReason::Time, ..end } } else { end })
    }

    pub fn is_on_time(self) -> bool {
        self.reason == EndReason::Time
    }

    /// To the rules, a loss on time is like a resignation: the board does not show it.
    pub fn by_the_rules(self) -> Outcome {
        let reason = match self.reason {
            EndReason::Time => Reason::Resignation,
            EndReason::Rules(reason) => reason,
        };
        Outcome { winner: self.winner, reason }
    }
}

pub(crate) fn result_for(side: Side, outcome: GameEnd) -> Value {
    match outcome.winner {
        None => Value::Draw,
        Some(winner) if winner == side => Value::Win,
        Some(_) => Value::Loss,
    }
}

/// Each legal turn that would end the game, with how.
pub(crate) fn ending_turns(game: &Game) -> Vec<(Turn, Outcome)> {
    let mut trial = game.clone();
    let ending = |turn| {
        trial.play(turn).ok()?;
        let outcome = trial.outcome();
        trial.undo();
        Some((turn, outcome?))
    };
    game.legal_turns().into_iter().filter_map(ending).collect()
}
