//! The jobs that are running, and calling off those that are no longer wanted.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, Weak};
use std::thread::{self, Thread};
use std::time::Instant;

use merels_core::{Core, Refusal, Ticket};

use crate::lock::lock;

pub(crate) struct RunningJob {
    ticket: Ticket,
    thread: Thread,
    pub stop: AtomicBool,
    pub called_off: OnceLock<Refusal>,
}

impl RunningJob {
    /// Returns at `end`, or as soon as the job is called off.
    pub fn wait_until(&self, end: Instant) {
        while self.called_off.get().is_none() && Instant::now() < end {
            thread::park_timeout(end.saturating_duration_since(Instant::now()));
        }
    }
}

#[derive(Default)]
pub(crate) struct RunningJobs(Mutex<Vec<Weak<RunningJob>>>);

impl RunningJobs {
    /// Lists a job that this thread runs, until the result is dropped.
    pub fn begin(&self, ticket: Ticket) -> Arc<RunningJob> {
        let job = Arc::new(RunningJob {
            ticket,
            thread: thread::current(),
            stop: AtomicBool::new(false),
            called_off: OnceLock::new(),
        });
        lock(&self.0).push(Arc::downgrade(&job));
        job
    }

    fn call_off_unwanted(&self, core: &Core) {
        lock(&self.0).retain(|job| {
            let Some(job) = job.upgrade() else { return false };
            let Err(refusal) = job.ticket.check(core) else { return true };
            job.called_off.get_or_init(|| refusal);
            job.stop.store(true, Ordering::Relaxed);
            job.thread.unpark();
            false
        });
    }
}

/// The core on loan. Giving it back calls off the jobs that the borrower has made pointless.
pub(crate) struct LentCore<'a> {
    pub core: MutexGuard<'a, Core>,
    pub jobs: &'a RunningJobs,
}

impl Deref for LentCore<'_> {
    type Target = Core;

    fn deref(&self) -> &Core {
        &self.core
    }
}

impl DerefMut for LentCore<'_> {
    fn deref_mut(&mut self) -> &mut Core {
        &mut self.core
    }
}

impl Drop for LentCore<'_> {
    fn drop(&mut self) {
        self.jobs.call_off_unwanted(&self.core);
    }
}
