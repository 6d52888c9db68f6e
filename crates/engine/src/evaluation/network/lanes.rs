//! The network's two inner loops, once for each kind of processor. All are exact, so all agree.

/// The units of the first layer that belong to one symmetry.
pub const BLOCK: usize = 16;

pub(super) trait Lanes: Copy {
    fn add_block(self, sums: [i16; BLOCK], weights: [i8; BLOCK]) -> [i16; BLOCK];

    /// The input's dot product with each of four rows. `N` is a multiple of 16.
    fn dot_four<const N: usize>(self, input: &[i16; N], rows: &[[i16; N]; 4]) -> [i32; 4];
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    fn add_block(self, sums: [i16; BLOCK], weights: [i8; BLOCK]) -> [i16; BLOCK] {
        std::array::from_fn(|unit| sums[unit] + i16::from(weights[unit]))
    }

    fn dot_four<const N: usize>(self, input: &[i16; N], rows: &[[i16; N]; 4]) -> [i32; 4] {
        let product = |(&value, &weight): (&i16, &i16)| i32::from(value) * i32::from(weight);
        rows.each_ref().map(|row| input.iter().zip(row).map(product).sum())
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2 as Vector;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon as Vector;
#[cfg(target_feature = "simd128")]
pub(super) use simd128::Simd128 as Vector;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::{
        _mm_add_epi32, _mm256_add_epi16, _mm256_add_epi32, _mm256_castsi256_si128,
        _mm256_cvtepi8_epi16, _mm256_extracti128_si256, _mm256_hadd_epi32, _mm256_madd_epi16,
        _mm256_setzero_si256,
    };

    use bytemuck::cast;

    use super::{BLOCK, Lanes};

    /// One exists only on a processor that has AVX2.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        #[inline]
        pub fn detect() -> Option<Self> {
            (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
                .then_some(Self(()))
        }

        /// Runs `work`, which is compiled for these instructions as far as it is inlined.
        #[inline]
        pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,popcnt")]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` shows that the processor has these instructions.
            unsafe { enabled(work) }
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn add_block(self, sums: [i16; BLOCK], weights: [i8; BLOCK]) -> [i16; BLOCK] {
            // SAFETY: `self` shows that the processor has AVX2, and no pointer is involved.
            unsafe { cast(_mm256_add_epi16(cast(sums), _mm256_cvtepi8_epi16(cast(weights)))) }
        }

        #[inline(always)]
        fn dot_four<const N: usize>(self, input: &[i16; N], rows: &[[i16; N]; 4]) -> [i32; 4] {
            // SAFETY: `self` shows that the processor has AVX2, and no pointer is involved.
            unsafe {
                let mut sums = [_mm256_setzero_si256(); 4];
                for (index, &values) in input.as_chunks::<16>().0.iter().enumerate() {
                    for (sum, row) in sums.iter_mut().zip(rows) {
                        let weights = row.as_chunks::<16>().0[index];
                        *sum =
                            _mm256_add_epi32(*sum, _mm256_madd_epi16(cast(values), cast(weights)));
                    }
                }
                let halves = _mm256_hadd_epi32(
                    _mm256_hadd_epi32(sums[0], sums[1]),
                    _mm256_hadd_epi32(sums[2], sums[3]),
                );
                cast(_mm_add_epi32(
                    _mm256_castsi256_si128(halves),
                    _mm256_extracti128_si256::<1>(halves),
                ))
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon {
    use std::arch::aarch64::{
        vaddvq_s32, vaddw_s8, vdupq_n_s32, vget_low_s16, vmlal_high_s16, vmlal_s16,
    };

    use bytemuck::cast;

    use super::{BLOCK, Lanes};

    /// One exists only on a processor that has NEON.
    #[derive(Clone, Copy)]
    pub struct Neon(());

    impl Neon {
        #[inline]
        pub fn detect() -> Option<Self> {
            std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
        }

        /// Every Arm target is compiled with NEON, so there is nothing to switch on.
        #[inline]
        pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
            work()
        }
    }

    impl Lanes for Neon {
        #[inline(always)]
        fn add_block(self, sums: [i16; BLOCK], weights: [i8; BLOCK]) -> [i16; BLOCK] {
            let ([low, high], [first, second]): ([_; 2], [_; 2]) = (cast(sums), cast(weights));
            // SAFETY: `self` shows that the processor has NEON, and no pointer is involved.
            unsafe { cast([vaddw_s8(low, first), vaddw_s8(high, second)]) }
        }

        #[inline(always)]
        fn dot_four<const N: usize>(self, input: &[i16; N], rows: &[[i16; N]; 4]) -> [i32; 4] {
            // SAFETY: `self` shows that the processor has NEON, and no pointer is involved.
            unsafe {
                let mut sums = [vdupq_n_s32(0); 4];
                for (index, &values) in input.as_chunks::<8>().0.iter().enumerate() {
                    for (sum, row) in sums.iter_mut().zip(rows) {
                        let (values, weights) = (cast(values), cast(row.as_chunks::<8>().0[index]));
                        *sum = vmlal_high_s16(
                            vmlal_s16(*sum, vget_low_s16(values), vget_low_s16(weights)),
                            values,
                            weights,
                        );
                    }
                }
                sums.map(|sum| vaddvq_s32(sum))
            }
        }
    }
}

#[cfg(target_feature = "simd128")]
mod simd128 {
    use std::arch::wasm32::{
        i16x8_add, i16x8_extend_high_i8x16, i16x8_extend_low_i8x16, i32x4_add, i32x4_dot_i16x8,
        i32x4_shuffle, i32x4_splat, v128,
    };

    use bytemuck::cast;

    use super::{BLOCK, Lanes};

    #[derive(Clone, Copy)]
    pub struct Simd128;

    impl Simd128 {
        /// A browser without these instructions refuses the whole module.
        #[inline]
        pub fn detect() -> Option<Self> {
            Some(Self)
        }

        #[inline]
        pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
            work()
        }
    }

    /// The sums of neighbouring lanes: first those of `a`, and then those of `b`.
    #[inline(always)]
    fn add_pairs(a: v128, b: v128) -> v128 {
        i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b))
    }

    impl Lanes for Simd128 {
        #[inline(always)]
        fn add_block(self, sums: [i16; BLOCK], weights: [i8; BLOCK]) -> [i16; BLOCK] {
            let [low, high]: [v128; 2] = cast(sums);
            cast([
                i16x8_add(low, i16x8_extend_low_i8x16(cast(weights))),
                i16x8_add(high, i16x8_extend_high_i8x16(cast(weights))),
            ])
        }

        #[inline(always)]
        fn dot_four<const N: usize>(self, input: &[i16; N], rows: &[[i16; N]; 4]) -> [i32; 4] {
            let mut sums = [i32x4_splat(0); 4];
            for (index, &values) in input.as_chunks::<8>().0.iter().enumerate() {
                for (sum, row) in sums.iter_mut().zip(rows) {
                    let weights = row.as_chunks::<8>().0[index];
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(cast(values), cast(weights)));
                }
            }
            cast(add_pairs(add_pairs(sums[0], sums[1]), add_pairs(sums[2], sums[3])))
        }
    }
}
