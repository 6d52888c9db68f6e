//! Moves on the outer and middle ring. They leave the inner ring alone, so each one carries a
//! whole strip to another.

use std::io;

use merels_tables::{Class, Solved, Symmetry};
use rayon::prelude::*;

use super::geometry::Geometry;
use super::steps::{ByKind, Step, Steps};
use crate::fast::planes::kernel::{Kernel, Mask, Merge};
use crate::fast::planes::layout::Strip;
use crate::fast::planes::plane::{Plane, Slab};

/// A point of the outer ring is named as on its orbit's representative, so it stands for a
/// different point of the board in each row of a tile. A point of the middle ring is fixed.
const OUTER: usize = 0;
const MIDDLE: usize = 1;

#[derive(Clone, Copy)]
pub struct Move<'a> {
    /// Of the outer and the middle ring.
    steps: [&'a Step; 2],
    /// The ring whose step names the man's point.
    ring: usize,
    /// The rows in which it is a move at all.
    rows: u64,
}

impl Move<'_> {
    /// The orbits of the middle and the outer ring, which name the strip where it lands.
    #[inline(always)]
    pub fn strip(self) -> (usize, usize) {
        (self.steps[MIDDLE].orbit.into(), self.steps[OUTER].orbit.into())
    }

    pub fn is_on_outer_ring(self) -> bool {
        self.ring == OUTER
    }
}

/// Where the two kinds of move land. A kind with no plane is left out.
#[derive(Clone, Copy)]
pub struct Landing<'a> {
    pub quiet: Option<&'a Plane>,
    pub mill: Option<&'a Plane>,
}

/// Makes moves on one board, with one kind of instructions.
#[derive(Clone, Copy)]
pub struct Sweeper {
    pub kernel: Kernel,
    pub geometry: &'static Geometry,
}

impl Sweeper {
    pub fn new(kernel: Kernel, game: Solved) -> Self {
        Self { kernel, geometry: Geometry::of(game) }
    }

    /// Runs `work`, which is compiled for the kernel's instructions as far as it is inlined.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        self.kernel.run(
            #[inline(always)]
            |kernel| work(Self { kernel, ..self }),
        )
    }

    #[inline(always)]
    pub fn origin(self, colour: usize, middle: usize, strip: Strip) -> Origin {
        let steps = &self.geometry.steps[colour];
        let rings = [&steps[usize::from(strip.outer)], &steps[middle]];
        Origin { colour, rings, strip, sweeper: self }
    }

    /// Makes a plane strip by strip, from the moves of `colour`. `finish` gets each slab while it
    /// is still in the cache.
    pub fn sweep(
        self,
        colour: usize,
        men: Class,
        fill: impl Fn(Origin, &mut [u64]) + Sync,
        finish: impl Fn(&mut Slab) + Sync,
    ) -> io::Result<Plane> {
        let mut plane = Plane::new(men)?;
        plane.slabs().for_each(|mut slab| {
            slab.claim();
            self.run(
                #[inline(always)]
                |sweeper| {
                    for &strip in &slab.shape.strips {
                        let origin = sweeper.origin(colour, slab.middle, strip);
                        fill(origin, &mut slab.tiles[strip.range()]);
                    }
                },
            );
            finish(&mut slab);
        });
        Ok(plane)
    }
}

/// One strip, as the start of one colour's moves.
#[derive(Clone, Copy)]
pub struct Origin {
    colour: usize,
    rings: [&'static Steps; 2],
    pub strip: Strip,
    sweeper: Sweeper,
}

// A visitor that is passed on by reference is not inlined, and loses the kernel's instructions.
#[allow(clippy::redundant_closure)]
impl Origin {
    /// The colour's men on the outer and the middle ring.
    #[inline(always)]
    pub fn men(&self) -> [u8; 2] {
        [self.rings[OUTER].stay.men, self.rings[MIDDLE].stay.men]
    }

    /// Visits the moves that change one ring alone.
    #[inline(always)]
    fn within_rings(&self, pick: impl Fn(&Steps) -> &[Step], mut visit: impl FnMut(Move)) {
        let [outer, middle] = self.rings;
        for step in pick(outer) {
            visit(Move { steps: [step, &middle.stay], ring: OUTER, rows: !0 });
        }
        for step in pick(middle) {
            visit(Move { steps: [&outer.stay, step], ring: MIDDLE, rows: !0 });
        }
    }

    /// Visits the moves between the rings, from points of kind `from` to points of kind `to`.
    /// `rows` is given the outer and the middle point.
    #[inline(always)]
    fn between_rings(
        &self,
        [from, to]: [usize; 2],
        rows: impl Fn(u8, u8) -> u64,
        mut visit: impl FnMut(Move),
    ) {
        let [outer, middle] = self.rings;
        for lift in &outer.lifts[from] {
            for drop in &middle.drops[to] {
                let rows = rows(lift.point, drop.point);
                visit(Move { steps: [lift, drop], ring: MIDDLE, rows });
            }
        }
        for drop in &outer.drops[to] {
            for lift in &middle.lifts[from] {
                let rows = rows(drop.point, lift.point);
                visit(Move { steps: [drop, lift], ring: OUTER, rows });
            }
        }
    }

    #[inline(always)]
    fn at_any_point(&self, pick: impl Fn(&Steps) -> &ByKind, mut visit: impl FnMut(Move)) {
        for kind in 0..2 {
            self.within_rings(
                |ring| &pick(ring)[kind],
                #[inline(always)]
                |step| visit(step),
            );
        }
    }

    #[inline(always)]
    pub fn for_each_lift(&self, visit: impl FnMut(Move)) {
        self.at_any_point(|ring| &ring.lifts, visit);
    }

    #[inline(always)]
    pub fn for_each_placement(&self, visit: impl FnMut(Move)) {
        self.at_any_point(|ring| &ring.drops, visit);
    }

    #[inline(always)]
    pub fn for_each_slide(&self, mut visit: impl FnMut(Move)) {
        let geometry = self.sweeper.geometry;
        self.within_rings(
            |ring| &ring.slides,
            #[inline(always)]
            |slide| visit(slide),
        );
        for &kind in &geometry.spoke_kinds {
            self.between_rings(
                [kind; 2],
                |outer, middle| geometry.meets[OUTER][1 << (middle % 8)][usize::from(outer % 8)],
                #[inline(always)]
                |slide| visit(slide),
            );
        }
    }

    #[inline(always)]
    pub fn for_each_flight(&self, mut visit: impl FnMut(Move)) {
        self.within_rings(
            |ring| &ring.flights,
            #[inline(always)]
            |flight| visit(flight),
        );
        for kinds in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            self.between_rings(
                kinds,
                |_, _| !0,
                #[inline(always)]
                |flight| visit(flight),
            );
        }
    }

    /// Among the move's rows, where its man stands in a mill.
    #[inline(always)]
    pub fn in_mill(&self, Move { steps, ring, rows }: Move) -> Mask<'static> {
        let (geometry, point) = (self.sweeper.geometry, usize::from(steps[ring].point % 8));
        let spoke_rows = geometry.meets[ring][usize::from(steps[1 - ring].men)][point];
        let ring_rows = if steps[ring].is_in_mill { rows } else { 0 };
        let columns = &geometry.inner_meets[ring][self.colour][point][self.strip.inners().start..];
        Mask { rows: ring_rows, flipped_rows: rows & spoke_rows & !ring_rows, columns }
    }

    /// Sets the bits of `target` that `mask` picks, and from which the move lands on a set bit.
    #[inline(always)]
    pub fn merge(&self, target: &mut [u64], step: Move, plane: &Plane, mask: Mask) {
        if mask.rows | mask.flipped_rows == 0 {
            return;
        }
        let (Sweeper { kernel, geometry }, (middle, outer)) = (self.sweeper, step.strip());
        let turn = step.steps[MIDDLE].inverse;
        let merge = Merge {
            source: &plane.tiles()[plane.layout.strip_start(middle, outer)..][..target.len()],
            rows: geometry.shuffles.get(turn, step.steps[OUTER].image),
            columns: geometry.shuffles.get(turn, Symmetry::IDENTITY),
            mask,
        };
        kernel.merge(target, &merge);
    }

    /// Merges the move from the plane of each kind, where it is of that kind.
    #[inline(always)]
    pub fn try_move(&self, target: &mut [u64], landing: Landing, step: Move) {
        let closes = self.in_mill(step);
        if let Some(plane) = landing.quiet {
            self.merge(target, step, plane, Mask { rows: closes.rows ^ step.rows, ..closes });
        }
        if let Some(plane) = landing.mill {
            self.merge(target, step, plane, closes);
        }
    }
}
