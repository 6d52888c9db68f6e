//! The network's arithmetic.

use merels_rules::Position;
use merels_tables::Solved;

use super::features::{ACTIVE, Feature, Input};
use super::lanes::{BLOCK, Lanes, Portable};
use super::patterns::SYMMETRIES;

/// The units of the first layer.
pub const WIDTH: usize = SYMMETRIES * BLOCK;
pub const HIDDEN: usize = 32;
/// A win and a loss, each against a draw. Two more are unused, as rows come in fours.
pub const OUTPUTS: usize = 4;
/// What 1.0 is among the first layer's weights, and among all activations and biases.
pub const ONE: i32 = 128;
/// What 1.0 is among the dense layers' weights.
pub const DENSE_ONE: i32 = 1024;
/// The later activations lie between 0 and this.
pub const CEILING: i32 = 4 * ONE;
/// The first layer's sums are cut off at 0 and here, and then squared, which just fits 16 bits.
pub const FIRST_CEILING: i32 = 2 * ONE - 1;
/// The squares keep this many more bits than other activations, as most of them are small.
const SQUARE_BITS: u32 = 2;
/// The blocks that are summed at once. All of them would not fit in a processor's registers.
const STRIP: usize = if cfg!(target_arch = "wasm32") { 4 } else { 8 };

/// Hundredths of a man for each unit of log odds, which keeps one scale for all searches.
const SCORE_PER_LOGIT: f32 = 60.0;

struct Dense<const INPUTS: usize, const UNITS: usize> {
    rows: [[i16; INPUTS]; UNITS],
    biases: [i16; UNITS],
}

impl<const INPUTS: usize, const UNITS: usize> Dense<INPUTS, UNITS> {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        let rows = std::array::from_fn(|_| std::array::from_fn(|_| next()));
        Self { rows, biases: std::array::from_fn(|_| next()) }
    }

    /// The `input` has `extra_bits` more than activations have as a rule.
    #[inline(always)]
    fn apply(&self, lanes: impl Lanes, input: &[i16; INPUTS], extra_bits: u32) -> [i32; UNITS] {
        let (mut units, shift) = ([0; UNITS], DENSE_ONE.ilog2() + extra_bits);
        for (units, rows) in
            units.as_chunks_mut::<4>().0.iter_mut().zip(self.rows.as_chunks::<4>().0)
        {
            *units = lanes.dot_four(input, rows);
        }
        for (unit, &bias) in units.iter_mut().zip(&self.biases) {
            *unit = ((*unit + (1 << (shift - 1))) >> shift) + i32::from(bias);
        }
        units
    }
}

#[inline(always)]
fn activate<const N: usize>(units: [i32; N]) -> [i16; N] {
    let mut active = [0; N];
    for (active, unit) in active.iter_mut().zip(units) {
        *active = unit.clamp(0, CEILING) as i16;
    }
    active
}

/// One stage's dense layers.
pub(super) struct Head(Dense<WIDTH, HIDDEN>, Dense<HIDDEN, HIDDEN>, Dense<HIDDEN, OUTPUTS>);

impl Head {
    pub fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self(Dense::read(next), Dense::read(next), Dense::read(next))
    }
}

/// The weights, borrowed for a search.
#[derive(Clone, Copy)]
pub struct Layers<'a> {
    pub(super) game: Solved,
    /// The whole file, which begins with the first layer.
    pub(super) weights: &'a [i8],
    pub(super) heads: &'a [Head],
}

/// The log odds of a win, and of a loss, against a draw; for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub win: i32,
    pub loss: i32,
}

impl Outlook {
    /// About the log odds of the expected result. Its slow tails still tell a safe draw from a
    /// draw under pressure. It uses only arithmetic that every processor rounds alike.
    #[inline]
    pub fn score(self) -> i32 {
        let ramp = |logit: i32| {
            let logit = logit as f32 / ONE as f32 + 0.7;
            (logit + (logit * logit + 3.0).sqrt()) / 2.0
        };
        (SCORE_PER_LOGIT * (ramp(self.win) - ramp(self.loss))) as i32
    }

    pub fn is_likely_win(self) -> bool {
        self.win > self.loss.max(0)
    }
}

impl Layers<'_> {
    /// The position must be unfinished.
    #[inline]
    pub fn outlook(&self, position: &Position) -> Outlook {
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
        if let Some(vector) = super::lanes::Vector::detect() {
            return vector.run(
                #[inline(always)]
                || self.forward(vector, position),
            );
        }
        self.forward(Portable, position)
    }

    #[inline(always)]
    fn first_layer(&self, lanes: impl Lanes, features: &[Feature; ACTIVE]) -> [i16; WIDTH] {
        let mut strips = [[[0; BLOCK]; STRIP]; SYMMETRIES / STRIP];
        for (index, strip) in strips.iter_mut().enumerate() {
            let mut sums = *strip;
            for &(row, order) in features {
                // It reaches past the row, so that no start needs a check.
                let row = &self.weights[row * WIDTH..][..WIDTH + BLOCK];
                for (sum, &start) in sums.iter_mut().zip(&order[index * STRIP..]) {
                    *sum =
                        lanes.add_block(*sum, row[usize::from(start)..][..BLOCK].as_chunks().0[0]);
                }
            }
            *strip = sums;
        }
        let mut units: [i16; WIDTH] = bytemuck::cast(strips);
        for unit in &mut units {
            let active = (*unit).clamp(0, FIRST_CEILING as i16) as u16;
            *unit = ((active * active + 16) >> (ONE.ilog2() - SQUARE_BITS)) as i16;
        }
        units
    }

    #[inline(always)]
    pub(super) fn forward(&self, lanes: impl Lanes, position: &Position) -> Outlook {
        let input = Input::new(position);
        let stage = input.stage(self.game);
        let (first, head) = (self.first_layer(lanes, &input.features(stage)), &self.heads[stage]);
        let second = activate(head.0.apply(lanes, &first, SQUARE_BITS));
        let third = activate(head.1.apply(lanes, &second, 0));
        let [win, loss, ..] = head.2.apply(lanes, &third, 0);
        Outlook { win, loss }
    }
}
