//! Names from the first release, which its `Review` made public.

pub use merels_tables::Value as Standing;

pub use crate::purpose::Purpose as Merit;
