//! The transposition table: what this search has already learnt about a position.

use merels_rules::{Point, PointSet, Step, Turn};

use crate::search::limits::Limits;
use crate::search::score::{WIN, is_decided};

const TURN_BITS: u32 = 25;
const BOUNDS: [Bound; 4] = [Bound::Exact, Bound::AtLeast, Bound::AtMost, Bound::Exact];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(crate) struct TranspositionEntry {
    pub score: i32,
    pub bound: Bound,
    pub depth: u8,
    pub turn: Turn,
}

/// A [`TranspositionEntry`] in 16 bytes.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// The turn, and above it the bound.
    verdict: u32,
    score: i16,
    generation: u8,
    depth: u8,
}

#[derive(Default)]
pub(crate) struct TranspositionTable {
    slots: Vec<Slot>,
    index_bits: u32,
    /// Slots of any other generation are empty.
    generation: u8,
}

impl TranspositionTable {
    /// Empties the table and sizes it for a search. Scores depend on the game's history and on
    /// who is searching, so none carries over.
    pub fn reset(&mut self, limits: Limits) {
        let brief = limits.nodes.is_some_and(|nodes| nodes <= 1 << 20)
            || limits.movetime.is_some_and(|time| time.as_millis() <= 100);
        self.index_bits = match limits.deepest() {
            ..=3 => 10,
            4..=7 => 17,
            _ if brief => 18,
            _ => 21,
        };
        if self.generation == u8::MAX {
            self.slots.clear();
            self.generation = 0;
        }
        self.generation += 1;
        self.slots.resize(self.slots.len().max(1 << self.index_bits), Slot::default());
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        let mixed = (key ^ key >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed >> (64 - self.index_bits)) as usize
    }

    #[inline(always)]
    pub fn find(&self, key: u64, ply: u8) -> Option<TranspositionEntry> {
        let slot = self.slots[self.index(key)];
        if slot.key != key || slot.generation != self.generation {
            return None;
        }
        let score = hasten(slot.score.into(), -i32::from(ply));
        Some(TranspositionEntry {
            score,
            bound: BOUNDS[(slot.verdict >> TURN_BITS & 3) as usize],
            depth: slot.depth,
            turn: unpack(slot.verdict),
        })
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: u8, entry: TranspositionEntry) {
        let TranspositionEntry { score, bound, depth, turn } = entry;
        debug_assert!(hasten(score, ply.into()).abs() <= WIN, "{score} at ply {ply}");
        debug_assert_eq!(unpack(pack(turn)), turn);
        let (index, generation) = (self.index(key), self.generation);
        let slot = &mut self.slots[index];
        // A much deeper entry cost far more, and guides the next iteration.
        if slot.generation != generation || slot.key == key || slot.depth <= depth + 2 {
            let score = hasten(score, ply.into()) as i16;
            let verdict = (bound as u32) << TURN_BITS | pack(turn);
            *slot = Slot { key, verdict, score, generation, depth };
        }
    }
}

/// Brings a forced end nearer. The table counts it from the position, the search from the root.
#[inline]
fn hasten(score: i32, turns: i32) -> i32 {
    if is_decided(score) { score + score.signum() * turns } else { score }
}

/// A turn's step has the low ten bits. Each man taken has five more, as a number from 1.
#[inline]
fn pack(turn: Turn) -> u32 {
    let field = |point: Option<Point>| point.map_or(Point::COUNT, Point::index) as u32;
    let taken = turn.taken.iter().fold(0, |taken, man| taken << 5 | (man.index() as u32 + 1));
    taken << 10 | field(turn.from()) << 5 | field(turn.to())
}

#[inline]
fn unpack(bits: u32) -> Turn {
    let point = |shift: u32| PointSet::from_bits(1 << (bits >> shift & 31)).first();
    // A man closes three lines at most.
    let taken = [10, 15, 20].iter().fold(0, |taken, shift| taken | 1 << (bits >> shift & 31));
    let step = point(0).map_or(Step::Stay, |to| Step::new(point(5), to));
    Turn { step, taken: PointSet::from_bits(taken >> 1) }
}
