//! Finding out whose a message is and which game it is about, and letting that game take it.

mod devices;
mod games;
mod seats;

pub(crate) use games::{Arrival, LinkAnswer, is_about_the_past};
