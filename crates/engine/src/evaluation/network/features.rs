//! What a network sees of a position: its patterns of men, and the counts of men. All is seen from
//! the side of the player to move.

use merels_rules::Position;
use merels_tables::Solved;

use super::patterns::{LARGE_ROWS, Order, Points, SHAPES, SMALL_ROWS, patterns};

/// Each shape on each side, and the counts.
pub const ACTIVE: usize = 4 * SHAPES.len() + 1;
/// Each stage of the game has its own later layers.
pub const STAGES: usize = 10;
/// By stage. Each phase has its own rows for the small patterns.
const PHASES: [usize; STAGES] = [0, 0, 0, 1, 1, 2, 2, 2, 3, 3];
const PATTERN_ROWS: usize = 4 * SMALL_ROWS + LARGE_ROWS;
/// A lead of more men than this counts as no more.
const GREATEST_LEAD: usize = 4;
const LEADS: usize = 2 * GREATEST_LEAD + 1;
/// By men in hand and the lead, and then by each player's men on the board.
const PLACING_ROWS: usize = 24 * LEADS;
const MOVING_ROWS: usize = 10 * 10;
pub const FEATURES: usize = PATTERN_ROWS + PLACING_ROWS + MOVING_ROWS;

/// A row of the first layer, and the order in which its blocks are added.
pub type Feature = (usize, &'static Order);

/// A position without its colours: the mover's men, then the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub men: [Points; 2],
    pub hands: [u8; 2],
}

impl Input {
    #[inline]
    pub fn new(position: &Position) -> Self {
        let sides = [position.to_move(), position.to_move().opponent()];
        let rings = |side| {
            let [outer, middle, inner, _] = position.men(side).bits().to_le_bytes();
            [outer, middle, inner]
        };
        Self { men: sides.map(rings), hands: sides.map(|side| position.hand(side)) }
    }

    #[inline(always)]
    fn on_board(&self, player: usize) -> usize {
        let [outer, middle, inner] = self.men[player];
        u32::from_le_bytes([outer, middle, inner, 0]).count_ones() as usize
    }

    #[inline(always)]
    pub fn stage(&self, game: Solved) -> usize {
        let (own, other) = (self.on_board(0), self.on_board(1));
        let (crowded, busy) = if game == Solved::Twelve { (18, 14) } else { (16, 13) };
        match self.hands[0] + self.hands[1] {
            12.. => 0,
            9..=11 => 1,
            6..=8 => 2,
            4..=5 => 3,
            2..=3 => 4,
            1 => 5,
            _ if own.min(other) == 3 => 9,
            _ if own + other >= crowded => 6,
            _ if own + other >= busy => 7,
            _ => 8,
        }
    }

    #[inline(always)]
    fn counts_row(&self) -> usize {
        let left = |player: usize| self.on_board(player) + usize::from(self.hands[player]);
        match usize::from(self.hands[0] + self.hands[1]).checked_sub(1) {
            Some(to_place) => {
                let lead = (left(0) + GREATEST_LEAD).saturating_sub(left(1)).min(LEADS - 1);
                PATTERN_ROWS + to_place * LEADS + lead
            }
            None => PATTERN_ROWS + PLACING_ROWS + 10 * (left(0) - 3) + left(1) - 3,
        }
    }

    /// The position must be unfinished, so that each player has at least three men.
    #[inline(always)]
    pub fn features(&self, stage: usize) -> [Feature; ACTIVE] {
        let (patterns, [own, other]) = (patterns(), self.men);
        let mut features = [(self.counts_row(), patterns.upright()); ACTIVE];
        for (side, features) in features.as_chunks_mut().0.iter_mut().enumerate() {
            let turned = |men: Points| {
                let ring = |ring: usize| men[ring].rotate_right(2 * side as u32);
                [ring(0), ring(1), ring(2)]
            };
            let men = [turned(own), turned(other)];
            let in_phase = |(row, order), stage: usize| (row + PHASES[stage] * SMALL_ROWS, order);
            *features = [
                in_phase(patterns.find::<0>(side, men), stage),
                in_phase(patterns.find::<1>(side, men), stage),
                in_phase(patterns.find::<2>(side, men), stage),
                in_phase(patterns.find::<3>(side, men), stage),
                in_phase(patterns.find::<4>(side, men), stage),
                // The large shape's rows come after the last phase's.
                in_phase(patterns.find::<5>(side, men), STAGES - 1),
            ];
        }
        features
    }
}
