use serde::{Deserialize, Serialize};

use crate::{Point, PointSet};

/// What a player does with a man of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Step {
    Place(Point),
    /// From the first point to the second. A flight is one too.
    Slide(Point, Point),
    /// Nothing: the turn is a pass, or only takes a man.
    Stay,
}

impl Step {
    /// A slide, or with no `from` a man from the hand.
    #[inline]
    pub const fn new(from: Option<Point>, to: Point) -> Self {
        match from {
            Some(from) => Self::Slide(from, to),
            None => Self::Place(to),
        }
    }

    #[inline]
    pub const fn from(self) -> Option<Point> {
        match self {
            Self::Slide(from, _) => Some(from),
            Self::Place(_) | Self::Stay => None,
        }
    }

    #[inline]
    pub const fn to(self) -> Option<Point> {
        match self {
            Self::Place(to) | Self::Slide(_, to) => Some(to),
            Self::Stay => None,
        }
    }

    /// Where the mover's `men` stand after it.
    #[inline]
    pub const fn applied_to(self, men: PointSet) -> PointSet {
        match self {
            Self::Place(to) => men.with(to),
            Self::Slide(from, to) => men.without(from).with(to),
            Self::Stay => men,
        }
    }

    #[must_use]
    pub fn mirrored(self, image: impl Fn(Point) -> Point) -> Self {
        self.to().map_or(Self::Stay, |to| Self::new(self.from().map(&image), image(to)))
    }
}

/// One player's whole move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    pub step: Step,
    /// The men that it takes from the board. One from the hand follows from the rules.
    pub taken: PointSet,
}

impl Turn {
    pub const PASS: Self = Self::of(Step::Stay);

    /// A turn that takes no man from the board.
    #[inline]
    pub const fn of(step: Step) -> Self {
        Self { step, taken: PointSet::EMPTY }
    }

    /// This turn, taking `man` as well.
    #[inline]
    #[must_use]
    pub const fn taking(self, man: Point) -> Self {
        Self { taken: self.taken.with(man), ..self }
    }

    /// Where the man stood, if it was on the board.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        self.step.from()
    }

    #[inline]
    pub const fn to(self) -> Option<Point> {
        self.step.to()
    }

    /// Whether its man lands on one of `points`.
    #[inline]
    pub const fn lands_in(self, points: PointSet) -> bool {
        matches!(self.to(), Some(to) if points.contains(to))
    }

    #[inline]
    pub const fn places(self) -> bool {
        matches!(self.step, Step::Place(_))
    }

    /// Whether it takes a man from the board.
    #[inline]
    pub const fn takes(self) -> bool {
        !self.taken.is_empty()
    }

    /// Whether it counts towards the quiet limit: it neither places nor removes a man.
    #[inline]
    pub const fn is_quiet(self) -> bool {
        !self.places() && !self.takes()
    }

    /// The turn with every point sent to its `image`.
    #[must_use]
    pub fn mirrored(self, image: impl Fn(Point) -> Point) -> Self {
        Self { step: self.step.mirrored(&image), taken: self.taken.iter().map(&image).collect() }
    }
}
