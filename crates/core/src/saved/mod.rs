//! The player's state: loading it, exporting it, and merging another device's into it.

pub(crate) mod backup;
pub(crate) mod held_back;
pub(crate) mod keeping;
pub(crate) mod loading;
pub(crate) mod merge;
pub(crate) mod setting_edits;
pub(crate) mod settings;
pub(crate) mod solution;
pub(crate) mod state;
