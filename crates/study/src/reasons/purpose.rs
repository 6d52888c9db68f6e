//! Why a turn is good. Each purpose is read off the position, so it is true whoever chose the turn.

use std::fmt;

use merels_engine::Threats;
use merels_rules::{Point, PointSet, Position, Rules, Side, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::tactics::has_lost;

/// A `mill` is written as its three points: `b2-b4-b6`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Purpose {
    Wins,
    Closes { mill: String },
    Blocks { mill: String },
    TwoThreats,
    Threatens { mill: String },
    KeepsWin,
    KeepsDraw,
}

/// Where `side` could close a mill if it were their turn.
pub fn threats(rules: Rules, position: &Position, side: Side) -> PointSet {
    Threats::of(rules, position, side).points
}

/// The line through `gap` on which `side` holds both other points, and could keep them there.
/// A spent line does not count.
pub fn line_through(
    rules: Rules,
    position: &Position,
    side: Side,
    gap: Point,
) -> Option<[Point; 3]> {
    let (board, men) = (rules.board(), position.men(side));
    let slides = position.phase(rules, side) == merels_rules::Phase::Moving && !men.contains(gap);
    let is_spent =
        |line: &[Point; 3]| board.mills_among(position.spent(side)).any(|spent| spent == *line);
    board.mills().find(|line| {
        let has_a_closer =
            !slides || (board.neighbours(gap) & men).iter().any(|man| !line.contains(&man));
        line.contains(&gap)
            && has_a_closer
            && !is_spent(line)
            && line.iter().all(|&point| point == gap || men.contains(point))
    })
}

/// The mill with which `turn` wins a man.
pub(crate) fn paying_mill(rules: Rules, position: &Position, turn: Turn) -> Option<[Point; 3]> {
    let mill = rules.board().mills_among(position.fresh_mills(rules, turn.step)).next();
    mill.filter(|_| position.wins_a_man(rules, turn))
}

fn mill_text(rules: Rules, line: [Point; 3]) -> String {
    rules.board().point_texts(line.into_iter().collect()).join("-")
}

fn mill_through(rules: Rules, position: &Position, side: Side, gap: Point) -> Option<String> {
    line_through(rules, position, side, gap).map(|line| mill_text(rules, line))
}

impl Purpose {
    /// What can be seen of `turn` on the board.
    pub fn seen(rules: Rules, position: &Position, turn: Turn) -> Option<Self> {
        let (side, after) = (position.to_move(), position.after(rules, turn));
        let made = threats(rules, &after, side) - threats(rules, position, side);
        if has_lost(rules, &after) {
            Some(Self::Wins)
        } else if let Some(line) = paying_mill(rules, position, turn) {
            Some(Self::Closes { mill: mill_text(rules, line) })
        } else if turn.lands_in(threats(rules, position, side.opponent())) {
            mill_through(rules, position, side.opponent(), turn.to()?)
                .map(|mill| Self::Blocks { mill })
        } else if made.len() >= 2 {
            Some(Self::TwoThreats)
        } else {
            mill_through(rules, &after, side, made.iter().next()?)
                .map(|mill| Self::Threatens { mill })
        }
    }

    /// What can be seen of `turn`, or else the value that a table says it has.
    pub fn of(rules: Rules, position: &Position, turn: Turn, exact: Option<Value>) -> Option<Self> {
        Self::seen(rules, position, turn).or(match exact {
            Some(Value::Win) => Some(Self::KeepsWin),
            Some(Value::Draw) => Some(Self::KeepsDraw),
            _ => None,
        })
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins => write!(out, "wins the game"),
            Self::Closes { mill } => write!(out, "closes the mill on {mill}"),
            Self::Blocks { mill } => write!(out, "blocks the mill on {mill}"),
            Self::TwoThreats => write!(out, "makes two threats"),
            Self::Threatens { mill } => write!(out, "threatens a mill on {mill}"),
            Self::KeepsWin => write!(out, "keeps the win"),
            Self::KeepsDraw => write!(out, "keeps the draw"),
        }
    }
}
