mod commands;
mod common;
mod dial;
mod notes;
mod protocol;
mod solution;
mod study;
