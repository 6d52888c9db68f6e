//! The time that each of two people at one device has left.

use merels_rules::Side;
use serde::{Deserialize, Serialize};

use crate::game::setup::choice::TimeControl;

const SECOND: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Clocks {
    /// In milliseconds, White's first.
    left: [u32; 2],
    /// The turns that have had their increment, so that an undo earns no second one.
    credited: usize,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { left: [u32::from(control.seconds.get()) * SECOND; 2], credited: 0 }
    }

    pub fn left(&self, side: Side) -> u32 {
        self.left[side as usize]
    }

    pub fn spend(&mut self, side: Side, milliseconds: u32) {
        self.left[side as usize] = self.left(side).saturating_sub(milliseconds);
    }

    /// Of the same turns on two devices, the clocks that have run longer.
    pub fn catch_up(&mut self, other: Self) {
        self.left = Side::BOTH.map(|side| self.left(side).min(other.left(side)));
    }

    /// `side` has moved, and the game now has this many whole `turns`.
    pub fn note_turn(&mut self, side: Side, turns: usize, control: TimeControl) {
        if turns > self.credited {
            self.credited = turns;
            let increment = u32::from(control.increment) * SECOND;
            self.left[side as usize] = self.left(side).saturating_add(increment);
        }
    }
}
