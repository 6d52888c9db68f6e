//! The stored form of one table. `docs/solution.md` describes it.

// Each coding step keeps its two directions side by side, though only the solver encodes.
#![cfg_attr(not(feature = "encode"), allow(dead_code))]

mod blocks;
mod header;
mod model;
mod patch;
mod range_coder;
mod read;
mod threats;
#[cfg(feature = "encode")]
mod write;

pub(crate) use blocks::Address;
pub use read::TableFile;
#[cfg(feature = "encode")]
pub use write::{Cells, Tile, encode_table};
