//! Exact values of positions: the tables that ship in the app, and a complete solution on disk.
//!
//! Values ignore repetition and the quiet limit. So "not lost" always holds, while "won" may be
//! out of reach before the limit.

mod cache;
mod data_set;
mod error;
mod fingerprint;
mod format;
mod material;
mod pack;
mod ring;
mod tables;
mod trouble;
mod value;

pub use error::TableError;
pub use tables::Tables;
pub use value::{Entry, Value};

/// What this project's other crates need. It changes with them, and is no public interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::data_set::DataSet;
    pub use crate::fingerprint::{DataError, Fingerprint};
    pub use crate::format::TableFile;
    #[cfg(feature = "encode")]
    pub use crate::format::{Cells, Tile, encode_table};
    pub use crate::material::{Material, Men, Solved, is_solved};
    pub use crate::pack::TablePack;
    pub use crate::ring::{CLASSES, Class, ORBITS, Oriented, Ring, Rings, Symmetry, rings};
    pub use crate::trouble::SolutionTrouble;
    pub use crate::value::Cell;
}
