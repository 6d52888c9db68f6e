//! The core as the page sees it, on a host that lives in memory and never waits.

mod damage;
mod games;
mod host;
mod jobs;
mod player;
mod restoring;
mod three_devices;
