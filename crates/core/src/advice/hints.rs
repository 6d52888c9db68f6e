//! Hints and the values of turns, as an analyst finds them.

use merels_engine::{Analyst, Appraisal, EngineError, Level, best_turn};
use merels_rules::{Game, Turn};
use merels_study::{Purpose, value_in_reach};
use merels_tables::{SolutionTrouble, Value};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::view::points::Proposal;

/// For all of a position's turns together.
const VALUES_NODES: u64 = 800_000;

/// For the player who would make the turn.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurnValue {
    turn: Proposal,
    value: Value,
    exact: bool,
}

impl From<EngineError> for Refusal {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::NotSolved => Self::Solution(SolutionTrouble::NotSolved),
            EngineError::Stopped => Self::Stopped,
            EngineError::Table(error) => Self::Solution(error.into()),
        }
    }
}

/// A good turn, which completes `open_mill` if there is one.
pub(crate) fn hint(
    analyst: &mut Analyst,
    game: &Game,
    open_mill: Option<Turn>,
) -> Result<Proposal, Refusal> {
    let (rules, position) = (game.rules(), game.position());
    let turn = match open_mill {
        Some(mill) => best_removal(analyst, game, mill)?,
        // Master would set traps. It is asked only where the draw rules come into it.
        None if game.quiet_turns() == 0 => {
            analyst.appraise(rules, position, VALUES_NODES / 2)?.line.first().copied()
        }
        None if analyst.tables().are_complete_for(rules) => {
            analyst.choose(game, Level::Perfect.into())?
        }
        None => analyst.choose(game, Level::Master.into())?,
    };
    let turn = turn.ok_or(Refusal::Stale)?;
    let (mut after, tables) = (game.clone(), analyst.tables());
    after.play(turn)?;
    let entry = tables.probe(rules, &after.position()).ok().flatten();
    let kept = entry.map(|entry| value_in_reach(tables, &after, entry.value).reversed());
    let purpose = Purpose::of(rules, &position, turn, kept);
    Ok(Proposal::with_purpose(rules.board(), turn, purpose))
}

fn best_removal(analyst: &mut Analyst, game: &Game, mill: Turn) -> Result<Option<Turn>, Refusal> {
    let mut turns = game.legal_turns();
    turns.retain(|turn| game.position().can_complete(game.rules(), mill, *turn));
    let nodes_each = VALUES_NODES / turns.len().max(1) as u64;
    let replies = analyst.appraise_turns(game.rules(), game.position(), &turns, nodes_each)?;
    Ok(best_turn(&replies).map(|&(turn, _)| turn))
}

/// Each of the game's `turns`, with the appraisal of the position after it.
pub(crate) fn appraise_each(
    analyst: &mut Analyst,
    game: &Game,
    turns: &[Turn],
) -> Result<Vec<(Turn, Appraisal)>, Refusal> {
    // It goes by all the legal turns, so that a turn gets one value however it is asked for.
    let nodes_each = VALUES_NODES / game.legal_turns().len().max(8) as u64;
    Ok(analyst.appraise_turns(game.rules(), game.position(), turns, nodes_each)?)
}

pub(crate) fn turn_values(analyst: &mut Analyst, game: &Game) -> Result<Vec<TurnValue>, Refusal> {
    let replies = appraise_each(analyst, game, &game.legal_turns())?;
    let values = replies.into_iter().map(|(turn, reply)| TurnValue {
        turn: Proposal::new(game, turn),
        value: reply.value.reversed(),
        exact: reply.exact,
    });
    Ok(values.collect())
}
