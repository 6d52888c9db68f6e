//! Exact values of positions: the tables that ship in the app, and a complete solution on disk.
//!
//! Values ignore repetition and the quiet limit. So "not lost" always holds, while "won" may be
//! out of reach before the limit.

mod cache;
mod error;
mod format;
mod material;
mod ring;
mod shipped;
mod tables;
#[cfg(test)]
mod tests;
mod trouble;
mod value;

pub use error::TableError;
pub use format::TableFile;
#[cfg(feature = "encode")]
pub use format::{Cells, Tile, encode_table};
pub use material::{Material, Men, Solved, is_solved};
pub use ring::{Class, ORBITS, Oriented, Ring, Rings, Symmetry, rings};
pub use shipped::data_set::DataSet;
pub use shipped::fingerprint::{DataError, Fingerprint};
pub use shipped::pack::TablePack;
pub use tables::Tables;
pub use trouble::SolutionTrouble;
pub use value::{Cell, Entry, Value};
