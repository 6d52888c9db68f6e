use serde::{Deserialize, Serialize};

use crate::{Point, PointSet};

const CORNERS: u32 = 0x55_5555;
const MIDDLES: u32 = 0xAA_AAAA;
/// Multiplies one ring's bits into all three rings.
const EVERY_RING: u32 = 0x01_0101;
const OUTER_RING: u32 = 0xFF;
/// On a board of one ring, the point in its middle.
const CENTRE: Point = Point(8);
const MOST_LINES: usize = 20;

/// The points of a board and the lines between them.
///
/// Each ring is one byte of a [`PointSet`], so a step along a line is a shift, and every
/// question below is answered for all points at once.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    rings: u8,
    /// The points that are joined to the next ring.
    spokes: u32,
    points: PointSet,
    /// Each line of three, from one end to the other. Only the first `line_count` are lines.
    lines: [[Point; 3]; MOST_LINES],
    line_count: usize,
    /// What [`Board::around`] gives for each point alone, which the search asks most often.
    neighbours: [PointSet; 32],
}

/// A set of a board's lines of three, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lines(pub(crate) u32);

impl Lines {
    pub const NONE: Self = Self(0);
}

#[inline]
const fn clockwise(bits: u32) -> u32 {
    (bits << 1 & 0xFE_FEFE) | (bits >> 7 & EVERY_RING)
}

#[inline]
const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1 & 0x7F_7F7F) | (bits << 7 & 0x80_8080)
}

#[inline]
const fn around_the_centre(points: PointSet) -> u32 {
    let inwards = (points.bits() & OUTER_RING != 0) as u32;
    (points.contains(CENTRE) as u32 * OUTER_RING) | inwards << CENTRE.0
}

#[inline]
const fn mill_points_through_the_centre(men: PointSet) -> u32 {
    let ring = men.bits() as u8;
    let opposite = ring.rotate_left(4);
    let between = (ring & opposite != 0) as u32;
    (men.contains(CENTRE) as u32 * opposite as u32) | between << CENTRE.0
}

impl Board {
    pub(crate) const THREE: Self = Self::new(1, 0);
    pub(crate) const SIX: Self = Self::new(2, MIDDLES);
    pub(crate) const NINE: Self = Self::new(3, MIDDLES);
    pub(crate) const TWELVE: Self = Self::new(3, MIDDLES | CORNERS);

    const fn new(rings: u8, spokes: u32) -> Self {
        let (mut lines, mut line_count) = ([[CENTRE; 3]; MOST_LINES], 0);
        while line_count < 4 * rings as usize {
            let corner = 2 * line_count as u8;
            lines[line_count] =
                [Point(corner), Point(corner + 1), Point(corner / 8 * 8 + (corner + 2) % 8)];
            line_count += 1;
        }
        let mut outer = 0;
        while outer < 8 {
            if rings == 3 && spokes >> outer & 1 != 0 {
                lines[line_count] = [Point(outer), Point(outer + 8), Point(outer + 16)];
                line_count += 1;
            } else if rings == 1 && outer < 4 {
                lines[line_count] = [Point(outer), CENTRE, Point(outer + 4)];
                line_count += 1;
            }
            outer += 1;
        }
        let points = PointSet::from_bits((1 << (8 * rings + (rings == 1) as u8)) - 1);
        let neighbours = [PointSet::EMPTY; 32];
        let (mut board, mut point) =
            (Self { rings, spokes, points, lines, line_count, neighbours }, 0);
        while point < Point::COUNT {
            board.neighbours[point] = board.around(PointSet::only(Point(point as u8)));
            point += 1;
        }
        board
    }

    #[inline]
    pub const fn points(&self) -> PointSet {
        self.points
    }

    /// The point in the very middle, which only a board of one ring has.
    #[inline]
    pub const fn centre(&self) -> Option<Point> {
        if self.rings == 1 { Some(CENTRE) } else { None }
    }

    /// The number of files, which is also the number of ranks.
    pub const fn size(&self) -> u8 {
        2 * self.rings + 1
    }

    /// A point's file and rank, each from 0, so that a1 is `(0, 0)`.
    pub fn coordinates(&self, point: Point) -> (u8, u8) {
        let low = point.0 / 8;
        let (middle, high) = (self.rings, 2 * self.rings - low);
        let files = [low, middle, high, high, high, middle, low, low];
        let ranks = [high, high, high, middle, low, low, low, middle];
        (files[point.index() % 8], ranks[point.index() % 8])
    }

    /// The points rank by rank from the top, left to right.
    pub fn reading_order(&self) -> Vec<Point> {
        let mut points: Vec<Point> = self.points().iter().collect();
        points.sort_by_key(|&point| {
            let (file, rank) = self.coordinates(point);
            (self.size() - rank, file)
        });
        points
    }

    /// Every point that is one link away from one of `points`.
    #[inline]
    pub const fn around(&self, points: PointSet) -> PointSet {
        let bits = points.bits();
        let across = match self.centre() {
            None => (bits << 8 | bits >> 8) & self.spokes,
            Some(_) => around_the_centre(points),
        };
        PointSet::from_bits((clockwise(bits) | anticlockwise(bits) | across) & self.points().bits())
    }

    #[inline]
    pub const fn neighbours(&self, point: Point) -> PointSet {
        self.neighbours[point.index() % 32]
    }

    /// Every point, taken or not, that shares a line with two of `men`.
    #[inline]
    pub const fn mill_points(&self, men: PointSet) -> PointSet {
        let bits = men.bits();
        let (before, after) = (clockwise(bits), anticlockwise(bits));
        let middles = before & after & MIDDLES;
        let corners = (clockwise(bits & before) | anticlockwise(bits & after)) & CORNERS;
        let next_ring = bits << 8 | bits >> 16;
        let ring_after = bits << 16 | bits >> 8;
        let across = match self.centre() {
            None => next_ring & ring_after & self.spokes,
            Some(_) => mill_points_through_the_centre(men),
        };
        // With two rings, the spoke's third point lies off the board and is masked away.
        PointSet::from_bits((middles | corners | across) & self.points().bits())
    }

    /// Those of `men` that stand in a mill.
    #[inline]
    pub fn in_mills(&self, men: PointSet) -> PointSet {
        self.mill_points(men) & men
    }

    /// Every line of three, each listed from one end to the other.
    pub fn mills(&self) -> impl Iterator<Item = [Point; 3]> + '_ {
        self.lines[..self.line_count].iter().copied()
    }

    /// The points of each of `lines`.
    pub fn mills_among(&self, lines: Lines) -> impl Iterator<Item = [Point; 3]> + '_ {
        self.mills().enumerate().filter(move |(at, _)| lines.0 >> at & 1 != 0).map(|(_, line)| line)
    }

    /// The lines that `men` fill.
    pub fn lines_of(&self, men: PointSet) -> Lines {
        let is_full = |line: [Point; 3]| line.iter().fold(1, |all, at| all & men.bits() >> at.0);
        Lines(self.mills().enumerate().fold(0, |lines, (at, line)| lines | is_full(line) << at))
    }

    /// Every pair of neighbours, once.
    pub fn links(&self) -> impl Iterator<Item = [Point; 2]> + '_ {
        self.points().iter().flat_map(move |from| {
            let later = self.neighbours(from).iter().filter(move |&to| to > from);
            later.map(move |to| [from, to])
        })
    }
}
