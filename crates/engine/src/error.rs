use merels_tables::TableError;

/// Why the engine has no answer.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error(
        "Perfect plays only Six, and Nine or Twelve with that game's complete solution, with no house rule but a quiet limit"
    )]
    NotSolved,
    /// Only an appraisal fails so. A stopped search for a turn gives its best so far.
    #[error("the analysis was stopped")]
    Stopped,
    #[error(transparent)]
    Table(#[from] TableError),
}
