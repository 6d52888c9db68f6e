//! The notebook: games and analyses with their notes. They are no part of the past games.

pub(crate) mod caption;
pub(crate) mod drafts;
pub(crate) mod entry;
pub(crate) mod file;
pub(crate) mod list;
pub(crate) mod merge;
pub(crate) mod notes;
pub(crate) mod tree_view;
pub(crate) mod volumes;
