//! When the computer takes a draw, when it gives a game up, and when a game is plainly lost.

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
/// The same for a game that is left. It is less, since nobody is going to play that one out.
const LOST_SCORE: i32 = 200;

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
    // With diagonals, Black may be lost before the first move, as in Twelve and Morabaraba. That
    // alone must not earn a player a draw.
    let may_have_begun_lost = game.rules().board() == Variant::Twelve.board()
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

/// What a short search makes of the game for the opponent of `loser`, if that is plainly a win.
fn plain_win_against(
    analyst: &mut Analyst,
    game: &Game,
    loser: Side,
    least_score: i32,
) -> Option<Score> {
    let position = game.position();
    let flies = position.phase(game.rules(), loser) == Phase::Flying;
    let is_far_behind = position.men_left(loser.opponent())
        >= position.men_left(loser) + HOPELESS_LEAD + u32::from(flies);
    let score = match (analyst.glance(game)?, position.to_move() == loser) {
        (score, false) => score,
        (Score::WinIn(turns), true) => Score::LossIn(turns),
        (Score::LossIn(turns), true) => Score::WinIn(turns),
        (Score::Estimate(score), true) => Score::Estimate(-score),
    };
    let is_plain = match score {
        Score::WinIn(_) => true,
        Score::Estimate(score) => is_far_behind && score >= least_score,
        Score::LossIn(_) => false,
    };
    is_plain.then_some(score)
}

/// It asks no table, so every device judges alike, and a player could have seen it too.
pub(crate) fn is_lost(analyst: &mut Analyst, game: &Game, side: Side) -> bool {
    plain_win_against(analyst, game, side, LOST_SCORE).is_some()
}

/// Whether the side that has just moved is so plainly lost that a person would resign.
pub(crate) fn is_hopeless(analyst: &mut Analyst, game: &Game) -> bool {
    let loser = game.position().to_move().opponent();
    game.outcome().is_none()
        && game.position().hand(loser) == 0
        // The last turn is the winner's to enjoy.
        && plain_win_against(analyst, game, loser, HOPELESS_SCORE).is_some_and(|win| win != Score::WinIn(1))
}
