//! The running application, what a host lends it, and the jobs that it hands a host.

pub(crate) mod catching_up;
pub(crate) mod core;
pub(crate) mod host;
pub(crate) mod job;
pub(crate) mod library;
pub(crate) mod screen;
pub(crate) mod search;
pub(crate) mod solution;
pub(crate) mod ticket;
