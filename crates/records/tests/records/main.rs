mod common;
mod encodings;
mod notes;
mod reading;
mod typed;
