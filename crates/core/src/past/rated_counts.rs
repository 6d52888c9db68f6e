//! How many rated games each variant has. The state keeps this, so that a newcomer can be told
//! from a player with a rating while the past games stay unread.

use std::collections::BTreeMap;

use merels_rules::Variant;
use merels_study::PlayerRating;
use serde::{Deserialize, Serialize};

use crate::game::counting::Counting;
use crate::past::game::PastGame;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatedCounts(BTreeMap<Variant, u32>);

impl RatedCounts {
    pub fn of(games: &[PastGame]) -> Self {
        let mut counts = Self::default();
        games.iter().for_each(|game| counts.add(game));
        counts
    }

    pub fn add(&mut self, game: &PastGame) {
        if game.counting() == Counting::Rated {
            let count = self.0.entry(game.rules.variant).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub fn has_rating(&self, variant: Variant) -> bool {
        self.0.get(&variant).is_some_and(|&count| count >= PlayerRating::SETTLING_GAMES)
    }
}
