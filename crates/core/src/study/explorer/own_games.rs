//! How the player's past games went on from a position.

use merels_rules::{Game, Position, Side};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::result_for;
use crate::past::replayed::ReplayedGame;
use crate::study::explorer::images::Shape;

/// For the player. Between two people, that is whoever made the turn.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct OwnResults {
    won: usize,
    drawn: usize,
    lost: usize,
    unfinished: usize,
}

/// The results after each shape that the games went on to, from the position of `game`.
pub(crate) fn results_from(own: &[ReplayedGame], game: &Game) -> Vec<(Shape, OwnResults)> {
    let (rules, position) = (game.rules(), game.position());
    let shape = |position: &Position| Shape::of(rules, position);
    let counts = |at: &Position| Side::BOTH.map(|side| (at.hand(side), at.men(side).len()));
    let wanted = shape(&position);
    let mut results: Vec<(Shape, OwnResults)> = Vec::new();
    for past in own.iter().filter(|past| past.variant == rules.variant) {
        let visits = past.positions.windows(2);
        let visits = visits
            .filter(|pair| counts(&pair[0]) == counts(&position) && shape(&pair[0]) == wanted);
        // A game counts once for each turn, however often it came back.
        let mut counted = Vec::new();
        for next in visits.map(|pair| shape(&pair[1])) {
            if counted.contains(&next) {
                continue;
            }
            counted.push(next);
            let index = results.iter().position(|(known, _)| *known == next).unwrap_or_else(|| {
                results.push((next, OwnResults::default()));
                results.len() - 1
            });
            let (tally, side) = (&mut results[index].1, past.player.unwrap_or(position.to_move()));
            *match past.outcome.map(|outcome| result_for(side, outcome)) {
                Some(Value::Win) => &mut tally.won,
                Some(Value::Draw) => &mut tally.drawn,
                Some(Value::Loss) => &mut tally.lost,
                None => &mut tally.unfinished,
            } += 1;
        }
    }
    results
}
