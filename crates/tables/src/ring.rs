//! One square of the board, and the eight symmetries that turn and flip it.

use std::ops::Range;
use std::sync::LazyLock;

const RING_STATES: usize = 6561;
/// Rings that differ by more than a symmetry.
pub const ORBITS: usize = 954;
/// One more than the highest [`Class::index`].
pub(crate) const CLASSES: usize = 81;

/// One of the eight symmetries of a square. 0 is the identity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Self = Self(0);
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & 7
    }

    /// Where it sends a point of the ring.
    #[inline]
    pub const fn point(self, point: usize) -> usize {
        let flipped = if self.0 < 4 { point } else { 8 - point };
        (flipped + 2 * self.0 as usize) % 8
    }

    #[inline]
    pub const fn points(self, points: u8) -> u8 {
        let flipped = if self.0 < 4 { points } else { points.reverse_bits().rotate_left(1) };
        flipped.rotate_left(2 * self.0 as u32)
    }

    /// `first`, and then this.
    #[inline]
    #[must_use]
    pub const fn after(self, first: Self) -> Self {
        let turns = if self.0 < 4 { self.0 + first.0 } else { self.0 + 8 - first.0 };
        Self(turns & 3 | (self.0 ^ first.0) & 4)
    }

    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.0 < 4 { Self((4 - self.0) & 3) } else { self }
    }
}

/// The men of two colours on one square, clockwise from a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring(pub [u8; 2]);

impl Ring {
    #[inline]
    pub const fn vacant(self) -> u8 {
        !(self.0[0] | self.0[1])
    }

    #[inline]
    #[must_use]
    pub const fn turned(self, symmetry: Symmetry) -> Self {
        Self([symmetry.points(self.0[0]), symmetry.points(self.0[1])])
    }

    #[inline]
    #[must_use]
    pub const fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[inline]
    pub const fn class(self) -> Class {
        Class([self.0[0].count_ones() as u8, self.0[1].count_ones() as u8])
    }

    #[inline]
    fn code(self) -> usize {
        static TERNARY: [u16; 256] = {
            let (mut digits, mut bits) = ([0; 256], 1);
            while bits < 256 {
                digits[bits] = 3 * digits[bits / 2] + bits as u16 % 2;
                bits += 1;
            }
            digits
        };
        usize::from(TERNARY[usize::from(self.0[0])] + 2 * TERNARY[usize::from(self.0[1])])
    }
}

/// How many men of each colour a ring, or a board, holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class(pub [u8; 2]);

impl Class {
    #[inline]
    pub const fn index(self) -> usize {
        (self.0[0] * 9 + self.0[1]) as usize
    }

    /// Every class that fits on a ring, in order of index.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=8).flat_map(|first| (0..=8 - first).map(move |second| Self([first, second])))
    }

    /// What this count of men leaves for the inner ring, if the three rings can hold it so.
    pub fn rest(self, middle: Self, outer: Self) -> Option<Self> {
        let left = |colour: usize| self.0[colour].checked_sub(middle.0[colour] + outer.0[colour]);
        Some(Self([left(0)?, left(1)?])).filter(|inner| inner.0[0] + inner.0[1] <= 8)
    }
}

/// A ring, as the lowest `image` that turns its orbit's representative into it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Oriented {
    orbit: u16,
    pub image: Symmetry,
}

impl Oriented {
    #[inline]
    pub const fn orbit(self) -> usize {
        self.orbit as usize
    }
}

/// Every ring, sorted into orbits, and the orbits sorted by class.
pub struct Rings {
    oriented: Vec<Oriented>,
    representatives: Vec<Ring>,
    by_class: [Range<usize>; CLASSES],
}

pub fn rings() -> &'static Rings {
    static RINGS: LazyLock<Rings> = LazyLock::new(Rings::new);
    &RINGS
}

impl Rings {
    fn new() -> Self {
        let mut seen = vec![false; RING_STATES];
        let mut representatives = Vec::with_capacity(ORBITS);
        for first in 0..=255 {
            for second in (0..=255).filter(|second| first & second == 0) {
                let ring = Ring([first, second]);
                if !seen[ring.code()] {
                    Symmetry::ALL.iter().for_each(|&image| seen[ring.turned(image).code()] = true);
                    representatives.push(ring);
                }
            }
        }
        representatives.sort_by_key(|ring| ring.class());

        let mut oriented = vec![Oriented::default(); RING_STATES];
        for (orbit, ring) in (0..).zip(&representatives) {
            for image in Symmetry::ALL.into_iter().rev() {
                oriented[ring.turned(image).code()] = Oriented { orbit, image };
            }
        }
        let before = |index| representatives.partition_point(|ring| ring.class().index() < index);
        let by_class = std::array::from_fn(|index| before(index)..before(index + 1));
        Self { oriented, representatives, by_class }
    }

    #[inline]
    pub fn orient(&self, ring: Ring) -> Oriented {
        self.oriented[ring.code()]
    }

    #[inline]
    pub fn representative(&self, orbit: usize) -> Ring {
        self.representatives[orbit]
    }

    #[inline]
    pub fn orbits(&self, class: Class) -> Range<usize> {
        self.by_class[class.index()].clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symmetries_form_a_group() {
        for second in Symmetry::ALL {
            assert_eq!(second.after(second.inverse()), Symmetry::IDENTITY);
            for (first, point) in
                Symmetry::ALL.into_iter().flat_map(|first| (0..8).map(move |point| (first, point)))
            {
                assert_eq!(second.after(first).point(point), second.point(first.point(point)));
                assert_eq!(first.points(1 << point), 1 << first.point(point));
            }
        }
        assert_eq!(rings().representatives.len(), ORBITS);
    }
}
