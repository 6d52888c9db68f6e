//! Endings: the positions in which an attacker can force a win grow round by round until they
//! settle. The attacker is the first colour throughout.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use merels_tables::internals::{Class, Material, ORBITS};
use rayon::prelude::*;

use super::kernel::Kernel;
use super::layout::LONGEST_STRIP;
use super::moves::{Landing, Move, Origin, Place, geometry, sweep};
use super::plane::Plane;
use super::solved_table::{Goal, SolvedTable, Source};
use super::tile::transpose;
use crate::SolveError;

const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

/// The turns of one player, who slides or, with three men, flies.
struct Turns<'a> {
    colour: usize,
    landing: Landing<'a>,
    /// For a player who flies: where a lifted man can come down on the inner ring.
    inner_flights: Option<Plane>,
}

impl<'a> Turns<'a> {
    fn new(kernel: Kernel, men: Class, colour: usize, landing: Landing<'a>) -> io::Result<Self> {
        if men.0[colour] != 3 {
            return Ok(Self { colour, landing, inner_flights: None });
        }
        let mut lifted = men;
        lifted.0[colour] -= 1;
        let land_on_outer = |origin: Origin, _, target: &mut [u64]| {
            for to in origin.vacant().filter(|to| matches!(to, Place::Outer(_))) {
                origin.try_move(
                    target,
                    landing,
                    Move { colour, from: Place::OffBoard, to, rows: !0 },
                );
            }
        };
        let inner_flights = sweep(kernel, Plane::new(lifted)?, land_on_outer, |slab| slab.mirror());
        Ok(Self { colour, landing, inner_flights: Some(inner_flights) })
    }

    /// Sets the bits from which a turn lands on a set bit, but for the mirror images of turns.
    #[inline]
    fn try_all(&self, origin: Origin, target: &mut [u64]) {
        let Self { colour, landing, .. } = *self;
        let Some(inner_flights) = &self.inner_flights else {
            return origin.for_each_slide(colour, |slide| origin.try_move(target, landing, slide));
        };
        for from in origin.men(colour) {
            for to in origin.vacant() {
                origin.try_move(target, landing, Move { colour, from, to, rows: !0 });
            }
            let lift = Move { colour, from, to: Place::OffBoard, rows: !0 };
            origin.try_move(target, Landing { quiet: Some(inner_flights), mill: None }, lift);
        }
    }
}

/// A flag for each strip.
struct Marks(Vec<AtomicBool>);

impl Marks {
    fn all() -> Self {
        Self((0..ORBITS * ORBITS).map(|_| AtomicBool::new(true)).collect())
    }

    fn slab(&self, middle: usize) -> &[AtomicBool] {
        &self.0[middle * ORBITS..][..ORBITS]
    }
}

/// One player's half of the fixed point.
struct Player {
    colour: usize,
    /// Where a turn on the outer and middle ring reaches the player's goal.
    reaches: Plane,
    /// The share of `reaches` that mills give. The attacker's only grows, and needs no such base.
    by_mill: Option<Plane>,
    /// Where the player is to move and no turn reaches the goal: the opponent's landing plane.
    fails: Plane,
    /// The strips whose landing strips have changed.
    stale: Marks,
}

impl Player {
    fn new(colour: usize, by_mill: Plane) -> io::Result<Self> {
        let men = by_mill.layout.men;
        let mut fails = Plane::new(men)?;
        let (reaches, by_mill) = if colour == ATTACKER {
            fails.slabs().for_each(|slab| {
                slab.tiles
                    .iter_mut()
                    .zip(by_mill.slab(slab.middle))
                    .for_each(|(tile, wins)| *tile = !wins);
            });
            (by_mill, None)
        } else {
            (Plane::full(men)?, Some(by_mill))
        };
        Ok(Self { colour, reaches, by_mill, fails, stale: Marks::all() })
    }

    /// Brings `fails` up to date with the opponent's, and says whether it changed.
    fn advance(&mut self, kernel: Kernel, opponent: &Self) -> io::Result<bool> {
        let landing = Landing { quiet: Some(&opponent.fails), mill: None };
        let turns = Turns::new(kernel, self.fails.layout.men, self.colour, landing)?;
        let (geometry, flies) = (geometry(), turns.inner_flights.is_some());
        let slabs = self.reaches.slabs().zip(self.fails.slabs());
        let changes = slabs.map(|(reaches, fails)| {
            let (middle, shape) = (reaches.middle, reaches.shape);
            let mut changed = [false; ORBITS];
            let mut buffer = [0; LONGEST_STRIP];
            for &strip in &shape.strips {
                let (outer, stale) = (usize::from(strip.outer), self.stale.slab(middle));
                if !flies && !stale[outer].load(Relaxed) {
                    continue;
                }
                stale[outer].store(false, Relaxed);
                let base =
                    self.by_mill.as_ref().map_or(&*reaches.tiles, |plane| plane.slab(middle));
                let fresh = &mut buffer[..strip.range().len()];
                fresh.copy_from_slice(&base[strip.range()]);
                turns.try_all(Origin::new(kernel, geometry, middle, strip), fresh);

                let differs =
                    fresh.iter().zip(&reaches.tiles[strip.range()]).take(strip.inners().len());
                let mut differs = differs
                    .rev()
                    .fold(0u128, |bits, (new, old)| bits << 1 | u128::from(new != old));
                while differs != 0 {
                    let rank = differs.trailing_zeros() as usize;
                    differs &= differs - 1;
                    let inner = strip.inners().start + rank;
                    let (here, there) = (strip.tile(inner), shape.strip(inner).tile(outer));
                    reaches.tiles[here] = fresh[rank];
                    let failing = !(fresh[rank] | transpose(reaches.tiles[there]));
                    let moved = failing != fails.tiles[here];
                    fails.tiles[here] = failing;
                    fails.tiles[there] = transpose(failing);
                    changed[outer] |= moved;
                    changed[inner] |= moved;
                }
            }
            // Slides can be reversed, so a strip's own slides lead to the strips that read it.
            for &strip in shape.strips.iter().filter(|strip| changed[usize::from(strip.outer)]) {
                let origin = Origin::new(kernel, geometry, middle, strip);
                origin.for_each_slide(opponent.colour, |slide| {
                    let (middle, outer) = origin.after(slide).oriented();
                    opponent.stale.slab(middle.orbit())[outer.orbit()].store(true, Relaxed);
                });
            }
            changed.contains(&true)
        });
        Ok(changes.reduce(|| false, |a, b| a | b))
    }
}

/// Where the mover of `material`, as the first colour, reaches the goal by closing a mill.
fn by_mill(
    kernel: Kernel,
    source: &impl Source,
    material: Material,
    goal: Goal,
) -> Result<Plane, SolveError> {
    let mill = source.mill_plane(kernel, material, goal)?;
    let men = mill.layout.men;
    let turns = Turns::new(kernel, men, 0, Landing { quiet: None, mill: Some(&mill) })?;
    let fill = |origin, _, target: &mut [u64]| turns.try_all(origin, target);
    Ok(sweep(kernel, Plane::new(men)?, fill, |slab| slab.add_mirror_image()))
}

/// What the player who has just moved in a table can force.
struct Attack {
    /// The defender is to move, and loses.
    wins: Plane,
    /// The attacker is to move, and cannot win.
    cannot_win: Plane,
}

impl Attack {
    fn solve(
        kernel: Kernel,
        source: &impl Source,
        defending: Material,
        mut each_round: impl FnMut(&Plane) -> Result<(), SolveError>,
    ) -> Result<Self, SolveError> {
        let escapes = by_mill(kernel, source, defending, Goal::NotLose)?.swapped(false)?;
        let wins = by_mill(kernel, source, defending.after_turn(), Goal::Win)?;
        let mut defender = Player::new(DEFENDER, escapes)?;
        let mut attacker = Player::new(ATTACKER, wins)?;

        // Before the attacker has any win, only a defender with no quiet turn is lost.
        let mut harmless = Plane::full(defending.class())?;
        std::mem::swap(&mut attacker.fails, &mut harmless);
        defender.advance(kernel, &attacker)?;
        attacker.fails = harmless;
        defender.stale = Marks::all();
        loop {
            each_round(&defender.fails)?;
            attacker.advance(kernel, &defender)?;
            if !defender.advance(kernel, &attacker)? {
                return Ok(Self { wins: defender.fails, cannot_win: attacker.fails });
            }
        }
    }
}

/// The table of `material`, and the one with the other player to move if that is another.
pub fn solve_ending(
    kernel: Kernel,
    source: &impl Source,
    material: Material,
    mut each_round: impl FnMut(Material, &Plane) -> Result<(), SolveError>,
) -> Result<Vec<(Material, SolvedTable)>, SolveError> {
    let mut attack =
        |defending| Attack::solve(kernel, source, defending, |lost| each_round(defending, lost));
    let (own, reverse) = (attack(material)?, material.after_turn());
    if reverse == material {
        return Ok(vec![(
            material,
            SolvedTable { wins: own.wins, holds: own.cannot_win.swapped(false)? },
        )]);
    }
    let other = attack(reverse)?;
    Ok(vec![
        (material, SolvedTable { wins: own.wins, holds: other.cannot_win.swapped(false)? }),
        (reverse, SolvedTable { wins: other.wins, holds: own.cannot_win.swapped(false)? }),
    ])
}
