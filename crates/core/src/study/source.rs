//! The text or file that the study board's game was read from.

use std::collections::BTreeMap;
use std::sync::Arc;

use merels_records::{Annotated, Salvaged};
use serde::{Deserialize, Serialize};

/// Of a larger text, only the game on the board is saved. A browser reads it at every launch.
const MOST_SAVED_BYTES: usize = 256 << 10;

#[derive(Clone)]
pub(crate) struct Source {
    pub games: Arc<Salvaged>,
    /// Of the game on the board, among the sound ones.
    pub index: usize,
    /// The id in the notebook of each game that has one.
    pub kept: BTreeMap<usize, String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedSource {
    text: String,
    kept: BTreeMap<usize, String>,
}

impl Source {
    pub fn new(games: Salvaged) -> Self {
        Self { games: Arc::new(games), index: 0, kept: BTreeMap::new() }
    }

    /// With the index that the `shown` game has there.
    pub fn saved(&self, shown: &Annotated) -> (SavedSource, usize) {
        let text = self.games.text();
        if text.len() > MOST_SAVED_BYTES {
            return (SavedSource { text: shown.to_string(), kept: BTreeMap::new() }, 0);
        }
        (SavedSource { text: text.to_owned(), kept: self.kept.clone() }, self.index)
    }
}

impl SavedSource {
    pub fn check(&self) -> u32 {
        crc32fast::hash(self.text.as_bytes())
    }

    pub fn open(&self, index: usize) -> Option<Source> {
        let games = Salvaged::read(self.text.as_bytes(), None).ok()?;
        Some(Source { index, kept: self.kept.clone(), ..Source::new(games) })
    }
}
