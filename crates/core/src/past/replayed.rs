//! A past game with every position that it went through.

use merels_rules::{Outcome, Position, Side, Variant};

use crate::past::game::PastGame;

pub(crate) struct ReplayedGame {
    pub variant: Variant,
    pub positions: Vec<Position>,
    pub player: Option<Side>,
    pub outcome: Option<Outcome>,
}

impl ReplayedGame {
    pub fn new(past: &PastGame) -> Option<Self> {
        Some(Self {
            variant: past.rules.variant,
            positions: past.replay()?.positions().to_vec(),
            player: past.own_side(),
            outcome: past.outcome,
        })
    }
}
