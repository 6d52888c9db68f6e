mod common;
mod encodings;
mod notes;
mod reading;
mod results;
mod typed;
