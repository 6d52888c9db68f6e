//! The lines that a player has undone in a game, so that no older copy of it brings one back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The CRC-32 of the game's turns up to each turn that was undone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TakenBack(BTreeSet<u32>);

impl TakenBack {
    pub fn add(&mut self, turns: &str) {
        self.0.insert(crc32fast::hash(turns.as_bytes()));
    }

    pub fn has(&self, turns: &str) -> bool {
        self.0.contains(&crc32fast::hash(turns.as_bytes()))
    }

    pub fn join(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
