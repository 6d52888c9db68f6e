//! Points, boards and turns, by the names that the page draws them with.

use std::collections::BTreeMap;
use std::ops::Deref;

use merels_rules::{Board, Game, Point, PointSet, Position, Side, Turn};
use merels_study::Purpose;
use serde::{Deserialize, Serialize};

/// A point's name, such as `d6`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Point"))]
pub struct PointName(String);

impl PointName {
    pub(crate) fn new(board: &Board, point: Point) -> Self {
        Self(board.point_text(point))
    }

    pub(crate) fn all(board: &Board, points: PointSet) -> Vec<Self> {
        points.iter().map(|point| Self::new(board, point)).collect()
    }
}

impl Deref for PointName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A mill's points, from one end to the other.
pub(crate) type Mill = [PointName; 3];

pub(crate) fn mill(board: &Board, line: [Point; 3]) -> Mill {
    line.map(|point| PointName::new(board, point))
}

/// The occupied points.
pub(crate) type Men = BTreeMap<PointName, Side>;

pub(crate) fn men_of(board: &Board, position: &Position) -> Men {
    let men = Side::BOTH.into_iter().flat_map(|side| {
        position.men(side).iter().map(move |point| (PointName::new(board, point), side))
    });
    men.collect()
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct BoardView {
    /// The number of files, and of ranks.
    size: u8,
    /// In reading order.
    points: Vec<PointView>,
    links: Vec<[PointName; 2]>,
}

/// `x` runs right and `y` down, from 0.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PointView {
    name: PointName,
    x: u8,
    y: u8,
}

impl BoardView {
    pub fn new(board: &Board) -> Self {
        let points = board.reading_order().into_iter().map(|point| {
            let (x, rank) = board.coordinates(point);
            PointView { name: PointName::new(board, point), x, y: board.size() - 1 - rank }
        });
        let links = board.links().map(|link| link.map(|point| PointName::new(board, point)));
        Self { size: board.size(), points: points.collect(), links: links.collect() }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct TurnPoints {
    pub from: Option<PointName>,
    /// A pass has none, and nor has a turn that only takes a man.
    pub to: Option<PointName>,
    pub removes: Vec<PointName>,
}

impl TurnPoints {
    pub fn new(board: &Board, turn: Turn) -> Self {
        let name = |point| PointName::new(board, point);
        let removes = board.point_texts(turn.taken).into_iter().map(PointName).collect();
        Self { from: turn.from().map(name), to: turn.to().map(name), removes }
    }
}

/// A turn that has not been played, to be drawn on the board.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Proposal {
    text: String,
    #[serde(flatten)]
    points: TurnPoints,
    #[serde(rename = "merit")]
    purpose: Option<Purpose>,
    /// The points of the mill that the purpose names, if it names one, from end to end.
    line: Vec<PointName>,
}

impl Proposal {
    pub(crate) fn new(game: &Game, turn: Turn) -> Self {
        let purpose = Purpose::seen(game.rules(), &game.position(), turn);
        Self::with_purpose(game.rules().board(), turn, purpose)
    }

    pub(crate) fn with_purpose(board: &Board, turn: Turn, purpose: Option<Purpose>) -> Self {
        let line = match &purpose {
            Some(
                Purpose::Closes { mill } | Purpose::Blocks { mill } | Purpose::Threatens { mill },
            ) => mill.split('-').map(|name| PointName(name.into())).collect(),
            _ => Vec::new(),
        };
        Self { text: board.turn_text(turn), points: TurnPoints::new(board, turn), purpose, line }
    }
}
