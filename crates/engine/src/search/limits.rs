//! When a search ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// The deepest search, in turns.
pub(crate) const MAX_DEPTH: u8 = 64;
/// Nodes between two looks at the clock and the stop flag: a fraction of a millisecond.
const POLL_INTERVAL: u64 = 1024;
const PROBE_NODES: u64 = 100;

/// A search ends at the first of these that it meets. With none set, the level's own apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// In whole turns. It counts as at least 1 and at most 64.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub movetime: Option<Duration>,
}

impl Limits {
    pub(crate) fn deepest(&self) -> u8 {
        self.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH.into()) as u8)
    }

    /// The tighter of each pair of limits.
    pub(crate) fn capped_by(self, caps: Self) -> Self {
        fn tighter<T: Ord>(own: Option<T>, cap: Option<T>) -> Option<T> {
            own.into_iter().chain(cap).min()
        }
        Self {
            depth: tighter(self.depth, caps.depth),
            nodes: tighter(self.nodes, caps.nodes),
            movetime: tighter(self.movetime, caps.movetime),
        }
    }
}

/// What the caller's limits do to a level's own.
#[derive(Clone, Copy, Debug)]
pub enum Limiting {
    /// They can only shorten the search.
    Cap(Limits),
    /// If any is set, they take the place of all the level's own.
    Replace(Limits),
}

impl Limiting {
    pub(crate) const NONE: Self = Self::Cap(Limits { depth: None, nodes: None, movetime: None });
}

/// The search ran out of nodes or time, or was told to stop.
pub(crate) struct Interrupted;

/// Counts nodes and watches the limits.
pub(crate) struct Budget<'a> {
    limits: Limits,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    next_poll: u64,
}

impl<'a> Budget<'a> {
    /// Nothing is interrupted before the first [`Budget::poll`].
    pub fn new(started: Instant, limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { limits, stop, started, nodes: 0, next_poll: u64::MAX }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Counts a table look-up as the nodes that could have been searched in its time.
    pub fn count_probe(&mut self) {
        self.nodes += PROBE_NODES;
    }

    #[cold]
    pub fn poll(&mut self) -> Result<(), Interrupted> {
        let most_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        self.next_poll = most_nodes.min(self.nodes + POLL_INTERVAL);
        let late = self.limits.movetime.is_some_and(|movetime| self.elapsed() >= movetime);
        if late || self.nodes >= most_nodes || self.stop.load(Ordering::Relaxed) {
            return Err(Interrupted);
        }
        Ok(())
    }
}
