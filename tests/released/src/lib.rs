//! Names every public item of the first release, as it was released. Nothing here runs: if this
//! crate stops compiling, so does somebody's program. Mend the other crate, and only add to this.

#![allow(dead_code, deprecated, clippy::type_complexity)]

#[macro_use]
mod assertions;

mod engine;
mod records;
mod rules;
mod session;
mod solver;
mod tables;
