//! A command that must think hands its host a job, which the host runs or drops.

use rand::Rng;

use crate::app::core::Core;
use crate::app::host::{Host, Lent};
use crate::app::search::{Found, Search};
use crate::app::ticket::Ticket;
use crate::refusal::Refusal;

pub type Reply<T> = Result<Step<T>, Refusal>;

pub enum Step<T> {
    Done(T),
    Think(Box<Job<T>>),
}

type Continuation<T> = Box<dyn FnOnce(Lent<Core>, &dyn Host, Found) -> Reply<T>>;

/// Dropping a job at any time is safe: what depends on its result has not happened yet.
pub struct Job<T> {
    pub search: Search,
    /// For the engine's chance.
    pub seed: u64,
    /// The result is not to be handed back sooner than this after the job began.
    pub pause_ms: u64,
    pub ticket: Ticket,
    continuation: Continuation<T>,
}

impl<T: 'static> Job<T> {
    /// `then` gets the core as `ticket` found it, with nothing in between.
    pub(crate) fn new<F: TryFrom<Found, Error = Refusal>>(
        core: &mut Core,
        ticket: Ticket,
        search: Search,
        then: impl FnOnce(Lent<Core>, &dyn Host, F) -> Reply<T> + 'static,
    ) -> Self {
        let continuation: Continuation<T> =
            Box::new(|core, host, found| then(core, host, found.try_into()?));
        Self { search, seed: core.random.random(), pause_ms: 0, ticket, continuation }
    }

    /// Takes the search's result back. That may lead to another job.
    ///
    /// # Errors
    ///
    /// If the result is no longer wanted, or the search failed.
    pub fn finish(self, host: &dyn Host, found: Result<Found, Refusal>) -> Reply<T> {
        let core = host.core();
        self.ticket.check(&core)?;
        (self.continuation)(core, host, found?)
    }
}

impl<T> From<Job<T>> for Step<T> {
    fn from(job: Job<T>) -> Self {
        Self::Think(Box::new(job))
    }
}

impl<T: 'static> Step<T> {
    /// Has the answer pass through `change`, now or after any jobs.
    pub(crate) fn and_then<U: 'static>(self, change: fn(T) -> Result<U, Refusal>) -> Reply<U> {
        match self {
            Self::Done(answer) => change(answer).map(Step::Done),
            Self::Think(job) => {
                let Job { search, seed, pause_ms, ticket, continuation } = *job;
                let continuation: Continuation<U> = Box::new(move |core, host, found| {
                    continuation(core, host, found)?.and_then(change)
                });
                Ok(Job { search, seed, pause_ms, ticket, continuation }.into())
            }
        }
    }
}

/// Lets a handler return an answer, a result or a reply, whichever it needs.
pub(crate) trait IntoReply<T> {
    fn into_reply(self) -> Reply<T>;
}

impl<T> IntoReply<T> for T {
    fn into_reply(self) -> Reply<T> {
        Ok(Step::Done(self))
    }
}

impl<T> IntoReply<T> for Result<T, Refusal> {
    fn into_reply(self) -> Reply<T> {
        self.map(Step::Done)
    }
}

impl<T> IntoReply<T> for Reply<T> {
    fn into_reply(self) -> Reply<T> {
        self
    }
}
