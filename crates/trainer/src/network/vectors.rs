//! Rows of numbers, eight to a vector.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{CmpGt, CmpLt, u16x8};

pub type Vector = wide::f32x8;
pub const LANES: usize = 8;

#[inline(always)]
pub fn numbers(row: &[Vector]) -> &[f32] {
    cast_slice(row)
}

#[inline(always)]
pub fn numbers_mut(row: &mut [Vector]) -> &mut [f32] {
    cast_slice_mut(row)
}

#[inline(always)]
pub fn add_scaled<const N: usize>(target: &mut [Vector; N], source: &[Vector; N], scale: f32) {
    for (target, source) in target.iter_mut().zip(source) {
        *target = source.mul_add(Vector::splat(scale), *target);
    }
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[Vector; N], right: &[Vector; N]) -> f32 {
    let sums = left.iter().zip(right).fold(Vector::ZERO, |sums, (a, &b)| a.mul_add(b, sums));
    sums.reduce_add()
}

/// Cuts each unit off at 0 and at `top`.
#[inline(always)]
pub fn activate<const N: usize>(units: &mut [Vector; N], top: f32) {
    for unit in units {
        *unit = unit.fast_max(Vector::ZERO).fast_min(Vector::splat(top));
    }
}

/// Clears the slope of each unit that [`activate`] has cut off.
#[inline(always)]
pub fn gate<const N: usize>(slopes: &mut [Vector; N], units: &[Vector; N], top: f32) {
    for (slope, unit) in slopes.iter_mut().zip(units) {
        *slope &= unit.simd_gt(Vector::ZERO) & unit.simd_lt(Vector::splat(top));
    }
}

/// For each byte, the places of its set bits.
static SET_BITS: [[u16; LANES]; 256] = {
    let (mut places, mut byte) = ([[0; LANES]; 256], 0);
    while byte < 256 {
        let (mut bits, mut rank) = (byte, 0);
        while bits != 0 {
            places[byte][rank] = usize::trailing_zeros(bits) as u16;
            bits &= bits - 1;
            rank += 1;
        }
        byte += 1;
    }
    places
};

/// Which of `N` units are above zero. Most are not, and need no work.
pub struct Firing<const N: usize> {
    units: [u16; N],
    count: usize,
}

impl<const N: usize> Firing<N> {
    #[inline(always)]
    pub fn among(row: &[Vector]) -> Self {
        let (mut units, mut count) = ([0; N], 0);
        for (first, vector) in (0..).step_by(LANES).zip(row) {
            let firing = vector.simd_gt(Vector::ZERO).to_bitmask() as u8;
            let places = cast::<_, u16x8>(SET_BITS[usize::from(firing)]) + u16x8::splat(first);
            units[count..count + LANES].copy_from_slice(places.as_array());
            count += firing.count_ones() as usize;
        }
        Self { units, count }
    }

    #[inline(always)]
    pub fn units(&self) -> impl Iterator<Item = usize> {
        self.units[..self.count].iter().map(|&unit| usize::from(unit) % N)
    }
}
