//! From the table after a removal to the plane "a mill has just been closed".

use std::io;

use merels_rules::PointSet;
use merels_tables::{Class, Symmetry};

use super::geometry::Geometry;
use super::moves::{Origin, Sweeper};
use crate::fast::planes::kernel::Mask;
use crate::fast::planes::layout::{LONGEST_STRIP, Strip};
use crate::fast::planes::plane::Plane;

/// The colour that loses a man.
const VICTIM: usize = 1;

fn men_on([outer, middle, inner]: [u8; 3]) -> PointSet {
    PointSet::from_bits(u32::from_le_bytes([outer, middle, inner, 0]))
}

/// The positions of a strip in which every one of the victim's men is in a mill, if there are any.
fn all_in_mills(geometry: &Geometry, [outer, middle]: [u8; 2], strip: Strip) -> Option<Vec<u64>> {
    let loose = |men: u8| men & !geometry.ring_mills[usize::from(men)];
    // A man in no mill along its ring needs one along a spoke, which rules out nearly every strip.
    if (loose(outer) | loose(middle)) & !geometry.spokes != 0 {
        return None;
    }
    let mut tiles = Vec::new();
    for row in Symmetry::ALL {
        let outer = row.points(outer);
        if (loose(outer) | loose(middle)) & !(outer & middle) != 0 {
            continue;
        }
        tiles.resize(LONGEST_STRIP, 0);
        for (tile, orbit) in tiles.iter_mut().zip(strip.inners()) {
            let inner = geometry.rings.representative(orbit).0[VICTIM];
            if loose(inner).count_ones() > (outer & middle & geometry.spokes).count_ones() {
                continue;
            }
            for column in Symmetry::ALL {
                let men = men_on([outer, middle, column.points(inner)]);
                let is_safe = geometry.board.in_mills(men) == men;
                *tile |= u64::from(is_safe) << (8 * row.index() + column.index());
            }
        }
    }
    tiles.iter().any(|&tile| tile != 0).then_some(tiles)
}

/// Where the first colour can take a man of the second and land on a set bit of `smaller`.
pub fn before_removal(sweeper: Sweeper, smaller: &Plane) -> io::Result<Plane> {
    let Class([taker, victim]) = smaller.layout.men;
    sweeper.sweep(
        VICTIM,
        Class([taker, victim + 1]),
        #[inline(always)]
        |origin: Origin, target: &mut [u64]| {
            let exception = all_in_mills(sweeper.geometry, origin.men(), origin.strip);
            origin.for_each_lift(
                #[inline(always)]
                |removal| {
                    let safe = origin.in_mill(removal);
                    origin.merge(target, removal, smaller, Mask { rows: !safe.rows, ..safe });
                    if let Some(columns) = &exception {
                        let everywhere = Mask { rows: 0, flipped_rows: !0, columns };
                        origin.merge(target, removal, smaller, everywhere);
                    }
                },
            );
        },
        |slab| slab.add_mirror_image(),
    )
}
