//! The positions that led to the one being searched, for the repetition rule.

use merels_rules::Game;

use crate::key::key;

pub(crate) struct History {
    /// The game's positions, then one slot for each ply of the search.
    keys: Vec<u64>,
    root: usize,
}

impl History {
    pub fn new(game: &Game, plies: usize) -> Self {
        let mut keys: Vec<u64> = game.positions().iter().map(key).collect();
        let root = keys.len() - 1;
        keys.resize(keys.len() + plies, 0);
        Self { keys, root }
    }

    /// Records the position at `ply` and says whether it counts as drawn: it is there for the
    /// third time, or the search has gone round in a circle, which could be done again.
    #[inline]
    pub fn enter(&mut self, key: u64, ply: u8, quiet: u32) -> bool {
        let now = self.root + usize::from(ply);
        self.keys[now] = key;
        let mut seen = false;
        // A position takes four turns to come back, and none survives a placement or removal.
        let mut back = 4;
        while back <= now.min(quiet as usize) {
            if self.keys[now - back] == key {
                if seen || now - back >= self.root {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        false
    }
}
