//! What lasts from one search to the next.

use std::time::Duration;

use merels_tables::Tables;
use rand::rngs::StdRng;

use crate::evaluation::network::Networks;
use crate::search::transposition::TranspositionTable;

/// An engine but for its exact tables, which each call is given.
pub(crate) struct Searcher {
    pub random: StdRng,
    pub transpositions: TranspositionTable,
    pub networks: Networks,
    /// Never the solution, so that Master plays the same with it as without.
    pub shipped: Tables,
    /// The longest that a level may think within its own limits.
    pub time_cap: Option<Duration>,
}
