//! A puzzle's moves, before it has a theme and a rating.

use merels_rules::{Position, Rules, Turn};
use merels_study::{Answer, Step};
use merels_tables::TableError;

/// `None` where the position makes no puzzle.
pub type Outcome<T> = Result<Option<T>, TableError>;

pub struct Draft {
    pub steps: Vec<Step>,
    pub solution: Vec<Turn>,
    /// How many moves ahead the payoff lies, or the furthest refutation's.
    pub foresight: usize,
}

/// As [`Step::gather`], but for at most `most` steps.
pub fn gather_steps(
    rules: Rules,
    start: Position,
    most: usize,
    mut answers: impl FnMut(Position, usize) -> Outcome<Vec<(Turn, Answer)>>,
) -> Outcome<Vec<Step>> {
    let (mut failure, mut room) = (None, 0..most);
    let steps = Step::gather(rules, start, |position, made| {
        room.next()?;
        answers(position, made).map_err(|error| failure = Some(error)).ok()?
    });
    failure.map_or(Ok(steps), Err)
}
