use std::path::PathBuf;

use serde::Serialize;

use crate::error::TableError;

/// Why the solution cannot be built or used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum SolutionTrouble {
    #[error("these rules have no complete solution here")]
    NotSolved,
    #[error("{needed_megabytes} MB is needed and {free_megabytes} MB is free")]
    NoSpace { needed_megabytes: u32, free_megabytes: u32 },
    #[error("another program is building the solution")]
    Busy,
    #[error("{path} is missing")]
    Missing { path: String },
    #[error("{path} is damaged")]
    Damaged { path: String },
    #[error("{path} is from a newer version")]
    Newer { path: String },
    #[error("{detail}")]
    Failed { detail: String },
}

impl From<TableError> for SolutionTrouble {
    fn from(error: TableError) -> Self {
        let text = |path: PathBuf| path.display().to_string();
        match error {
            TableError::Missing(path) => Self::Missing { path: text(path) },
            TableError::Cut(path) | TableError::Altered(path) => Self::Damaged { path: text(path) },
            TableError::Newer(path) => Self::Newer { path: text(path) },
            other => Self::Failed { detail: other.to_string() },
        }
    }
}
