mod common;
mod notes;
mod reading;
mod typed;
