//! Which mills along a spoke are about to close. That says much about a position's value, and
//! neither its row nor its column shows it alone.

use crate::material::Material;
use crate::ring::Ring;

/// For the waiting player and the mover. A bit that a row and a column both set is a threat.
pub(crate) type Threats = [u16; 2];

/// Whether a man of `colour` could step along the ring to each point, or come from anywhere.
#[inline]
fn landing_points(material: Material, ring: Ring, colour: usize) -> u8 {
    let men = [material.waiting, material.mover][colour];
    let slides = men.hand == 0 && !(men.board == 3 && material.game.rules().flies());
    let own = ring.0[colour];
    ring.vacant() & if slides { own.rotate_left(1) | own.rotate_right(1) } else { 0xFF }
}

/// The spokes that need a man on the inner ring, then those that need a landing there.
#[inline]
pub(crate) fn row_threats(material: Material, outer: Ring, middle: Ring) -> Threats {
    [0, 1].map(|colour| {
        let (outer_men, middle_men) = (outer.0[colour], middle.0[colour]);
        let needs_man = landing_points(material, outer, colour) & middle_men
            | landing_points(material, middle, colour) & outer_men;
        let spokes = material.game.spokes();
        u16::from_le_bytes([needs_man & spokes, outer_men & middle_men & spokes])
    })
}

#[inline]
pub(crate) fn column_threats(material: Material, inner: Ring) -> Threats {
    [0, 1].map(|colour| {
        u16::from_le_bytes([inner.0[colour], landing_points(material, inner, colour)])
    })
}
