//! What can happen to the men of one colour on one ring. A move is a pair of such steps.

use merels_tables::{ORBITS, Ring, Symmetry, rings};

/// A change to an orbit's representative, with all that a move needs to know of it.
#[derive(Clone, Copy)]
pub struct Step {
    /// The ring afterwards is `image` of this orbit's representative.
    pub orbit: u16,
    pub image: Symmetry,
    pub inverse: Symmetry,
    /// Where the man comes down or, if he leaves the ring, where he stood.
    pub point: u8,
    /// The colour's men afterwards.
    pub men: u8,
    /// Whether the man on `point` is in a mill along the ring.
    pub is_in_mill: bool,
}

/// Corners and the middles of sides. No symmetry brings one kind into line with the other.
pub type ByKind = [Vec<Step>; 2];

pub struct Steps {
    pub stay: Step,
    pub slides: Vec<Step>,
    /// Only for up to three men, as no more can fly.
    pub flights: Vec<Step>,
    pub lifts: ByKind,
    pub drops: ByKind,
}

fn points(set: u8) -> impl Iterator<Item = u8> + Clone {
    (0..8).filter(move |point| set >> point & 1 != 0)
}

impl Steps {
    /// By orbit.
    pub fn all(colour: usize, ring_mills: &[u8; 256]) -> Vec<Self> {
        (0..ORBITS)
            .map(|orbit| Self::new(rings().representative(orbit), colour, ring_mills))
            .collect()
    }

    fn new(ring: Ring, colour: usize, ring_mills: &[u8; 256]) -> Self {
        let (own, vacant) = (ring.0[colour], ring.vacant());
        let step = |men: u8, point: u8| {
            let mut after = ring;
            after.0[colour] = men;
            let oriented = rings().orient(after);
            Step {
                orbit: oriented.orbit() as u16,
                image: oriented.image,
                inverse: oriented.image.inverse(),
                point,
                men,
                is_in_mill: ring_mills[usize::from(men | 1 << point)] >> point & 1 != 0,
            }
        };
        let within = |reach: fn(u8) -> u8| {
            let ways = |from: u8| points(reach(1 << from) & vacant).map(move |to| (from, to));
            points(own)
                .flat_map(ways)
                .map(|(from, to)| step(own ^ 1 << from ^ 1 << to, to))
                .collect()
        };
        let toggles = |set: u8| {
            [0x55, 0xAA].map(|kind| points(set & kind).map(|at| step(own ^ 1 << at, at)).collect())
        };
        Self {
            stay: step(own, 0),
            slides: within(|man| man.rotate_left(1) | man.rotate_right(1)),
            flights: if own.count_ones() <= 3 { within(|_| 0xFF) } else { Vec::new() },
            lifts: toggles(own),
            drops: toggles(vacant),
        }
    }
}
