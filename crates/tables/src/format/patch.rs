//! Walks the stored cells of a patch, predicting each from those before it.
//!
//! Counting, encoding and decoding all take this one walk, so they cannot disagree.

use super::blocks::{PATCH_SIDE, Patch, stabiliser};
use super::threats::{Threats, column_threats, row_threats};
use crate::material::Material;
use crate::ring::{Ring, Symmetry, rings};
use crate::value::Cell;

const COLUMN_LEVELS: usize = 16;
const ROW_LEVELS: usize = 16;
const THREAT_LEVELS: usize = 4;
const VALUE_CONTEXTS: usize = THREAT_LEVELS * COLUMN_LEVELS * ROW_LEVELS;
const RESISTANCE_STEPS: usize = 64;
const RESISTANCE_LEVELS: usize = 16;
pub(crate) const CONTEXTS: usize = VALUE_CONTEXTS + RESISTANCE_STEPS * RESISTANCE_LEVELS;

/// A win, a draw and a loss count as 0, 1 and 2 of these in running means.
const UNIT: i16 = 1 << 12;
const MOST_COLUMNS: usize = 8 * PATCH_SIDE;

/// Takes symbols from 0 to 2. A decoder ignores the one given, and returns the one that it reads.
pub(crate) trait Coder {
    fn code(&mut self, context: usize, symbol: u8) -> u8;
}

/// A patch's stored columns, field by field, so that vector instructions can pass over them.
struct Columns {
    count: usize,
    cells: [u8; MOST_COLUMNS],
    threats: [[u16; MOST_COLUMNS]; 2],
    means: [i16; MOST_COLUMNS],
    /// The running means of resistance, in quarters.
    resistances: [u16; MOST_COLUMNS],
}

impl Columns {
    fn new(material: Material, patch: &Patch) -> Self {
        let mut columns = Self {
            count: 0,
            cells: [0; _],
            threats: [[0; _]; 2],
            means: [UNIT; _],
            resistances: [0; _],
        };
        for (rank, orbit) in patch.columns.clone().enumerate() {
            for (image, inner) in stored_images(orbit, &[Symmetry::IDENTITY]) {
                let (column, [waiting, mover]) = (columns.count, column_threats(material, inner));
                columns.cells[column] = (8 * rank + image) as u8;
                (columns.threats[0][column], columns.threats[1][column]) = (waiting, mover);
                columns.count += 1;
            }
        }
        columns
    }

    /// For each column from `first` on, its place in [`COLUMN_CONTEXT`] in a row with `threats`.
    #[inline]
    fn look_ahead(&self, first: usize, [waiting, mover]: Threats, places: &mut [u16]) {
        let threats = self.threats[0][first..].iter().zip(&self.threats[1][first..]);
        for ((place, &mean), (&theirs, &own)) in
            places.iter_mut().zip(&self.means[first..self.count]).zip(threats)
        {
            let threat = 2 * u16::from(waiting & theirs != 0) + u16::from(mover & own != 0);
            *place = threat << 8 | (mean >> 6) as u16;
        }
    }
}

/// The images of an orbit that are stored, where `same` would make others redundant.
fn stored_images(orbit: usize, same: &[Symmetry]) -> impl Iterator<Item = (usize, Ring)> {
    let rings = rings();
    Symmetry::ALL.into_iter().filter_map(move |image| {
        let ring = rings.representative(orbit).turned(image);
        let lowest =
            |&turn: &Symmetry| rings.orient(ring.turned(turn)).image.index() >= image.index();
        same.iter().all(lowest).then_some((image.index(), ring))
    })
}

/// Levels are closer where a mean is near a whole result, as that is where most of them lie.
const COLUMN_LEVEL: [u8; 256] =
    levels(&[1, 3, 7, 14, 26, 42, 56, 63, 66, 74, 90, 106, 118, 124, 127]);
static ROW_LEVEL: [u8; 256] =
    levels(&[80, 96, 108, 117, 122, 125, 127, 128, 129, 131, 134, 139, 148, 160, 176]);
static RESISTANCE_LEVEL: [u8; 256] =
    levels(&[2, 6, 11, 16, 22, 28, 35, 43, 54, 70, 90, 120, 160, 200, 250]);

/// The first context for each threat and column's mean. The row's level is added to it.
static COLUMN_CONTEXT: [u16; 256 * THREAT_LEVELS] = {
    let (mut contexts, mut place) = ([0; _], 0);
    while place < contexts.len() {
        let level = place / 256 * COLUMN_LEVELS + COLUMN_LEVEL[place % 256] as usize;
        contexts[place] = (level * ROW_LEVELS) as u16;
        place += 1;
    }
    contexts
};

const fn levels(bounds: &[usize; 15]) -> [u8; 256] {
    let (mut levels, mut level, mut index) = ([0; 256], 0, 0);
    while index < 256 {
        if level < bounds.len() && index == bounds[level] {
            level += 1;
        }
        levels[index] = level as u8;
        index += 1;
    }
    levels
}

#[inline(always)]
fn code_resistance(coder: &mut impl Coder, expected: u16, resistance: u8) -> u8 {
    let level = usize::from(RESISTANCE_LEVEL[usize::from(expected.min(255))]);
    for step in (0..=Cell::loss(u8::MAX).0 - Cell::LOSS.0).step_by(2) {
        let place = usize::from(step / 2).min(RESISTANCE_STEPS - 1);
        let context = VALUE_CONTEXTS + level * RESISTANCE_STEPS + place;
        let symbol = coder.code(context, resistance.saturating_sub(step).min(2));
        if symbol < 2 {
            return step + symbol;
        }
    }
    u8::MAX
}

/// Codes the patch's stored cells in place. The coder is passed by value to stay in registers.
/// Without `RESISTANCE`, no cell may have one.
#[inline(never)]
pub(crate) fn walk<const RESISTANCE: bool, C: Coder>(
    material: Material,
    middle: usize,
    patch: &Patch,
    cells: &mut [Cell],
    mut coder: C,
) -> C {
    let middle = rings().representative(middle);
    let same: Vec<Symmetry> = stabiliser(middle).collect();
    let mut columns = Columns::new(material, patch);
    let (mut rows_done, mut row_resistance) = (0u32, 0u16);
    let (mut places, mut surprises) = ([0; MOST_COLUMNS], [0; MOST_COLUMNS]);
    // Longer than any row, so that a column's cell needs no check.
    let mut row = [Cell::default(); 256];
    for (rank, orbit) in patch.rows.clone().enumerate() {
        // Swapping the outer and inner ring mirrors the matrix, so only its upper half is kept.
        let first_cell = 8 * orbit.saturating_sub(patch.columns.start);
        let end = columns.count.min(MOST_COLUMNS);
        let first = columns.cells[..end].partition_point(|&cell| usize::from(cell) < first_cell);
        for (image, outer) in stored_images(orbit, &same) {
            let stored = &mut cells[(8 * rank + image) * patch.width()..][..patch.width()];
            row[..stored.len()].copy_from_slice(stored);
            columns.look_ahead(first, row_threats(material, outer, middle), &mut places[first..]);
            // How far this row lies from its columns' means.
            let mut lead = 0i32;
            for column in first..end {
                let cell = &mut row[usize::from(columns.cells[column])];
                let context = COLUMN_CONTEXT[usize::from(places[column]) % COLUMN_CONTEXT.len()];
                let row_level = ROW_LEVEL[usize::from(((lead >> 6) + 128) as u8)];
                let known = if RESISTANCE { cell.0.min(Cell::LOSS.0) } else { cell.0 };
                let symbol = coder.code(usize::from(context) + usize::from(row_level), known);

                surprises[column] = i16::from(symbol) * UNIT - columns.means[column];
                lead += (i32::from(surprises[column]) + 4 - lead) >> 3;

                if RESISTANCE && symbol == Cell::LOSS.0 {
                    let mean = &mut columns.resistances[column];
                    let expected = (*mean + row_resistance) / 2;
                    let resistance =
                        code_resistance(&mut coder, expected, cell.resistance().unwrap_or(0));
                    *mean = *mean / 2 + 2 * u16::from(resistance);
                    row_resistance = row_resistance / 2 + 2 * u16::from(resistance);
                    *cell = Cell::loss(resistance);
                } else {
                    *cell = Cell(symbol);
                }
            }
            stored.copy_from_slice(&row[..stored.len()]);
            rows_done += 1;
            // Early rows weigh more, so that a column's mean settles quickly.
            let rate = rows_done.ilog2().min(4);
            for (mean, surprise) in columns.means[first..end].iter_mut().zip(&surprises[first..]) {
                *mean += surprise >> rate;
            }
        }
    }
    coder
}
