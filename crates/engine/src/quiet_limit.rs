//! When Master plays as if there were no quiet limit. With that draw in sight every turn scores the
//! same, even one that would lose without it. Only a player who stands to win or lose needs to count.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use merels_rules::Game;
use merels_tables::{TablePack, Tables};

use crate::searcher::Searcher;

/// About as many turns as Master sees ahead on a crowded board.
const IN_SIGHT: u32 = 32;
const GLANCE_NODES: u64 = 10_000;
/// The advantages that count as level. A small edge often fades, but any real danger needs the draw.
const LEVEL: RangeInclusive<f32> = -0.7..=2.0;

impl Searcher {
    pub fn is_level_near_quiet_limit(&mut self, game: &Game, stop: &AtomicBool) -> bool {
        let no_tables = || Tables::from_pack(TablePack::empty());
        game.quiet_turns_left().is_some_and(|left| left <= IN_SIGHT)
            && self
                .appraise(&mut no_tables(), game.rules(), game.position(), GLANCE_NODES, stop)
                .is_ok_and(|appraisal| LEVEL.contains(&appraisal.advantage))
    }
}
