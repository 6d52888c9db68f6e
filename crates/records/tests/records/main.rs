mod common;
mod encodings;
mod misread;
mod notes;
mod reading;
mod results;
mod sheets;
mod typed;
