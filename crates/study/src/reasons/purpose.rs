//! Why a turn is good. Each purpose is read off the position, so it is true whoever chose the turn.

use std::fmt;

use merels_engine::Threats;
use merels_rules::{Game, Point, PointSet, Position, Rules, Side, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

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
pub fn line_through(
    rules: Rules,
    position: &Position,
    side: Side,
    gap: Point,
) -> Option<[Point; 3]> {
    let (board, men) = (rules.board(), position.men(side));
    let slides = position.phase(rules, side) == merels_rules::Phase::Moving && !men.contains(gap);
    board.mills().find(|line| {
        let has_a_closer =
            !slides || (board.neighbours(gap) & men).iter().any(|man| !line.contains(&man));
        line.contains(&gap)
            && has_a_closer
            && line.iter().all(|&point| point == gap || men.contains(point))
    })
}

fn mill_through(rules: Rules, position: &Position, side: Side, gap: Point) -> Option<String> {
    let line = line_through(rules, position, side, gap)?;
    let mut names = line.map(|point| rules.board().point_text(point));
    names.sort();
    Some(names.join("-"))
}

impl Purpose {
    /// What can be seen of `turn` on the board.
    pub fn seen(rules: Rules, position: &Position, turn: Turn) -> Option<Self> {
        let (side, after) = (position.to_move(), position.after(turn));
        let made = threats(rules, &after, side) - threats(rules, position, side);
        if Game::from_position(rules, after, 0).outcome().is_some_and(|end| end.winner.is_some()) {
            Some(Self::Wins)
        } else if turn.removes.is_some() {
            mill_through(rules, &after, side, turn.to).map(|mill| Self::Closes { mill })
        } else if threats(rules, position, side.opponent()).contains(turn.to) {
            mill_through(rules, position, side.opponent(), turn.to)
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
