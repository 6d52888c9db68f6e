use std::io;

/// Why a command ends with an error.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error(transparent)]
    Solve(#[from] merels_solver::SolveError),
    #[error("{0}")]
    Other(String),
}
