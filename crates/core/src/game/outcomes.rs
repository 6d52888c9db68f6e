//! How games end, and what that is for each player.

use merels_rules::{Game, Outcome, Side, Turn};
use merels_tables::Value;

pub(crate) fn result_for(side: Side, outcome: Outcome) -> Value {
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
