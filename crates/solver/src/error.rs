use std::io;
use std::path::PathBuf;

use merels_tables::{SolutionTrouble, TableError};

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error("stopped; what is finished has been kept")]
    Stopped,
    #[error(
        "not enough disk space: {:.1} GB is needed and {:.1} GB is free",
        *needed as f64 / 1e9,
        *free as f64 / 1e9
    )]
    NoSpace { needed: u64, free: u64 },
    #[error("another program is already solving in {}", .0.display())]
    Busy(PathBuf),
    #[error("{}: {source}", path.display())]
    File { path: PathBuf, source: io::Error },
    #[error("the working file {} is damaged", .0.display())]
    DamagedWork(PathBuf),
    #[error("the system has too little memory or too few threads to spare: {0}")]
    Resources(#[from] io::Error),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("{position} is stored as a {stored}, but its turns make it a {derived}")]
    Contradiction { position: String, stored: &'static str, derived: &'static str },
}

impl From<SolveError> for SolutionTrouble {
    fn from(error: SolveError) -> Self {
        let megabytes = |bytes: u64| u32::try_from(bytes / 1_000_000).unwrap_or(u32::MAX);
        match error {
            SolveError::NoSpace { needed, free } => Self::NoSpace {
                needed_megabytes: megabytes(needed),
                free_megabytes: megabytes(free),
            },
            SolveError::Busy(_) => Self::Busy,
            SolveError::Table(error) => error.into(),
            other => Self::Failed { detail: other.to_string() },
        }
    }
}

/// Names the file that an I/O error is about.
pub(crate) fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> SolveError {
    move |source| SolveError::File { path: path.into(), source }
}
