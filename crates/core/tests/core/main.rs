//! The core as the page sees it, on a host that lives in memory and never waits.

mod advice;
mod bindings;
mod friends;
mod game;
mod host;
mod jobs;
mod past;
mod player;
mod saved;
mod study;
