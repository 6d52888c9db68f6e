//! Walks the stored cells of a patch, predicting each from those before it.
//!
//! Counting, encoding and decoding all take this one walk, so they cannot disagree.

use super::blocks::{Patch, stabiliser};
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
const UNIT: i32 = 1 << 12;
const SPOKES: u8 = 0xAA;

/// Takes symbols from 0 to 2. A decoder ignores the one given, and returns the one that it reads.
pub(crate) trait Coder {
    fn code(&mut self, context: usize, symbol: u8) -> u8;
}

struct Column {
    cell: u16,
    threats: u16,
    mean: i16,
    /// The running mean of resistance, in quarters.
    resistance: u16,
}

/// Whether a man of `colour` could step along the ring to each point, or come from anywhere.
fn landing_points(material: Material, ring: Ring, colour: usize) -> u8 {
    let men = [material.waiting, material.mover][colour];
    let slides = men.hand == 0 && !(men.board == 3 && material.game.rules().flying);
    let own = ring.0[colour];
    ring.vacant() & if slides { own.rotate_left(1) | own.rotate_right(1) } else { 0xFF }
}

/// With [`column_threats`]: a bit that both set is a mill that can be closed along a spoke.
fn row_threats(material: Material, outer: Ring, middle: Ring) -> u16 {
    u16::from_le_bytes([0, 1].map(|colour| {
        let (outer_men, middle_men) = (outer.0[colour], middle.0[colour]);
        let needs_man = landing_points(material, outer, colour) & middle_men
            | landing_points(material, middle, colour) & outer_men;
        needs_man & SPOKES | (outer_men & middle_men & SPOKES) >> 1
    }))
}

fn column_threats(material: Material, inner: Ring) -> u16 {
    u16::from_le_bytes([0, 1].map(|colour| {
        inner.0[colour] & SPOKES | (landing_points(material, inner, colour) & SPOKES) >> 1
    }))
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
static COLUMN_LEVEL: [u8; 256] =
    levels(&[1, 3, 7, 14, 26, 42, 56, 63, 66, 74, 90, 106, 118, 124, 127]);
static ROW_LEVEL: [u8; 256] =
    levels(&[80, 96, 108, 117, 122, 125, 127, 128, 129, 131, 134, 139, 148, 160, 176]);
static RESISTANCE_LEVEL: [u8; 256] =
    levels(&[2, 6, 11, 16, 22, 28, 35, 43, 54, 70, 90, 120, 160, 200, 250]);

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
pub(crate) fn walk<const RESISTANCE: bool, C: Coder>(
    material: Material,
    middle: usize,
    patch: &Patch,
    cells: &mut [Cell],
    mut coder: C,
) -> C {
    let middle = rings().representative(middle);
    let same: Vec<Symmetry> = stabiliser(middle).collect();
    let mut columns = Vec::with_capacity(patch.width());
    for (rank, orbit) in patch.columns.clone().enumerate() {
        columns.extend(stored_images(orbit, &[Symmetry::IDENTITY]).map(|(image, inner)| Column {
            cell: (8 * rank + image) as u16,
            threats: column_threats(material, inner),
            mean: UNIT as i16,
            resistance: 0,
        }));
    }
    let (mut rows_done, mut row_resistance) = (0u32, 0u16);
    for (rank, orbit) in patch.rows.clone().enumerate() {
        // Swapping the outer and inner ring mirrors the matrix, so only its upper half is kept.
        let first_cell = 8 * orbit.saturating_sub(patch.columns.start);
        let first = columns.partition_point(|column| usize::from(column.cell) < first_cell);
        for (image, outer) in stored_images(orbit, &same) {
            let row = &mut cells[(8 * rank + image) * patch.width()..][..patch.width()];
            let threats = row_threats(material, outer, middle);
            rows_done += 1;
            // Early rows weigh more, so that a column's mean settles quickly.
            let column_rate = rows_done.ilog2().min(4);
            // How far this row lies from its columns' means.
            let mut lead = 0;
            for column in &mut columns[first..] {
                let cell = &mut row[usize::from(column.cell)];
                let [waiting_threats, mover_threats] = (threats & column.threats).to_le_bytes();
                let threat =
                    2 * usize::from(waiting_threats != 0) + usize::from(mover_threats != 0);
                let column_level = COLUMN_LEVEL[usize::from((column.mean >> 6) as u8)];
                let row_level = ROW_LEVEL[usize::from(((lead >> 6) + 128) as u8)];
                let context = (threat * COLUMN_LEVELS + usize::from(column_level)) * ROW_LEVELS
                    + usize::from(row_level);
                let symbol = coder.code(context, cell.0.min(Cell::LOSS.0));

                let surprise = i32::from(symbol) * UNIT - i32::from(column.mean);
                column.mean += (surprise >> column_rate) as i16;
                lead += (surprise - lead + 4) >> 3;

                if RESISTANCE && symbol == Cell::LOSS.0 {
                    let expected = (column.resistance + row_resistance) / 2;
                    let resistance =
                        code_resistance(&mut coder, expected, cell.resistance().unwrap_or(0));
                    column.resistance = column.resistance / 2 + 2 * u16::from(resistance);
                    row_resistance = row_resistance / 2 + 2 * u16::from(resistance);
                    *cell = Cell::loss(resistance);
                } else {
                    *cell = Cell(symbol);
                }
            }
        }
    }
    coder
}
