//! Runs a job's search, in a worker that has nothing else to do.

use std::sync::atomic::AtomicBool;

use merels_core::{Refusal, Search};
use merels_engine::Engine;
use merels_engine::internals::{Analyst, Network};
use merels_tables::internals::{DataError, TablePack};
use serde::{Deserialize, Serialize};

/// A [`Search`], or a reference to one, with the seed of the engine's chance.
#[derive(Serialize, Deserialize)]
pub struct Task<S> {
    pub search: S,
    pub seed: u64,
}

pub(crate) fn internal(error: serde_json::Error) -> Refusal {
    Refusal::Internal(error.to_string())
}

pub struct Searcher {
    engine: Engine,
}

impl Searcher {
    /// It refuses every search that would be the weaker for that.
    pub fn without_data() -> Self {
        Self { engine: Engine::without_data(0) }
    }

    /// # Errors
    ///
    /// If either download is not this version's file, whole and unchanged.
    pub fn with_data(tables: Vec<u8>, network: Vec<u8>) -> Result<Self, DataError> {
        let engine = Engine::with_data(0, TablePack::open(tables)?, Network::open(network)?);
        Ok(Self { engine })
    }

    /// Lets every level spend its whole budget, so that a test plays the same on a busy machine.
    #[must_use]
    pub fn without_time_cap(self) -> Self {
        Self { engine: self.engine.without_time_cap() }
    }

    /// Takes a [`Task`] and gives what it finds, both as JSON.
    ///
    /// # Errors
    ///
    /// If the search needs data that this searcher lacks, or fails.
    pub fn run(&mut self, task: &str) -> Result<String, Refusal> {
        let Task::<Search> { search, seed } = serde_json::from_str(task).map_err(internal)?;
        self.engine.reseed(seed);
        // A worker hears nothing while it searches, so nobody could tell it to stop.
        let stop = AtomicBool::new(false);
        let mut analyst = Analyst::new(&mut self.engine, None, &stop);
        if search.needs_data() && !analyst.has_data() {
            return Err(Refusal::Downloading);
        }
        serde_json::to_string(&search.run(&mut analyst)?).map_err(internal)
    }
}
