//! What a reviewer must have searched next. It holds only what that search needs, so that passing
//! it to another worker costs the same in a game of any length.

use merels_engine::{Analyst, Appraisal, EngineError, best_turn};
use merels_rules::{Position, Rules, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::review::quiet_limit::ends_before_win;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Enquiry {
    Appraisal(Position),
    /// The best turn other than the one with this index.
    SecondChoice {
        index: usize,
        position: Position,
        played: Turn,
    },
    /// Which wins the quiet limit draws first. A review asks this once.
    OutOfReach(Vec<Option<Win>>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Win {
    pub position: Position,
    /// The turns since the last placement or removal.
    pub quiet: u32,
    pub winner: Side,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Report {
    Appraisal(Appraisal),
    SecondChoice { index: usize, line: Vec<Turn> },
    OutOfReach(Vec<bool>),
}

impl Enquiry {
    /// `nodes` is for the search of one position.
    pub fn answer(
        &self,
        analyst: &mut Analyst,
        rules: Rules,
        nodes: u64,
    ) -> Result<Report, EngineError> {
        Ok(match *self {
            Self::Appraisal(position) => {
                Report::Appraisal(analyst.appraise(rules, position, nodes)?)
            }
            Self::SecondChoice { index, position, played } => {
                let mut others = position.turns(rules);
                let nodes_each = 2 * nodes / others.len() as u64;
                others.retain(|&turn| turn != played);
                let replies = analyst.appraise_turns(rules, position, &others, nodes_each)?;
                let line = best_turn(&replies)
                    .map_or_else(Vec::new, |(turn, reply)| [&[*turn], &reply.line[..]].concat());
                Report::SecondChoice { index, line }
            }
            Self::OutOfReach(ref wins) => {
                let mut ends_first = |win: &Win| {
                    ends_before_win(analyst.tables(), rules, &win.position, win.quiet, win.winner)
                };
                let found = wins.iter().map(|win| win.as_ref().is_some_and(&mut ends_first));
                Report::OutOfReach(found.collect())
            }
        })
    }
}
