use merels_tables::{SolutionTrouble, TableError};

/// Why Perfect could not play. The other levels need no files, and do not fail.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error(
        "Perfect plays only Six without flying, and Nine with flying given its complete solution"
    )]
    NotSolved,
    #[error(transparent)]
    Table(#[from] TableError),
}

impl From<PlayError> for SolutionTrouble {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::NotSolved => Self::NotSolved,
            PlayError::Table(error) => error.into(),
        }
    }
}

/// Why an appraisal has no result.
#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    #[error("the analysis was stopped")]
    Stopped,
    #[error(transparent)]
    Table(#[from] TableError),
}
