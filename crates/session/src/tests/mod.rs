//! The session as the page sees it: commands in, JSON out.

mod backup;
mod computer;
mod history;
mod learning;
mod play;
mod player;
mod saving;
mod solution;
mod statistics;
mod study;
