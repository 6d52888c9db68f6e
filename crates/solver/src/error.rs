use std::io;
use std::path::PathBuf;

use merels_tables::{SolutionTrouble, TableError};

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error("stopped; what is finished has been kept")]
    Stopped,
    #[error(
        "not enough disk space: {} is needed and {} is free",
        size(*needed, f64::ceil),
        size(*free, f64::floor)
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

/// What is needed is rounded up and what is free down, so that the two never look the same.
fn size(bytes: u64, round: fn(f64) -> f64) -> String {
    let (unit, name) = match bytes {
        1_000_000_000.. => (1e9, "GB"),
        1_000_000.. => (1e6, "MB"),
        _ => (1e3, "kB"),
    };
    format!("{:.1} {name}", round(bytes as f64 / (unit / 10.0)) / 10.0)
}

impl From<SolveError> for SolutionTrouble {
    fn from(error: SolveError) -> Self {
        let megabytes = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
        match error {
            SolveError::NoSpace { needed, free } => Self::NoSpace {
                needed_megabytes: megabytes(needed.div_ceil(1_000_000)),
                free_megabytes: megabytes(free / 1_000_000),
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
