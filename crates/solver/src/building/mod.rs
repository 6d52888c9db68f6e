//! A complete solution on disk: its plan, its working files and its progress.

pub(crate) mod plan;
pub(crate) mod progress;
pub(crate) mod solution;
mod work_files;
