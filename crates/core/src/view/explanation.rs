//! Reasons and threats, as the page draws them.

use merels_rules::{Game, Side};
use merels_study::{Cause, Explanation, Lesson, Stake, line_through, threats};
use serde::{Deserialize, Serialize};

use crate::view::points::{Mill, PointName, Proposal, mill};

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ExplanationView {
    cause: Cause,
    /// Who begins the line, and gains by it.
    side: Side,
    first: Proposal,
    /// How many moves that side makes in it.
    moves: usize,
    stake: Stake,
    mills: Vec<Mill>,
    lesson: Option<Lesson>,
}

/// A mill that could be closed with the next turn.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Threat {
    mill: Mill,
    gap: PointName,
}

impl ExplanationView {
    /// The explanation's line goes on from `start`.
    pub fn new(start: &Game, explanation: &Explanation) -> Self {
        let (Explanation { cause, stake, line, mills }, rules) = (explanation, start.rules());
        Self {
            cause: *cause,
            side: start.position().to_move(),
            first: Proposal::new(start, line[0]),
            moves: explanation.moves(),
            stake: *stake,
            mills: mills.iter().map(|&line| mill(rules.board(), line)).collect(),
            lesson: cause.lesson(),
        }
    }
}

impl Threat {
    /// Those of the side that has just moved.
    pub fn all(game: &Game) -> Vec<Self> {
        let (rules, position) = (game.rules(), game.position());
        let (board, side) = (rules.board(), position.to_move().opponent());
        let gaps = threats(rules, &position, side).iter().filter(|_| game.outcome().is_none());
        let threat = |gap| {
            let line = line_through(rules, &position, side, gap)?;
            Some(Self { mill: mill(board, line), gap: PointName::new(board, gap) })
        };
        gaps.filter_map(threat).collect()
    }
}
