//! How near a game is to a draw by repetition.

use std::collections::HashSet;

use merels_rules::{Game, Position};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Repetition {
    /// The position has come up twice.
    Repeated,
    /// The next turn, or the reply to it, can bring a position up for the third time.
    RepetitionNear,
}

impl Repetition {
    pub fn of(game: &Game) -> Option<Self> {
        if is_near(game) {
            Some(Self::RepetitionNear)
        } else {
            (game.occurrences() == 2).then_some(Self::Repeated)
        }
    }
}

fn seen_twice(game: &Game) -> HashSet<Position> {
    let mut seen = HashSet::new();
    game.positions().iter().copied().filter(|&position| !seen.insert(position)).collect()
}

fn is_near(game: &Game) -> bool {
    let drawing = seen_twice(game);
    if drawing.is_empty() {
        return false;
    }
    let can_draw = |game: &Game| {
        game.legal_turns().into_iter().any(|turn| drawing.contains(&game.position().after(turn)))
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
