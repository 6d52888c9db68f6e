//! The house rules that the player has chosen for each game.

use std::collections::BTreeMap;

use merels_rules::{HouseRule, Rules, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Ours {
    house: Vec<HouseRule>,
    /// The game was last begun under them. A game under its usual rules does not forget them.
    is_chosen: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct OurRules(BTreeMap<Variant, Ours>);

impl OurRules {
    pub fn note(&mut self, chosen: Rules) {
        let house: Vec<HouseRule> = chosen.house_rules().collect();
        if !house.is_empty() {
            self.0.insert(chosen.variant, Ours { house, is_chosen: true });
        } else if let Some(ours) = self.0.get_mut(&chosen.variant) {
            ours.is_chosen = false;
        }
    }

    /// Takes those of `other` for the games that have none here, and says how many those are.
    pub fn fill_from(&mut self, other: Self) -> usize {
        let before = self.0.len();
        for (variant, ours) in other.0 {
            self.0.entry(variant).or_insert(ours);
        }
        self.0.len() - before
    }
}
