//! Positions to measure or tune the search on: those where most turns give up the value.

use std::collections::HashSet;

use merels_rules::{Game, Phase, Position, Rules, Side};
use merels_tables::{TableError, Value};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::games::{Solution, whole_games};
use crate::samples::Sample;

/// Each third of the placing, then sliding, then flying. Their shares of the positions are about
/// those of a game's hard choices.
const TWENTIETHS: [usize; 5] = [1, 6, 6, 5, 2];

fn phase(rules: Rules, position: &Position) -> usize {
    let (men, in_hand) =
        (2 * rules.variant.men(), position.hand(Side::White) + position.hand(Side::Black));
    let flies = Side::BOTH.iter().any(|&side| position.phase(rules, side) == Phase::Flying);
    if flies && in_hand == 0 { 4 } else { usize::from(3 * (men - in_hand) / men) }
}

/// Rows of a position, its value and the turns that keep it, as `merels-cli critical` reads them.
/// A game gives at most one to each phase, and no position comes twice.
pub fn rows(solution: &mut Solution, count: usize, seed: u64) -> Result<Vec<String>, TableError> {
    let (rules, mut random) = (solution.rules, StdRng::seed_from_u64(seed));
    let (mut rows, mut seen) = (Vec::new(), HashSet::new());
    let mut wanted = TWENTIETHS.map(|share| (count * share).div_ceil(20));
    for game in whole_games(rules, seed) {
        for (own, wanted) in wanted.iter_mut().enumerate().filter(|(_, wanted)| **wanted > 0) {
            let mut positions = game.positions().to_vec();
            positions.retain(|position| phase(rules, position) == own);
            let Some(position) = positions.choose(&mut random) else { continue };
            if solution.value(position)? == Value::Loss || !seen.insert(Sample::family(position)) {
                continue;
            }
            let (value, keeping) = solution.best_turns(position)?;
            if !keeping.is_empty() && 2 * keeping.len() <= position.turns(rules).len() {
                let text = Game::from_position(rules, *position, 0).position_text();
                let turns = rules.board().turns_text(&keeping);
                rows.push(format!("{text}\t{}\t{turns}", value.name()));
                *wanted -= 1;
            }
        }
        if wanted == [0; 5] {
            break;
        }
    }
    rows.truncate(count);
    Ok(rows)
}
