//! Turns a game's deciding turn into a puzzle, where the answer is beyond doubt.

use merels_engine::{Analyst, EngineError, best_turn};
use merels_rules::{Game, Position, Rules, Turn};
use merels_tables::Value;

use crate::puzzles::puzzle::{Answer, Puzzle, Step};

/// For all of a position's turns together.
const NODES: u64 = 1_500_000;
/// An estimate is very clear this far from the line between two values, which is at 1.
const CLEARLY_WON: f32 = 2.0;
const CLEARLY_NOT_WON: f32 = 0.5;

/// `played` lost the game in `position`. A turn in doubt is given its benefit.
///
/// # Errors
///
/// If the analyst is stopped, or a table is damaged.
pub fn puzzle_from_mistake(
    analyst: &mut Analyst,
    rules: Rules,
    position: Position,
    played: Turn,
) -> Result<Option<Puzzle>, EngineError> {
    let turns = position.turns(rules);
    let nodes = NODES / turns.len().max(8) as u64;
    let replies = analyst.appraise_turns(rules, position, &turns, nodes)?;
    let Some((best, reply)) = best_turn(&replies) else {
        return Ok(None);
    };
    let (goal, wrong_from) = match -reply.advantage {
        CLEARLY_WON.. => (Value::Win, -CLEARLY_NOT_WON),
        lead if lead >= -CLEARLY_NOT_WON => (Value::Draw, CLEARLY_WON),
        _ => return Ok(None),
    };
    let answers = replies.iter().map(|(turn, reply)| {
        (
            *turn,
            if reply.advantage >= wrong_from {
                Answer::Wrong(reply.line.first().copied())
            } else {
                Answer::Right
            },
        )
    });
    let step = Step { position, moves_made: 0, answers: answers.collect() };
    let is_a_puzzle = step.answer_to(played) != Some(Answer::Right);
    let puzzle = Puzzle {
        game: Game::from_position(rules, position, 0),
        goal,
        solution: vec![*best],
        rating: 0,
        lesson: None,
        steps: vec![step],
    };
    Ok(is_a_puzzle.then_some(puzzle))
}
