//! How far a build of the solution has come.

use std::time::{Duration, Instant};

/// The share of the whole effort that a run must do before its pace says anything.
const TELLING_SHARE: f64 = 0.005;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SolveProgress {
    /// From 0 to 1, counting what earlier runs finished.
    pub fraction: f64,
    /// Known once this run has gone far enough to tell.
    pub time_left: Option<Duration>,
}

/// Turns the effort spent into reports.
pub(crate) struct ProgressReporter<'a> {
    started: Instant,
    total: f64,
    done_before: f64,
    done: f64,
    report: &'a (dyn Fn(SolveProgress) + Sync),
}

impl<'a> ProgressReporter<'a> {
    /// Earlier runs have `done` this much of the `total` effort.
    pub fn new(total: f64, done: f64, report: &'a (dyn Fn(SolveProgress) + Sync)) -> Self {
        Self { started: Instant::now(), total, done_before: done, done, report }
    }

    /// `in_hand` is the effort spent on a piece that is not finished yet.
    pub fn report(&self, in_hand: f64) {
        let (done, elapsed) = (self.done + in_hand, self.started.elapsed());
        let this_run = done - self.done_before;
        let time_left = (this_run > TELLING_SHARE * self.total)
            .then(|| elapsed.mul_f64((self.total - done).max(0.0) / this_run));
        (self.report)(SolveProgress { fraction: done / self.total, time_left });
    }

    pub fn finish_piece(&mut self, effort: f64) {
        self.done += effort;
        self.report(0.0);
    }
}
