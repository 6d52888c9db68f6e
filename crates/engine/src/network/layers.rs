//! The network's arithmetic.

use merels_rules::Position;

use super::features::{ACTIVE, Input};
use super::lanes::{Lanes, Portable, Row, WIDTH};

pub const HIDDEN: usize = 32;
/// A win and a loss, each against a draw. Two more are unused, as rows come in fours.
pub const OUTPUTS: usize = 4;
/// What 1.0 is among the first layer's weights, and among all activations and biases.
pub const ONE: i32 = 128;
/// What 1.0 is among the dense layers' weights.
pub const DENSE_ONE: i32 = 1024;
/// Activations lie between 0 and this.
pub const CEILING: i32 = 4 * ONE;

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

    #[inline(always)]
    fn apply(&self, lanes: impl Lanes, input: &[i16; INPUTS]) -> [i32; UNITS] {
        let mut units = [0; UNITS];
        for (units, rows) in
            units.as_chunks_mut::<4>().0.iter_mut().zip(self.rows.as_chunks::<4>().0)
        {
            *units = lanes.dot_four(input, rows);
        }
        for (unit, &bias) in units.iter_mut().zip(&self.biases) {
            *unit = ((*unit + DENSE_ONE / 2) >> DENSE_ONE.ilog2()) + i32::from(bias);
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
pub(crate) struct Layers<'a> {
    pub(super) rows: &'a [Row],
    pub(super) heads: &'a [Head],
}

/// The log odds of a win, and of a loss, against a draw; for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    win: i32,
    loss: i32,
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
    pub(super) fn forward(&self, lanes: impl Lanes, position: &Position) -> Outlook {
        let input = Input::new(position);
        let mut rows = [&self.rows[0]; ACTIVE];
        for (row, feature) in rows.iter_mut().zip(input.features()) {
            *row = &self.rows[usize::from(feature)];
        }
        let mut first = lanes.sum_rows(rows);
        for unit in &mut first {
            *unit = (*unit).clamp(0, CEILING as i16);
        }
        let head = &self.heads[input.stage()];
        let second = activate(head.0.apply(lanes, &first));
        let third = activate(head.1.apply(lanes, &second));
        let [win, loss, ..] = head.2.apply(lanes, &third);
        Outlook { win, loss }
    }
}
