//! What has passed between the player and a friend by link.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Exchange {
    /// The turns of the last link that was sent or opened. They can no longer be taken back.
    pub shared: Option<usize>,
    /// A draw is offered by the link that has this many turns, and lapses with the next.
    pub offer: Option<usize>,
    pub is_offer_shared: bool,
    pub is_ending_shared: bool,
    pub is_rematch: bool,
}

impl Exchange {
    pub fn shared_turns(self) -> usize {
        self.shared.unwrap_or(0)
    }

    pub fn has_unshared_offer(self) -> bool {
        self.offer.is_some() && !self.is_offer_shared
    }

    /// A link with this many turns has been sent or opened.
    pub fn note_shared(&mut self, turns: usize, is_over: bool) {
        self.shared = Some(turns);
        self.offer = self.offer.filter(|&offer| offer == turns && !is_over);
        self.is_offer_shared = self.offer.is_some();
        self.is_ending_shared = is_over;
    }

    /// Of the same turns on two devices, the one that knows more.
    #[must_use]
    pub fn or_later(self, other: Self) -> Self {
        let progress = |one: Self| (one.shared, one.is_offer_shared);
        if progress(other) > progress(self) { other } else { self }
    }
}
