//! Whether this device holds enough to be worth keeping safe. It is counted as it comes, so that
//! nothing need be read to know it.

use serde::{Deserialize, Serialize};

use crate::study::learning::Learning;

/// So many solved positions are worth as much as a game or an entry of the notebook.
const POSITIONS_PER_GAME: usize = 8;
const FIRST_OFFER: usize = 3;
const BETWEEN_OFFERS: usize = 30;

/// Whether to offer a way of keeping the player's data safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum KeepingOffer {
    TooEarly,
    Due,
    PutOff,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Keeping {
    /// Finished games and entries of the notebook that have come to this device.
    gathered: usize,
    /// What it was all worth when the player last declined the offer, or made a backup.
    put_off_at: Option<usize>,
}

impl Keeping {
    pub fn gather(&mut self, count: usize) {
        self.gathered = self.gathered.saturating_add(count);
    }

    fn worth(self, learning: &Learning) -> usize {
        self.gathered.saturating_add(learning.positions_done() / POSITIONS_PER_GAME)
    }

    pub fn offer(self, learning: &Learning) -> KeepingOffer {
        let worth = self.worth(learning);
        match self.put_off_at {
            _ if worth < FIRST_OFFER => KeepingOffer::TooEarly,
            Some(then) if worth.saturating_sub(then) < BETWEEN_OFFERS => KeepingOffer::PutOff,
            _ => KeepingOffer::Due,
        }
    }

    /// Says whether there was an offer to put off.
    pub fn put_off(&mut self, learning: &Learning) -> bool {
        let is_due = self.offer(learning) == KeepingOffer::Due;
        if is_due {
            self.put_off_at = Some(self.worth(learning));
        }
        is_due
    }
}
