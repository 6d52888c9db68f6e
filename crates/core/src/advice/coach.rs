//! The coach's check of a turn.

use merels_engine::{Analyst, best_turn};
use merels_rules::{Game, Outcome, Turn};
use merels_study::{Critic, Explanation, after_passing, value_in_reach};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::{ending_turns, result_for};
use crate::refusal::Refusal;
use crate::view::explanation::ExplanationView;
use crate::view::points::Proposal;

const NODES: u64 = 200_000;
/// By how much an estimate must fall for the coach to speak. From a level draw to a loss is 1.
const CLEAR_FALL: f32 = 0.6;
/// More would crowd the board.
const MOST_THREATS: usize = 2;

/// The coach's objection to a turn.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Warning {
    /// The value before the turn.
    was: Value,
    exact: bool,
    /// The turn makes that value worse. Otherwise only its reason or its end is held against it.
    falls: bool,
    /// The reason that a review gives, if one is proved.
    why: Option<Box<ExplanationView>>,
    /// The computer's answer, if there is no such reason.
    reply: Option<Proposal>,
    /// The attacks that this answer then threatens.
    threats: Vec<ExplanationView>,
    /// How the game ends with the reply or, if there is none, with the turn itself.
    ends: Option<Outcome>,
}

/// An end of the game that a turn brings about, or leaves to the opponent's next.
struct NearEnd {
    outcome: Outcome,
    reply: Option<Turn>,
    /// For the player who made the turn.
    result: Value,
}

impl NearEnd {
    /// The worst for whoever plays `turn`.
    fn after(game: &Game, turn: Turn) -> Option<Self> {
        let mover = game.position().to_move();
        let end =
            |outcome: Outcome, reply| Self { outcome, reply, result: result_for(mover, outcome) };
        let mut game = game.clone();
        game.play(turn).ok()?;
        if let Some(outcome) = game.outcome() {
            return Some(end(outcome, None));
        }
        let ends = ending_turns(&game).into_iter();
        ends.map(|(reply, outcome)| end(outcome, Some(reply))).min_by_key(|end| end.result)
    }
}

/// Checks the last turn of `game`.
pub(crate) fn warning(analyst: &mut Analyst, game: &Game) -> Result<Option<Warning>, Refusal> {
    let Some(&played) = game.turns().last() else { return Ok(None) };
    let before = game.up_to(game.turns().len() - 1);
    let after = analyst.appraise(game.rules(), game.position(), NODES)?;
    // An opponent who is winning will not take a draw.
    let is_unwanted = |end: &NearEnd| {
        end.result == Value::Draw && end.reply.is_some() && after.value == Value::Win
    };
    if let Some(end) = NearEnd::after(&before, played).filter(|end| !is_unwanted(end))
        && let Some((was, exact)) = value_missed(analyst, &before, end.result)?
    {
        let (reply, ends) = (end.reply.map(|reply| bare(game, reply)), Some(end.outcome));
        return Ok(Some(Warning {
            was,
            exact,
            falls: end.result < was,
            why: None,
            reply,
            threats: Vec::new(),
            ends,
        }));
    }
    if game.outcome().is_some() {
        return Ok(None);
    }
    let best = analyst.appraise(game.rules(), before.position(), NODES)?;
    let (exact, preferred) = (best.exact && after.exact, best.line.first().copied());
    let fall = best.advantage + after.advantage;
    let is_clear = exact || (preferred != Some(played) && fall >= CLEAR_FALL);
    let was = value_in_reach(analyst.tables(), &before, best.value);
    let became = value_in_reach(analyst.tables(), game, after.value).reversed();
    let falls = is_clear && became < was;
    let values = [if falls { was } else { became }, became];
    let critic = Critic { game: &before, played, preferred, values, nodes: NODES };
    let why = critic.objection(analyst)?.map(|found| {
        let start = if found.cause.is_missed_chance() { &before } else { game };
        Box::new(ExplanationView::new(start, &found))
    });
    if !falls && why.is_none() {
        return Ok(None);
    }
    let reply = after.line.first().copied().filter(|_| why.is_none());
    let threats = reply.map(|reply| attacks_threatened(game, reply)).unwrap_or_default();
    let reply = reply.map(|reply| bare(game, reply));
    Ok(Some(Warning { was, exact, falls, why, reply, threats, ends: None }))
}

/// A single open mill is left out, since it is simply blocked.
fn attacks_threatened(game: &Game, reply: Turn) -> Vec<ExplanationView> {
    let (rules, position) = (game.rules(), game.position().after(game.rules(), reply));
    let Some(start) = after_passing(rules, &position) else { return Vec::new() };
    let start = Game::from_position(rules, start, 0);
    let attacks = Explanation::of_threats(rules, &position).take_while(|found| found.moves() > 1);
    attacks.take(MOST_THREATS).map(|found| ExplanationView::new(&start, &found)).collect()
}

/// The mill that a reply happens to block is not why the turn was wrong, so it is left out.
fn bare(game: &Game, reply: Turn) -> Proposal {
    Proposal::with_purpose(game.rules().board(), reply, None)
}

/// What the mover had in place of an early `result`, and whether that is certain. Values ignore
/// the draw rules, so only turns that do not run into one are asked.
fn value_missed(
    analyst: &mut Analyst,
    game: &Game,
    result: Value,
) -> Result<Option<(Value, bool)>, Refusal> {
    let mut others = game.legal_turns();
    others.retain(|&turn| NearEnd::after(game, turn).is_none_or(|end| end.result > result));
    if result == Value::Win || others.is_empty() {
        return Ok(None);
    }
    let nodes_each = 2 * NODES / others.len() as u64;
    let replies = analyst.appraise_turns(game.rules(), game.position(), &others, nodes_each)?;
    let best = best_turn(&replies).map(|(_, reply)| (reply.value.reversed(), reply.exact));
    // Even in a lost game it is better to play on, since the opponent may yet go wrong.
    Ok(best.filter(|&(value, _)| value > result || result == Value::Loss))
}
