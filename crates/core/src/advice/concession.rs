//! When the computer takes a draw, and when it gives a game up.

use merels_engine::{Analyst, Score};
use merels_rules::{Game, Phase, Side, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

const NODES: u64 = 200_000;
/// An edge that is worth playing on for, where 1 makes a win as likely as a draw.
const REAL_CHANCES: f32 = 0.4;
/// After so many turns with no man taken, an edge has come to nothing.
const PATIENCE: u32 = 20;
/// It takes one man more to beat a player who can fly.
const HOPELESS_LEAD: u32 = 3;
/// In hundredths of a man, once the mills in the air have been closed.
const HOPELESS_SCORE: i32 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawAnswer {
    Accepted,
    /// Men are still to be placed, and the computer has not lost its way.
    TooEarly,
    PlaysOn,
}

/// The answer to an offer from the player to move.
pub(crate) fn answer_to_draw(analyst: &mut Analyst, game: &Game) -> Result<DrawAnswer, Refusal> {
    let position = game.position();
    let (person, computer) = (position.to_move(), position.to_move().opponent());
    let appraisal = analyst.appraise(game.rules(), position, NODES)?;
    let has_edge = -appraisal.advantage > REAL_CHANCES
        || position.men_left(computer) > position.men_left(person);
    let is_placing = position.hand(person) + position.hand(computer) > 0;
    // In Twelve, Black is lost before the first move. That alone must not earn a player a draw.
    let may_have_begun_lost = game.rules().variant == Variant::Twelve
        && computer == Side::Black
        && position.men_left(computer) >= position.men_left(person);
    Ok(match appraisal.value.reversed() {
        Value::Loss if !(is_placing && may_have_begun_lost) => DrawAnswer::Accepted,
        // The same words for every value, so that an offer is no free hint.
        _ if is_placing => DrawAnswer::TooEarly,
        Value::Win => DrawAnswer::PlaysOn,
        Value::Draw if has_edge && game.quiet_turns() < PATIENCE => DrawAnswer::PlaysOn,
        Value::Draw | Value::Loss => DrawAnswer::Accepted,
    })
}

/// Whether the side that has just moved is so plainly lost that a person would resign.
pub(crate) fn is_hopeless(analyst: &mut Analyst, game: &Game) -> bool {
    let position = game.position();
    let (winner, loser) = (position.to_move(), position.to_move().opponent());
    if game.outcome().is_some() || position.hand(loser) > 0 {
        return false;
    }
    let flies = position.phase(game.rules(), loser) == Phase::Flying;
    let is_far_behind =
        position.men_left(winner) >= position.men_left(loser) + HOPELESS_LEAD + u32::from(flies);
    match analyst.glance(game) {
        // The last turn is the winner's to enjoy.
        Some(Score::WinIn(turns)) => turns > 1,
        Some(Score::Estimate(score)) => is_far_behind && score >= HOPELESS_SCORE,
        _ => false,
    }
}
