//! Where a plane keeps each tile.
//!
//! A plane has a slab for each orbit of the middle ring. A slab has a strip for each orbit of the
//! outer ring, and a strip has a tile for each orbit of the inner ring that makes up the count.

use std::ops::Range;

use merels_tables::{Class, ORBITS, rings};

use super::kernel::TILES_PER_VECTOR;

/// The most tiles in a strip, padding included.
pub const LONGEST_STRIP: usize = 76;

#[derive(Clone, Copy, Debug, Default)]
pub struct Strip {
    pub outer: u16,
    /// Counted from the start of the slab.
    start: u32,
    padded: u8,
    tiles: u8,
    first_inner: u16,
}

impl Strip {
    /// With its padding, whose bits mean nothing and never reach a real tile.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.padded)
    }

    /// The orbits of its inner rings.
    #[inline]
    pub fn inners(self) -> Range<usize> {
        usize::from(self.first_inner)..usize::from(self.first_inner) + usize::from(self.tiles)
    }

    #[inline]
    pub fn tile(self, inner: usize) -> usize {
        self.start as usize + inner - usize::from(self.first_inner)
    }
}

/// The mirror images of a strip's tiles: one in each of a run of equally long strips.
#[derive(Clone, Copy)]
pub struct Column {
    first: usize,
    stride: usize,
}

impl Column {
    /// The image of the strip's tile of this rank.
    #[inline]
    pub fn tile(self, rank: usize) -> usize {
        self.first + rank * self.stride
    }
}

/// The strips that every slab with one class of middle ring has.
pub struct Shape {
    pub strips: Vec<Strip>,
    /// Empty strips stand for outer rings that do not fit.
    by_outer: Vec<Strip>,
    pub tiles: usize,
}

impl Shape {
    fn new(men: Class, middle: Class) -> Self {
        let mut shape =
            Self { strips: Vec::new(), by_outer: vec![Strip::default(); ORBITS], tiles: 0 };
        for class in Class::all() {
            let Some(inners) = men.rest(middle, class).map(|inner| rings().orbits(inner)) else {
                continue;
            };
            for outer in rings().orbits(class) {
                let strip = Strip {
                    outer: outer as u16,
                    start: shape.tiles as u32,
                    padded: inners.len().next_multiple_of(TILES_PER_VECTOR) as u8,
                    tiles: inners.len() as u8,
                    first_inner: inners.start as u16,
                };
                shape.strips.push(strip);
                shape.by_outer[outer] = strip;
                shape.tiles = strip.range().end;
            }
        }
        shape
    }

    #[inline]
    pub fn strip(&self, outer: usize) -> Strip {
        self.by_outer[outer]
    }

    #[inline]
    pub fn column(&self, strip: Strip) -> Column {
        let top = self.strip(strip.inners().start);
        Column { first: top.tile(usize::from(strip.outer)), stride: top.range().len() }
    }
}

pub struct Layout {
    pub men: Class,
    shapes: Vec<Shape>,
    /// Each slab's shape and start.
    slabs: Vec<(usize, usize)>,
    /// By shape and outer orbit. The shapes have it too, but every move looks here.
    strip_starts: Vec<u32>,
    pub tiles: usize,
}

impl Layout {
    /// As many as [`Layout::new`] would give, at a small part of its cost.
    pub fn count_tiles(men: Class) -> usize {
        let orbits = |class| rings().orbits(class).len();
        let tiles = |middle, outer| {
            let strip = orbits(men.rest(middle, outer)?).next_multiple_of(TILES_PER_VECTOR);
            Some(orbits(middle) * orbits(outer) * strip)
        };
        Class::all()
            .flat_map(|middle| Class::all().filter_map(move |outer| tiles(middle, outer)))
            .sum()
    }

    pub fn new(men: Class) -> Self {
        let mut layout =
            Self { men, shapes: Vec::new(), slabs: Vec::new(), strip_starts: Vec::new(), tiles: 0 };
        for middle in Class::all() {
            let shape = Shape::new(men, middle);
            for _ in rings().orbits(middle) {
                layout.slabs.push((layout.shapes.len(), layout.tiles));
                layout.tiles += shape.tiles;
            }
            layout.strip_starts.extend(shape.by_outer.iter().map(|strip| strip.start));
            layout.shapes.push(shape);
        }
        layout
    }

    #[inline]
    pub fn shape(&self, middle: usize) -> &Shape {
        &self.shapes[self.slabs[middle].0]
    }

    #[inline]
    pub fn tile(&self, middle: usize, outer: usize, inner: usize) -> usize {
        self.slabs[middle].1 + self.shape(middle).strip(outer).tile(inner)
    }

    #[inline(always)]
    pub fn strip_start(&self, middle: usize, outer: usize) -> usize {
        let (shape, start) = self.slabs[middle];
        start + self.strip_starts[shape * ORBITS + outer] as usize
    }

    #[inline]
    pub fn slab(&self, middle: usize) -> Range<usize> {
        let start = self.slabs[middle].1;
        start..start + self.shape(middle).tiles
    }
}
