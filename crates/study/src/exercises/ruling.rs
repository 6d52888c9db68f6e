//! The verdict on a turn in an exercise.

use merels_rules::Turn;
use serde::{Deserialize, Serialize};

use crate::reasons::explanation::Explanation;
use crate::tactics::is_same_move;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Solved,
    /// Right so far. The opponent replies with this.
    GoOn(Turn),
    /// It keeps the win, but does not pay off in time. With the reply that takes a man back, if
    /// the player is one up.
    Slower(Option<Turn>),
    /// Wrong, with the line that it loses a man or the game to.
    Refuted(Explanation),
    /// Wrong in a way that takes longer to show.
    Wrong {
        /// The best one, if there is one.
        reply: Option<Turn>,
        lure: Option<Lure>,
    },
}

/// Why a turn that takes a man is wrong all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Lure {
    /// The same mill is right if it takes another man.
    WrongMan,
    /// That mill is wrong, whichever man it takes.
    WrongMill,
}

impl Ruling {
    /// `better` is a right turn, and one that makes the same move as `played` if any does.
    pub(crate) fn wrong(played: Turn, better: Turn, reply: Option<Turn>) -> Self {
        let lure = if is_same_move(played, better) { Lure::WrongMan } else { Lure::WrongMill };
        Self::Wrong { reply, lure: played.takes().then_some(lure) }
    }

    /// The turns to play out after the one that was judged.
    pub fn sequel(&self) -> &[Turn] {
        match self {
            Self::Solved => &[],
            Self::GoOn(reply) => std::slice::from_ref(reply),
            Self::Slower(reply) | Self::Wrong { reply, .. } => reply.as_slice(),
            Self::Refuted(explanation) => &explanation.line,
        }
    }

    pub fn is_a_miss(&self) -> bool {
        matches!(self, Self::Refuted(_) | Self::Wrong { .. })
    }
}
