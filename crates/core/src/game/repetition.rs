//! How near a game is to a draw by repetition.

use std::collections::HashSet;

use merels_rules::{Game, Position};

fn seen_twice(game: &Game) -> HashSet<Position> {
    let mut seen = HashSet::new();
    game.positions()
        .iter()
        .map(|position| position.bare())
        .filter(|&position| !seen.insert(position))
        .collect()
}

/// Whether the next turn, or the reply to it, can bring a position up for the third time.
pub(crate) fn is_repetition_near(game: &Game) -> bool {
    let drawing = seen_twice(game);
    if drawing.is_empty() {
        return false;
    }
    let can_draw = |game: &Game| {
        game.legal_turns()
            .into_iter()
            .any(|turn| drawing.contains(&game.position().after(game.rules(), turn).bare()))
    };
    let mut trial = game.clone();
    let lets_the_reply_draw = |turn| {
        trial.play(turn).is_ok() && {
            let draws = can_draw(&trial);
            trial.undo();
            draws
        }
    };
    can_draw(game) || game.legal_turns().into_iter().any(lets_the_reply_draw)
}
