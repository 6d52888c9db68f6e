//! Turns a game's turning point into a puzzle, where the answer is beyond doubt.

use merels_engine::{Analyst, Appraisal, EngineError, best_turn};
use merels_rules::{Game, Turn};
use merels_tables::Value;

use crate::puzzles::puzzle::{Answer, Puzzle, Step};
use crate::reasons::diagnosis::Depth;
use crate::review::story::Mistake;
use crate::tactics::{Attack, lead};

/// For all of a position's turns together.
const NODES: u64 = 1_500_000;
/// An estimate is very clear this far from the line between two values, which is at 1.
const CLEARLY_WON: f32 = 2.0;
const CLEARLY_NOT_WON: f32 = 0.5;

/// `mistake` must be one of `game`'s. A turn in doubt is given its benefit.
///
/// # Errors
///
/// If the analyst is stopped, or a table is damaged.
pub fn puzzle_from_mistake(
    analyst: &mut Analyst,
    game: &Game,
    mistake: &Mistake,
) -> Result<Option<Puzzle>, EngineError> {
    let (rules, position) = (game.rules(), game.positions()[mistake.index]);
    let (turns, played) = (position.turns(rules), game.turns()[mistake.index]);
    let nodes = NODES / turns.len().max(8) as u64;
    let mut replies = analyst.appraise_turns(rules, position, &turns, nodes)?;
    let Some((_, best)) = best_turn(&replies) else { return Ok(None) };
    let (mut goal, wrong_from) = match -best.advantage {
        CLEARLY_WON.. => (Value::Win, -CLEARLY_NOT_WON),
        lead if lead >= -CLEARLY_NOT_WON => (Value::Draw, CLEARLY_WON),
        _ => (Value::Loss, f32::INFINITY),
    };
    let by_value = |(turn, reply): &(Turn, Appraisal)| {
        let wrong = Answer::Wrong(reply.line.first().copied());
        (*turn, if reply.advantage >= wrong_from { wrong } else { Answer::Right })
    };
    let mut step =
        Step { position, moves_made: 0, answers: replies.iter().map(by_value).collect() };
    if step.answer_to(played) == Some(Answer::Right) {
        goal = Value::Loss;
        refute_giveaways(&mut step, game, mistake);
    } else {
        step.drop_unsound_lines(rules, |end| {
            analyst.appraise(rules, end, nodes / 2).map(|end| -end.advantage < wrong_from)
        })?;
    }
    // The review's better turn is the one to show, if it is right here too.
    let is_right = |turn: &Turn| step.answer_to(*turn) == Some(Answer::Right);
    replies.retain(|(turn, _)| is_right(turn));
    let answer = Some(mistake.better).filter(is_right).or(best_turn(&replies).map(|best| best.0));
    let is_a_puzzle = !is_right(&played);
    Ok(answer.filter(|_| is_a_puzzle).map(|answer| Puzzle {
        game: Game::from_position(rules, position, 0),
        goal,
        solution: vec![answer],
        rating: 0,
        lesson: None,
        played: Some(played),
        steps: vec![step],
    }))
}

/// If `mistake` gave a man away, marks as wrong every turn that loses as much as soon.
fn refute_giveaways(step: &mut Step, game: &Game, mistake: &Mistake) {
    let harm = mistake.explanation.as_ref().filter(|found| !found.cause.is_missed_chance());
    let Some(found) = harm else { return };
    let moves = Puzzle::MOST_MOVES.min(found.moves() as u8);
    let (position, after) = (step.position, game.positions()[mistake.index + 1]);
    let first_reply = |turn: Turn, men: i32| {
        let (opponent, start) = (after.to_move(), position.after(game.rules(), turn));
        let wanted = lead(&after, opponent) + men;
        let mut attack = Attack::new(game.rules(), opponent, wanted, Depth::THOROUGH.positions);
        let fewest = attack.moves_needed(&start, moves)?;
        attack.turns_that_succeed(&start, fewest).first().copied()
    };
    // Where a man goes whatever is played, the mistake gave a second one.
    let men = if first_reply(mistake.better, 1).is_none() { 1 } else { 2 };
    for (turn, answer) in &mut step.answers {
        if let Some(reply) = first_reply(*turn, men) {
            *answer = Answer::Wrong(Some(reply));
        }
    }
}
