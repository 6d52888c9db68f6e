//! What some house rules must remember of earlier turns. Under the usual ones it stays empty.

use serde::{Deserialize, Serialize};

use crate::{Board, Lines, Point, PointSet, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The points of men who were taken while a hand held a man.
    pub dead: PointSet,
    /// The lines that each player has closed, where a line pays only once.
    pub spent: [Lines; 2],
    /// Each player's last turn, for as long as it bars going back from one mill to the other.
    pub shuttle: [Option<(Point, Point)>; 2],
    /// The opponent has taken a man from a full board, and now the player to move does.
    pub owes_take: bool,
}

impl Memory {
    pub const EMPTY: Self = Self {
        dead: PointSet::EMPTY,
        spent: [Lines::NONE; 2],
        shuttle: [None; 2],
        owes_take: false,
    };

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// A number for all that is remembered, which is 0 if nothing is.
    #[inline]
    pub fn hash(&self) -> u64 {
        let Memory { dead, spent: [white, black], shuttle, owes_take } = *self;
        let [first, second] = shuttle
            .map(|last| last.map_or(0, |(from, to)| u64::from(from.0) << 5 | u64::from(to.0)));
        let points =
            u64::from(dead.bits()) << 21 | first << 11 | second << 1 | u64::from(owes_take);
        let lines = u64::from(white.0) << 32 | u64::from(black.0);
        points.wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(29)
            ^ lines.wrapping_mul(0xA076_1D64_78BD_642F).rotate_left(41)
    }

    pub fn mirrored(self, board: &Board, image: impl Fn(Point) -> Point) -> Self {
        let line_image =
            |line: [Point; 3]| board.lines_of(line.map(&image).into_iter().collect()).0;
        Self {
            dead: self.dead.iter().map(&image).collect(),
            spent: self.spent.map(|lines| Lines(board.mills_among(lines).map(line_image).sum())),
            shuttle: self.shuttle.map(|last| last.map(|(from, to)| (image(from), image(to)))),
            owes_take: self.owes_take,
        }
    }
}

/// Whether the one of `men` on `from` stands in a mill, and would close another on `to`.
#[inline]
pub(crate) fn runs_between_mills(rules: Rules, men: PointSet, from: Point, to: Point) -> bool {
    let closing = rules.board().mill_points(men.without(from));
    men.contains(from) && closing.contains(from) && closing.contains(to)
}
