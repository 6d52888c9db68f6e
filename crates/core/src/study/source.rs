//! The text or file that the study board's game was read from.

use std::collections::BTreeMap;
use std::sync::Arc;

use merels_records::Salvaged;

#[derive(Clone)]
pub(crate) struct Source {
    pub games: Arc<Salvaged>,
    /// Of the game on the board, among the sound ones.
    pub index: usize,
    /// The id in the notebook of each game that has one.
    pub kept: BTreeMap<usize, String>,
}

impl Source {
    pub fn new(games: Salvaged) -> Self {
        Self { games: Arc::new(games), index: 0, kept: BTreeMap::new() }
    }
}
