//! The solver's inner loop, once for each kind of processor.

use super::tile::{Shuffle, shuffle};

/// Strips are padded to a whole number of the widest vectors.
pub const TILES_PER_VECTOR: usize = 4;

/// Picks the positions of a strip where a move is of the wanted kind:
/// `rows ^ (flipped_rows & columns[tile])`.
#[derive(Clone, Copy)]
pub struct Mask<'a> {
    pub rows: u64,
    pub flipped_rows: u64,
    pub columns: &'a [u64],
}

/// One move's contribution to a strip: the strip where it lands, shuffled into line and masked.
pub struct Merge<'a> {
    pub source: &'a [u64],
    pub rows: &'a Shuffle,
    pub columns: &'a Shuffle,
    pub mask: Mask<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

/// Which instructions the solver uses. Only [`Kernel::fastest`] can choose vector ones, and only
/// where the processor has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

impl Kernel {
    pub const PORTABLE: Self = Self(Instructions::Portable);

    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            return Self(Instructions::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Instructions::Neon);
        }
        Self::PORTABLE
    }

    /// Runs `work`, which is compiled for these instructions as far as it is inlined. It is given
    /// the kernel as a constant, so that it never has to ask which one it has.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Instructions::Avx2 {
            #[target_feature(enable = "avx2,bmi2")]
            fn enabled<T>(work: impl FnOnce(Kernel) -> T) -> T {
                work(Kernel(Instructions::Avx2))
            }
            // SAFETY: `fastest` found these instructions on this processor.
            return unsafe { enabled(work) };
        }
        work(self)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn merge(self, target: &mut [u64], merge: &Merge) {
        match self.0 {
            Instructions::Portable => merge_portable(target, merge),
            // SAFETY: `fastest` found AVX2 on this processor.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { merge_avx2(target, merge) },
            // SAFETY: `fastest` found NEON on this processor.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { merge_neon(target, merge) },
        }
    }
}

#[inline(never)]
fn merge_portable(target: &mut [u64], &Merge { source, rows, columns, mask }: &Merge) {
    for ((target, &tile), &marked) in target.iter_mut().zip(source).zip(mask.columns) {
        *target |= shuffle(tile, rows, columns) & (mask.rows ^ (mask.flipped_rows & marked));
    }
}

/// The byte shuffle for two tiles side by side.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline]
fn row_pattern(rows: &Shuffle) -> [u64; 2] {
    let pattern = u64::from_le_bytes(rows.sources);
    [pattern, pattern + 8 * super::tile::EVERY_ROW]
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn merge_avx2(target: &mut [u64], &Merge { source, rows, columns, mask }: &Merge) {
    use std::arch::x86_64::{
        __m256i, _mm256_and_si256 as and, _mm256_broadcastsi128_si256 as twice,
        _mm256_or_si256 as or, _mm256_set1_epi8, _mm256_set1_epi64x,
        _mm256_shuffle_epi8 as look_up, _mm256_srli_epi16, _mm256_xor_si256 as xor,
    };

    use bytemuck::cast;

    let pattern = twice(cast(row_pattern(rows)));
    let (low, high) = (twice(cast(columns.nibbles[0])), twice(cast(columns.nibbles[1])));
    let nibble = _mm256_set1_epi8(0x0F);
    let kept = _mm256_set1_epi64x(mask.rows as i64);
    let flipped = _mm256_set1_epi64x(mask.flipped_rows as i64);
    let inputs = source.as_chunks::<4>().0.iter().zip(mask.columns.as_chunks::<4>().0);
    for (target, (&tiles, &marked)) in target.as_chunks_mut::<4>().0.iter_mut().zip(inputs) {
        let mut tiles: __m256i = look_up(cast(tiles), pattern);
        if !columns.is_identity {
            let upper = and(_mm256_srli_epi16::<4>(tiles), nibble);
            tiles = or(look_up(low, and(tiles, nibble)), look_up(high, upper));
        }
        *target = cast(or(cast(*target), and(tiles, xor(kept, and(flipped, cast(marked))))));
    }
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon")]
#[inline]
fn merge_neon(target: &mut [u64], &Merge { source, rows, columns, mask }: &Merge) {
    use std::arch::aarch64::{
        uint8x16_t, vandq_u8 as and, vdupq_n_u8, veorq_u8 as xor, vorrq_u8 as or,
        vqtbl1q_u8 as look_up, vshrq_n_u8,
    };

    use bytemuck::cast;

    let pattern: uint8x16_t = cast(row_pattern(rows));
    let (low, high) = (cast(columns.nibbles[0]), cast(columns.nibbles[1]));
    let nibble = vdupq_n_u8(0x0F);
    let (kept, flipped) = (cast([mask.rows; 2]), cast([mask.flipped_rows; 2]));
    let inputs = source.as_chunks::<2>().0.iter().zip(mask.columns.as_chunks::<2>().0);
    for (target, (&tiles, &marked)) in target.as_chunks_mut::<2>().0.iter_mut().zip(inputs) {
        let mut tiles = look_up(cast(tiles), pattern);
        if !columns.is_identity {
            tiles = or(look_up(low, and(tiles, nibble)), look_up(high, vshrq_n_u8::<4>(tiles)));
        }
        *target = cast(or(cast(*target), and(tiles, xor(kept, and(flipped, cast(marked))))));
    }
}
