//! The network in floating point, with its gradient.

use bytemuck::{Pod, Zeroable};
use merels_engine::internals::{
    CEILING, DENSE_ONE, FEATURES, HIDDEN, Input, ONE, OUTPUTS, STAGES, WIDTH,
};
use merels_tables::Value;
use rand::Rng;

const TOP: f32 = (CEILING / ONE) as f32;
/// A sample that is already this well predicted teaches too little to be worth its time.
const LEARNT: f32 = 0.998;
/// The most that the integer forms can hold, the second without overflowing a sum.
pub const FIRST_LIMIT: f32 = i8::MAX as f32 / ONE as f32;
pub const DENSE_LIMIT: f32 = 16.0;

macro_rules! dense_layer {
    ($name:ident, $inputs:expr, $units:expr) => {
        #[derive(Clone, Copy, Pod, Zeroable)]
        #[repr(C)]
        struct $name {
            rows: [[f32; $inputs]; $units],
            biases: [f32; $units],
        }
    };
}

// A generic struct could not derive `Pod`.
dense_layer!(Second, WIDTH, HIDDEN);
dense_layer!(Third, HIDDEN, HIDDEN);
dense_layer!(Last, HIDDEN, OUTPUTS);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head(Second, Third, Last);

/// The weights, or anything else with one number for each of them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    first: [[f32; WIDTH]; FEATURES],
    heads: [Head; STAGES],
}

#[inline(always)]
fn add_scaled<const N: usize>(target: &mut [f32; N], source: &[f32; N], scale: f32) {
    for index in 0..N {
        target[index] += scale * source[index];
    }
}

/// Sixteen sums side by side, as the compiler may not reorder one.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0]
}

#[inline(always)]
fn forward<const N: usize, const M: usize>(
    rows: &[[f32; N]; M],
    biases: &[f32; M],
    input: &[f32; N],
) -> [f32; M] {
    let mut units = *biases;
    for (unit, row) in units.iter_mut().zip(rows) {
        *unit += dot(row, input);
    }
    units
}

#[inline(always)]
fn activate<const N: usize>(mut units: [f32; N]) -> [f32; N] {
    for unit in &mut units {
        *unit = unit.clamp(0.0, TOP);
    }
    units
}

/// Adds a layer's gradient, and gives the slope for the units that fed it.
#[inline(always)]
fn backward<const N: usize, const M: usize>(
    rows: &[[f32; N]; M],
    (row_slopes, bias_slopes): (&mut [[f32; N]; M], &mut [f32; M]),
    input: &[f32; N],
    slopes: &[f32; M],
) -> [f32; N] {
    let mut input_slopes = [0.0; N];
    for unit in 0..M {
        if slopes[unit] != 0.0 {
            bias_slopes[unit] += slopes[unit];
            add_scaled(&mut row_slopes[unit], input, slopes[unit]);
            add_scaled(&mut input_slopes, &rows[unit], slopes[unit]);
        }
    }
    for (slope, &value) in input_slopes.iter_mut().zip(input) {
        *slope = if value > 0.0 && value < TOP { *slope } else { 0.0 };
    }
    input_slopes
}

impl Model {
    pub fn zeroed() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn random(random: &mut impl Rng) -> Box<Self> {
        let mut model = Self::zeroed();
        let mut fill =
            |weights: &mut [f32], size: f32| weights.fill_with(|| random.random_range(-size..size));
        fill(model.first.as_flattened_mut(), 0.05);
        let mut head = Head::zeroed();
        fill(head.0.rows.as_flattened_mut(), (6.0 / WIDTH as f32).sqrt());
        fill(head.1.rows.as_flattened_mut(), (6.0 / HIDDEN as f32).sqrt());
        fill(head.2.rows[..2].as_flattened_mut(), (3.0 / HIDDEN as f32).sqrt());
        head.0.biases = [0.1; HIDDEN];
        head.1.biases = [0.1; HIDDEN];
        model.heads.fill(head);
        model
    }

    /// The first layer's numbers come first.
    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// The probability that it gives to `value`. With a `gradient`, it adds the slope of the
    /// cross-entropy to that.
    #[inline(always)]
    pub fn learn(&self, input: Input, value: Value, gradient: Option<&mut Self>) -> f32 {
        let (features, Head(two, three, four)) = (input.features(), &self.heads[input.stage()]);
        let mut first = [0.0; WIDTH];
        for feature in features {
            add_scaled(&mut first, &self.first[usize::from(feature)], 1.0);
        }
        let first = activate(first);
        let second = activate(forward(&two.rows, &two.biases, &first));
        let third = activate(forward(&three.rows, &three.biases, &second));
        let [win, loss, ..] = forward(&four.rows, &four.biases, &third);

        let highest = win.max(loss).max(0.0);
        // The floor keeps denormal numbers, which are very slow, out of the gradient.
        let odds = [loss, 0.0, win].map(|logit| (logit - highest).max(-20.0).exp());
        let chances = odds.map(|share| share / odds.iter().sum::<f32>());
        let chance = chances[value as usize];
        let Some(gradient) = gradient.filter(|_| chance < LEARNT) else { return chance };

        let slope = |outcome: Value| chances[outcome as usize] - f32::from(outcome == value);
        let slopes = [slope(Value::Win), slope(Value::Loss), 0.0, 0.0];
        let head = &mut gradient.heads[input.stage()];
        let slopes = backward(&four.rows, (&mut head.2.rows, &mut head.2.biases), &third, &slopes);
        let slopes =
            backward(&three.rows, (&mut head.1.rows, &mut head.1.biases), &second, &slopes);
        let slopes = backward(&two.rows, (&mut head.0.rows, &mut head.0.biases), &first, &slopes);
        for feature in features {
            add_scaled(&mut gradient.first[usize::from(feature)], &slopes, 1.0);
        }
        chance
    }

    /// The weights file that the engine embeds.
    pub fn quantised(&self) -> Vec<u8> {
        let first = self.first.as_flattened().iter();
        let mut bytes: Vec<u8> =
            first.map(|weight| (weight * ONE as f32).round() as i8 as u8).collect();
        for Head(two, three, four) in &self.heads {
            for (numbers, one) in [
                (two.rows.as_flattened(), DENSE_ONE),
                (&two.biases, ONE),
                (three.rows.as_flattened(), DENSE_ONE),
                (&three.biases, ONE),
                (four.rows.as_flattened(), DENSE_ONE),
                (&four.biases, ONE),
            ] {
                bytes.extend(
                    numbers
                        .iter()
                        .flat_map(|number| ((number * one as f32).round() as i16).to_le_bytes()),
                );
            }
        }
        bytes
    }
}
