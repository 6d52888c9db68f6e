mod commands;
mod common;
mod dial;
mod limits;
mod notes;
mod protocol;
mod solution;
mod study;
