//! Small overlapping patterns of men. All mirror images of a pattern share one row of weights.
//!
//! A row has a block of units for each of the board's sixteen symmetries. A pattern that is an
//! image of another adds the same blocks in another order, so what is learnt once holds everywhere.

use std::sync::LazyLock;

use merels_tables::Symmetry;

use super::lanes::BLOCK;

/// The square's eight, each with and without the outer and inner ring exchanged.
pub const SYMMETRIES: usize = 16;

/// A set of points, a byte to a ring.
pub type Points = [u8; 3];
/// For each block of the sum, where in the row the block starts that is added to it.
pub type Order = [u8; SYMMETRIES];

/// As they lie on the first side: two lines that meet, on each ring; a corner and the middle of a
/// side across all rings, in both ways; and the whole side across all rings.
pub const SHAPES: [Points; 6] =
    [[0x1F, 0, 0], [0, 0x1F, 0], [0, 0, 0x1F], [3, 3, 3], [6, 6, 6], [7, 7, 7]];
/// The rows of all shapes but the last, and then of the last.
pub const SMALL_ROWS: usize = 675;
pub const LARGE_ROWS: usize = 5346;

/// Up to five bits, read as digits in base three.
static TERNARY: [u8; 32] = {
    let (mut digits, mut bits) = ([0; 32], 1);
    while bits < 32 {
        digits[bits] = 3 * digits[bits / 2] + bits as u8 % 2;
        bits += 1;
    }
    digits
};

#[inline]
pub fn image(symmetry: usize, [outer, middle, inner]: Points) -> Points {
    let turn = Symmetry::ALL[symmetry % 8];
    let [outer, inner] = if symmetry < 8 { [outer, inner] } else { [inner, outer] };
    [turn.points(outer), turn.points(middle), turn.points(inner)]
}

/// `first`, and then `second`.
fn combined(second: usize, first: usize) -> usize {
    Symmetry::ALL[second % 8].after(Symmetry::ALL[first % 8]).index() | (second ^ first) & 8
}

/// The number of the pattern that two players' men make in `shape`.
#[inline(always)]
fn state(shape: Points, men: [Points; 2]) -> usize {
    let mut state = 0;
    for (ring, mask) in shape.into_iter().enumerate() {
        let bits = |player: usize| (men[player][ring] & mask) >> (mask.trailing_zeros() % 8);
        let digits = |player| usize::from(TERNARY[usize::from(bits(player) % 32)]);
        state = state * 3usize.pow(mask.count_ones()) + digits(0) + 2 * digits(1);
    }
    state
}

/// Every way for two players to stand on the points of `shape`.
fn fillings([outer, middle, inner]: Points) -> impl Iterator<Item = [Points; 2]> {
    let subsets = |set: u32| {
        std::iter::successors(Some(set), move |&part| (part != 0).then(|| (part - 1) & set))
    };
    let points = |set: u32| [set as u8, (set >> 8) as u8, (set >> 16) as u8];
    let all = u32::from_le_bytes([outer, middle, inner, 0]);
    subsets(all).flat_map(move |own| subsets(all - own).map(move |other| [own, other].map(points)))
}

/// A pattern is the image under `symmetry` of the one that `row` was made for.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    row: u16,
    symmetry: u8,
}

pub struct Patterns {
    /// By shape and state.
    entries: [Vec<Entry>; SHAPES.len()],
    /// By side and symmetry.
    orders: [[Order; SYMMETRIES]; 4],
}

pub fn patterns() -> &'static Patterns {
    static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);
    &PATTERNS
}

impl Patterns {
    fn new() -> Self {
        const UNSEEN: Entry = Entry { row: u16::MAX, symmetry: 0 };
        let mut entries = SHAPES.map(|shape| vec![UNSEEN; state(shape, [[0; 3], shape]) + 1]);
        let mut row = 0;
        for (index, shape) in SHAPES.into_iter().enumerate() {
            let lands_on = |symmetry| SHAPES.iter().position(|&to| to == image(symmetry, shape));
            let images: Vec<(usize, usize)> =
                (0..SYMMETRIES).filter_map(|turn| Some((turn, lands_on(turn)?))).collect();
            for men in fillings(shape) {
                if entries[index][state(shape, men)] != UNSEEN {
                    continue;
                }
                for &(symmetry, to) in images.iter().rev() {
                    let state = state(SHAPES[to], men.map(|men| image(symmetry, men)));
                    entries[to][state] = Entry { row, symmetry: symmetry as u8 };
                }
                row += 1;
            }
        }
        // The first four symmetries are the quarter turns from one side to the next.
        let order = |side, symmetry| {
            std::array::from_fn(|block| {
                combined(block, combined(side, symmetry)) as u8 * BLOCK as u8
            })
        };
        let orders = std::array::from_fn(|side| std::array::from_fn(|turn| order(side, turn)));
        Self { entries, orders }
    }

    /// The row and the order for a shape on `side`, given the men turned so that it is the first.
    #[inline(always)]
    pub fn find<const SHAPE: usize>(&self, side: usize, men: [Points; 2]) -> (usize, &Order) {
        let Entry { row, symmetry } = self.entries[SHAPE][state(const { SHAPES[SHAPE] }, men)];
        (row.into(), &self.orders[side][usize::from(symmetry) % SYMMETRIES])
    }

    /// The order that leaves a row as it is.
    pub fn upright(&self) -> &Order {
        &self.orders[0][0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_are_counted_rightly() {
        let rows = |shape: usize| patterns().entries[shape].iter().map(|at| usize::from(at.row));
        assert_eq!((0..5).flat_map(rows).max(), Some(SMALL_ROWS - 1));
        assert_eq!(rows(5).min(), Some(SMALL_ROWS));
        assert_eq!(rows(5).max(), Some(SMALL_ROWS + LARGE_ROWS - 1));
    }

    #[test]
    fn a_mirror_image_has_the_same_rows_in_another_order() {
        // No pattern here is its own mirror image, since that leaves a choice of orders.
        let men =
            [[0b0000_0011, 0b0101_0100, 0b1000_1000], [0b0011_0000, 0b0000_0011, 0b0010_0101]];
        let sides = |men: [Points; 2], block: usize| {
            let mut found = [0, 1, 2, 3].map(|side| {
                let turned = men.map(|men| men.map(|ring| ring.rotate_right(2 * side as u32)));
                let (row, order) = patterns().find::<5>(side, turned);
                (row, order[block])
            });
            found.sort_unstable();
            found
        };
        for symmetry in 0..SYMMETRIES {
            assert_eq!(sides(men.map(|men| image(symmetry, men)), 0), sides(men, symmetry));
        }
    }
}
