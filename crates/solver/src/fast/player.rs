//! One player's half of an ending, which each round brings up to date with the other's.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use merels_tables::ORBITS;
use rayon::prelude::*;

use super::planes::layout::{LONGEST_STRIP, Strip};
use super::planes::plane::{Plane, Slab};
use super::planes::tile::transpose;
use super::sweep::moves::{Landing, Move, Sweeper};
use super::sweep::turns::Turns;

pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// A flag for each strip.
struct Marks(Vec<AtomicBool>);

impl Marks {
    fn all() -> Self {
        Self((0..ORBITS * ORBITS).map(|_| AtomicBool::new(true)).collect())
    }

    fn slab(&self, middle: usize) -> &[AtomicBool] {
        &self.0[middle * ORBITS..][..ORBITS]
    }

    /// The flag of the strip where `step` lands.
    #[inline(always)]
    fn after(&self, step: Move) -> &AtomicBool {
        let (middle, outer) = step.strip();
        &self.0[middle * ORBITS + outer]
    }
}

pub struct Player {
    colour: usize,
    /// Where a turn on the outer and middle ring reaches the player's goal.
    reaches: Plane,
    /// The share of `reaches` that mills give. The attacker's only grows, and needs no such base.
    by_mill: Option<Plane>,
    /// Where the player is to move and no turn reaches the goal: the opponent's landing plane.
    pub fails: Plane,
    /// The strips whose landing strips have changed.
    stale: Marks,
    /// The strips of `fails` that the last round changed.
    changed: Marks,
}

impl Player {
    pub fn new(colour: usize, by_mill: Plane) -> io::Result<Self> {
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
            fails.slabs().for_each(|mut slab| slab.claim());
            (Plane::full(men)?, Some(by_mill))
        };
        Ok(Self { colour, reaches, by_mill, fails, stale: Marks::all(), changed: Marks::all() })
    }

    /// Has the next round look at every strip.
    pub fn forget_what_is_fresh(&mut self) {
        self.stale = Marks::all();
    }

    /// Brings `fails` up to date with the opponent's, and says whether it changed.
    pub fn advance(&mut self, sweeper: Sweeper, opponent: &Self) -> io::Result<bool> {
        let landing = Landing { quiet: Some(&opponent.fails), mill: None };
        let turns = Turns::new(sweeper, self.fails.layout.men, self.colour, landing)?;
        let slabs = self.reaches.slabs().zip(self.fails.slabs());
        let changes = slabs.map(|(reaches, fails)| {
            let middle = reaches.middle;
            let by_mill = self.by_mill.as_ref().map(|plane| plane.slab(middle));
            let (stale, changed) = (self.stale.slab(middle), self.changed.slab(middle));
            let slab = PlayerSlab { reaches, fails, by_mill, stale, changed };
            sweeper.run(
                #[inline(always)]
                |sweeper| slab.advance(sweeper, &turns, opponent),
            )
        });
        Ok(changes.reduce(|| false, |a, b| a | b))
    }
}

/// One slab of each of a [`Player`]'s parts.
struct PlayerSlab<'a> {
    reaches: Slab<'a>,
    by_mill: Option<&'a [u64]>,
    fails: Slab<'a>,
    stale: &'a [AtomicBool],
    changed: &'a [AtomicBool],
}

impl PlayerSlab<'_> {
    #[inline(always)]
    fn advance(mut self, sweeper: Sweeper, turns: &Turns, opponent: &Player) -> bool {
        let (middle, shape) = (self.reaches.middle, self.reaches.shape);
        let mut changed = [false; ORBITS];
        let mut buffer = [0; LONGEST_STRIP];
        for &strip in &shape.strips {
            let stale = &self.stale[usize::from(strip.outer)];
            if !turns.are_flights() && !stale.load(Relaxed) {
                continue;
            }
            stale.store(false, Relaxed);
            if self.is_settled(strip) {
                continue;
            }
            let fresh = &mut buffer[..strip.range().len()];
            fresh.copy_from_slice(&self.by_mill.unwrap_or(self.reaches.tiles)[strip.range()]);
            let origin = sweeper.origin(turns.colour, middle, strip);
            // The attacker keeps what earlier rounds gave, so only a change can add to it.
            let is_defender = self.by_mill.is_some();
            turns.try_all(
                origin,
                fresh,
                #[inline(always)]
                |slide| is_defender || opponent.changed.after(slide).load(Relaxed),
            );
            self.take(strip, fresh, &mut changed);
        }
        self.changed.iter().zip(changed).for_each(|(mark, is_set)| mark.store(is_set, Relaxed));
        if !changed.contains(&true) {
            return false;
        }
        // Slides can be reversed, so a strip's own slides lead to the strips that read it.
        for &strip in shape.strips.iter().filter(|strip| changed[usize::from(strip.outer)]) {
            sweeper.origin(opponent.colour, middle, strip).for_each_slide(
                #[inline(always)]
                |slide| opponent.stale.after(slide).store(true, Relaxed),
            );
        }
        true
    }

    /// Whether the strip's `fails` can go no further: the attacker's shrinks, the defender's grows.
    #[inline(always)]
    fn is_settled(&self, strip: Strip) -> bool {
        let open = if self.by_mill.is_some() { !0 } else { 0 };
        let fails = &self.fails.tiles[strip.range()][..strip.inners().len()];
        fails.iter().fold(0, |bits, tile| bits | (tile ^ open)) == 0
    }

    /// Stores a strip's `fresh` tiles, and marks the strips in which that changes `fails`.
    #[inline(always)]
    fn take(&mut self, strip: Strip, fresh: &[u64], changed: &mut [bool; ORBITS]) {
        let (reaches, fails) = (&mut *self.reaches.tiles, &mut *self.fails.tiles);
        let pairs = fresh[..strip.inners().len()].iter().zip(&reaches[strip.range()]);
        if pairs.clone().fold(0, |bits, (new, old)| bits | (new ^ old)) == 0 {
            return;
        }
        let (mut ranks, mut count) = ([0; LONGEST_STRIP + 1], 0);
        for (rank, (new, old)) in (0u8..).zip(pairs) {
            ranks[count] = rank;
            count += usize::from(new != old);
        }
        let (outer, mirror) = (usize::from(strip.outer), self.fails.shape.column(strip));
        for rank in ranks[..count].iter().copied().map(usize::from) {
            let (here, there) = (strip.range().start + rank, mirror.tile(rank));
            reaches[here] = fresh[rank];
            let failing = !(fresh[rank] | transpose(reaches[there]));
            let moved = failing != fails[here];
            fails[here] = failing;
            fails[there] = transpose(failing);
            changed[outer] |= moved;
            changed[strip.inners().start + rank] |= moved;
        }
    }
}
