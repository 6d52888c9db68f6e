//! The one search, which every level and variant shares.

pub(crate) mod alpha_beta;
mod history;
pub(crate) mod limits;
mod ordering;
pub(crate) mod root;
pub(crate) mod score;
mod selective;
pub(crate) mod shortlist;
pub(crate) mod transposition;
