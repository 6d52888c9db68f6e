//! Why a turn was good or bad.

pub(crate) mod diagnosis;
pub(crate) mod explanation;
pub(crate) mod feat;
pub(crate) mod purpose;
