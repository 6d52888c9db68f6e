//! The turns of an ending, in which a player slides or, with three men, flies.

use std::io;

use merels_tables::Class;

use super::moves::{Landing, Move, Origin, Sweeper};
use crate::fast::planes::kernel::Mask;
use crate::fast::planes::plane::Plane;

/// One player's.
pub struct Turns<'a> {
    pub colour: usize,
    landing: Landing<'a>,
    /// For a player who flies: where a lifted man can come down on the inner ring.
    inner_flights: Option<Plane>,
}

impl<'a> Turns<'a> {
    pub fn new(
        sweeper: Sweeper,
        men: Class,
        colour: usize,
        landing: Landing<'a>,
    ) -> io::Result<Self> {
        if men.0[colour] != 3 {
            return Ok(Self { colour, landing, inner_flights: None });
        }
        let mut lifted = men;
        lifted.0[colour] -= 1;
        let inner_flights = sweeper.sweep(
            colour,
            lifted,
            #[inline(always)]
            |origin: Origin, target: &mut [u64]| {
                origin.for_each_placement(
                    #[inline(always)]
                    |flight| {
                        if flight.is_on_outer_ring() {
                            origin.try_move(target, landing, flight);
                        }
                    },
                );
            },
            |slab| slab.mirror(),
        )?;
        Ok(Self { colour, landing, inner_flights: Some(inner_flights) })
    }

    pub fn are_flights(&self) -> bool {
        self.inner_flights.is_some()
    }

    /// Sets the bits from which a turn lands on a set bit, but for the mirror images of turns.
    /// Of slides, it tries only those that are `wanted`.
    #[inline(always)]
    pub fn try_all(&self, origin: Origin, target: &mut [u64], wanted: impl Fn(Move) -> bool) {
        let Some(inner_flights) = &self.inner_flights else {
            return origin.for_each_slide(
                #[inline(always)]
                |slide| {
                    if wanted(slide) {
                        origin.try_move(target, self.landing, slide);
                    }
                },
            );
        };
        origin.for_each_flight(
            #[inline(always)]
            |flight| origin.try_move(target, self.landing, flight),
        );
        origin.for_each_lift(
            #[inline(always)]
            |lift| {
                let everywhere = Mask { rows: !0, flipped_rows: 0, ..origin.in_mill(lift) };
                origin.merge(target, lift, inner_flights, everywhere);
            },
        );
    }
}
