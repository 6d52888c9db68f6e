use merels_tables::TableError;

/// Why the engine has no answer.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error(
        "Perfect plays only Six without flying, and Nine or Twelve with flying and that game's complete solution"
    )]
    NotSolved,
    /// Only an appraisal fails so. A stopped search for a turn gives its best so far.
    #[error("the analysis was stopped")]
    Stopped,
    #[error(transparent)]
    Table(#[from] TableError),
}
