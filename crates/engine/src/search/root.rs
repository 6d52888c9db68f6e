//! The top of the search: iterative deepening, and the choice among the turns on offer.

use std::time::Duration;

use merels_rules::{Game, Turn};
use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use crate::search::alpha_beta::{Node, Search};
use crate::search::limits::Interrupted;
use crate::search::score::{INFINITE, Score, is_decided, turns_to_decision};
use crate::style::Style;

/// What a player who is ahead gives up rather than go back to an earlier position. A second
/// occurrence is no draw yet, but it is no progress either.
const RETURN_PENALTY: i32 = 25;

/// The least noise of the first few placements, where little is at stake and variety begins.
const OPENING_NOISE: i32 = 40;
const OPENING_MEN: u32 = 3;

/// How far a search has come.
#[derive(Clone, Debug)]
pub struct SearchProgress {
    /// The deepest search finished, in whole turns.
    pub depth: u32,
    pub score: Score,
    /// Positions visited since the search began.
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best turn so far, and the play expected after it.
    pub line: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    turn: Turn,
    noise: i32,
    returns: bool,
    /// Its score when it was last the best.
    score: i32,
}

/// The turns in a random order, each with its bonus and its share of chance.
pub(crate) fn candidates(
    game: &Game,
    mut turns: Vec<(Turn, i32)>,
    style: Style,
    random: &mut StdRng,
) -> Vec<Candidate> {
    turns.shuffle(random);
    let opening = game.position().occupied().len() < OPENING_MEN;
    let noise = if opening { style.noise.max(OPENING_NOISE) } else { style.noise };
    let returns = |turn| {
        let next = game.position().after(game.rules(), turn);
        game.positions().iter().any(|earlier| earlier.repeats(&next))
    };
    let candidate = |(turn, bonus)| Candidate {
        turn,
        noise: bonus + random.random_range(0..=noise),
        returns: returns(turn),
        score: 0,
    };
    turns.into_iter().map(candidate).collect()
}

/// Searches one turn deeper each time and returns the best of `candidates`, which has at least one.
pub(crate) fn deepen(
    search: &mut Search,
    game: &Game,
    mut candidates: Vec<Candidate>,
    deepest: u8,
    report: &mut dyn FnMut(&SearchProgress),
) -> Turn {
    debug_assert!(candidates.iter().all(|one| game.legal_turns().contains(&one.turn)));
    let root = Node::root(game);
    for depth in 1..=deepest {
        let finished = rank(search, root, &mut candidates, depth).is_ok();
        let Candidate { turn, score, .. } = candidates[0];
        report(&SearchProgress {
            depth: u32::from(if finished { depth } else { depth - 1 }),
            score: Score::from_search(score),
            nodes: search.budget.nodes(),
            elapsed: search.budget.elapsed(),
            line: search.expected_line(root, turn),
        });
        let end_in_sight = turns_to_decision(score).is_some_and(|turns| turns <= depth.into());
        if !finished || end_in_sight || search.budget.poll().is_err() {
            break;
        }
    }
    candidates[0].turn
}

/// Brings the best candidate to the front. When interrupted, the front one is the best so far.
fn rank(
    search: &mut Search,
    root: Node,
    candidates: &mut [Candidate],
    depth: u8,
) -> Result<(), Interrupted> {
    search.horizon = depth;
    let ahead = candidates[0].score > RETURN_PENALTY;
    let mut best = -INFINITE;
    for index in 0..candidates.len() {
        let Candidate { turn, noise, returns, .. } = candidates[index];
        let bias = if ahead && returns { noise - RETURN_PENALTY } else { noise };
        // Bias never touches a forced result, so the quickest win always comes first.
        let to_beat = if is_decided(best) { best } else { best - bias };
        let score = search.score_child(
            root.after(search.rules, turn),
            depth - 1,
            to_beat,
            INFINITE,
            index == 0,
        )?;
        if score > to_beat {
            best = if is_decided(score) { score } else { score + bias };
            candidates[index].score = score;
            candidates[..=index].rotate_right(1);
        }
    }
    Ok(())
}
