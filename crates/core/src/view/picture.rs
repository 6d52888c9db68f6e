use merels_rules::Game;
use serde::Serialize;

use crate::view::points::{BoardView, Men, men_of};

/// A position, to be drawn small.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Picture {
    board: BoardView,
    men: Men,
}

impl Picture {
    pub fn of(game: &Game) -> Self {
        let board = game.rules().board();
        Self { board: BoardView::new(board), men: men_of(board, &game.position()) }
    }
}
