//! What a position is worth without a search: by hand-written terms, or by a network.

pub(crate) mod evaluator;
pub(crate) mod handwritten;
pub(crate) mod network;
