use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Turn};
use merels_tables::{TablePack, Tables};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::error::EngineError;
use crate::evaluation::network::Networks;
use crate::search::limits::{Limiting, Limits};
use crate::search::root::SearchProgress;
use crate::search::transposition::TranspositionTable;
use crate::searcher::Searcher;
use crate::strength::level::TIME_CAP;
use crate::strength::setting::Strength;

/// A computer player. The same seed and the same calls give the same turns, unless a search is
/// stopped or runs out of time.
pub struct Engine {
    pub(crate) searcher: Searcher,
    pub(crate) exact: Tables,
}

impl Engine {
    /// With the tables and the networks inside the program. It reads neither, and takes no memory
    /// to speak of, until a search needs it.
    #[cfg(feature = "shipped")]
    pub fn new(seed: u64) -> Self {
        Self::with_data(seed, TablePack::shipped(), Networks::shipped())
    }

    pub fn with_data(seed: u64, pack: TablePack, networks: Networks) -> Self {
        let searcher = Searcher {
            random: StdRng::seed_from_u64(seed),
            transpositions: TranspositionTable::default(),
            networks,
            shipped: Tables::from_pack(pack.clone()),
            time_cap: Some(TIME_CAP),
        };
        Self { searcher, exact: Tables::from_pack(pack) }
    }

    /// Only for searches that consult neither the tables nor a network.
    pub fn without_data(seed: u64) -> Self {
        Self::with_data(seed, TablePack::empty(), Networks::default())
    }

    /// Lets every level spend its whole budget, so that a test plays the same on a busy machine.
    #[must_use]
    pub fn without_time_cap(mut self) -> Self {
        self.searcher.time_cap = None;
        self
    }

    /// Starts the random stream afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.searcher.random = StdRng::seed_from_u64(seed);
    }

    /// The exact tables that Perfect consults: at first, the shipped ones.
    pub fn tables_mut(&mut self) -> &mut Tables {
        &mut self.exact
    }

    /// The turn that a level or a rating plays, or `None` if the game is over. Once `stop` is set,
    /// it promptly returns the best turn so far.
    ///
    /// # Errors
    ///
    /// Only at Perfect: if the tables are not complete for the game's rules, or one is damaged.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: impl Into<Strength>,
        stop: &AtomicBool,
    ) -> Result<Option<Turn>, EngineError> {
        self.search(game, strength, Limiting::NONE, stop, &mut |_| {})
    }

    /// Like [`Engine::choose`], but within the caller's limits, and `report` hears of each depth
    /// searched. The first depth is always finished.
    ///
    /// # Errors
    ///
    /// As [`Engine::choose`].
    pub fn search(
        &mut self,
        game: &Game,
        strength: impl Into<Strength>,
        limiting: Limiting,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&SearchProgress),
    ) -> Result<Option<Turn>, EngineError> {
        let limiting = match limiting {
            Limiting::Replace(limits) if limits == Limits::default() => Limiting::NONE,
            limiting => limiting,
        };
        self.searcher.play(&mut self.exact, game, strength.into(), limiting, stop, report)
    }
}
