//! A tile is 64 positions in a `u64`: a byte for each image of the outer ring, and within it a
//! bit for each image of the inner ring. A symmetry of the board only shuffles a tile.

use std::sync::LazyLock;

use merels_tables::Symmetry;

/// Multiplies a byte into every row of a tile.
pub const EVERY_ROW: u64 = 0x0101_0101_0101_0101;

/// The tile of the same positions with the outer and inner ring exchanged.
#[inline]
pub const fn transpose(mut tile: u64) -> u64 {
    let moved = (tile ^ tile >> 7) & 0x00AA_00AA_00AA_00AA;
    tile ^= moved ^ moved << 7;
    let moved = (tile ^ tile >> 14) & 0x0000_CCCC_0000_CCCC;
    tile ^= moved ^ moved << 14;
    let moved = (tile ^ tile >> 28) & 0x0000_0000_F0F0_F0F0;
    tile ^ moved ^ moved << 28
}

/// The mask of the rows whose image passes `test`.
pub fn rows_where(test: impl Fn(Symmetry) -> bool) -> u64 {
    u64::from_le_bytes(Symmetry::ALL.map(|image| if test(image) { 0xFF } else { 0 }))
}

/// Reorders the eight images of an orbit, be they a tile's bytes or a byte's bits.
pub struct Shuffle {
    /// Which image each takes its value from.
    pub sources: [u8; 8],
    /// Every byte with its bits shuffled.
    pub bits: [u8; 256],
    /// The same for the low and the high half of a byte, as vector instructions look it up.
    pub nibbles: [[u8; 16]; 2],
    pub is_identity: bool,
}

pub struct Shuffles([[Shuffle; 8]; 8]);

pub fn shuffles() -> &'static Shuffles {
    static SHUFFLES: LazyLock<Shuffles> = LazyLock::new(|| {
        Shuffles(Symmetry::ALL.map(|turn| Symmetry::ALL.map(|image| Shuffle::new(turn, image))))
    });
    &SHUFFLES
}

impl Shuffles {
    /// For reading a ring that is `image` of its representative, on a board turned by `turn`.
    #[inline]
    pub fn get(&self, turn: Symmetry, image: Symmetry) -> &Shuffle {
        &self.0[turn.index()][image.index()]
    }
}

impl Shuffle {
    fn new(turn: Symmetry, image: Symmetry) -> Self {
        let sources = Symmetry::ALL.map(|own| turn.after(own).after(image).index() as u8);
        let shuffled =
            |byte: usize| (0..8).map(|bit| (byte as u8 >> sources[bit] & 1) << bit).sum();
        Self {
            sources,
            bits: std::array::from_fn(shuffled),
            nibbles: [0, 4].map(|shift| std::array::from_fn(|nibble| shuffled(nibble << shift))),
            is_identity: sources == [0, 1, 2, 3, 4, 5, 6, 7],
        }
    }
}

#[inline]
pub fn shuffle(tile: u64, rows: &Shuffle, columns: &Shuffle) -> u64 {
    let row = |source: u8| u64::from(columns.bits[usize::from((tile >> (8 * (source & 7))) as u8)]);
    (0..8).map(|own| row(rows.sources[own]) << (8 * own)).sum()
}
