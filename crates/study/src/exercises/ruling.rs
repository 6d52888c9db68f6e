//! The verdict on a turn in an exercise.

use merels_rules::Turn;
use serde::{Deserialize, Serialize};

use crate::reasons::explanation::Explanation;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Solved,
    /// Right so far. The opponent replies with this.
    GoOn(Turn),
    /// It keeps the win, but another turn pays off sooner.
    Slower,
    /// Wrong, with the line that it loses a man or the game to.
    Refuted(Explanation),
    /// Wrong in a way that takes longer to show. With the best reply, if there is one.
    Wrong(Option<Turn>),
}
