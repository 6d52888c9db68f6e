//! Where each position of a table is stored.
//!
//! For one middle ring, the positions form matrices: the outer ring picks the row and the inner
//! ring the column, eight images to an orbit. Matrices are cut into patches, and patches are
//! gathered into blocks, each of which is compressed alone.

use std::ops::Range;

use crate::material::{Material, Solved};
use crate::ring::{CLASSES, Class, Oriented, Ring, Symmetry, rings};

/// The most orbits along a patch's side.
pub(crate) const PATCH_SIDE: usize = 20;
/// A block closes once it holds this many cells. Larger ones pack better and take longer to read.
const BLOCK_CELLS: usize = 16_384;

/// The orbits of outer and inner rings that one patch spans.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// Counted within its middle ring's share of the blocks.
    block: usize,
    first_cell: usize,
}

impl Patch {
    pub fn width(&self) -> usize {
        8 * self.columns.len()
    }

    pub fn cells(&self) -> usize {
        8 * self.rows.len() * self.width()
    }
}

/// The patches that every middle ring of one class has.
#[derive(Default)]
struct Section {
    middles: Range<usize>,
    patches: Vec<Patch>,
    first_block: usize,
    blocks_per_middle: usize,
    /// More than one only if a middle ring has too few cells to fill a block.
    middles_per_block: usize,
    cells_per_middle: usize,
}

fn pieces(orbits: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let side = orbits.len().div_ceil(orbits.len().div_ceil(PATCH_SIDE));
    orbits.clone().step_by(side).map(move |start| start..orbits.end.min(start + side))
}

impl Section {
    fn new(men: Class, middle: Class, first_block: usize) -> Option<Self> {
        let (mut patches, mut block, mut filled) = (Vec::new(), 0, 0);
        for outer in Class::all() {
            let Some(inner) = men.rest(middle, outer).filter(|&inner| outer <= inner) else {
                continue;
            };
            for rows in pieces(rings().orbits(outer)) {
                for columns in
                    pieces(rings().orbits(inner)).filter(|columns| columns.end > rows.start)
                {
                    if filled >= BLOCK_CELLS {
                        block += 1;
                        filled = 0;
                    }
                    let patch = Patch { rows: rows.clone(), columns, block, first_cell: filled };
                    filled += patch.cells();
                    patches.push(patch);
                }
            }
        }
        (!patches.is_empty()).then(|| Self {
            middles: rings().orbits(middle),
            patches,
            first_block,
            blocks_per_middle: block + 1,
            middles_per_block: if block == 0 { BLOCK_CELLS.div_ceil(filled) } else { 1 },
            cells_per_middle: filled,
        })
    }

    fn blocks(&self) -> Range<usize> {
        let count = self.middles.len().div_ceil(self.middles_per_block) * self.blocks_per_middle;
        self.first_block..self.first_block + count
    }
}

/// The one stored image of a position, among its sixteen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Address {
    middle: usize,
    row: Oriented,
    column: Oriented,
}

/// The symmetries that leave a ring as it is.
pub(crate) fn stabiliser(ring: Ring) -> impl Iterator<Item = Symmetry> + Clone {
    Symmetry::ALL.into_iter().filter(move |&symmetry| ring.turned(symmetry) == ring)
}

impl Address {
    pub fn new([outer, middle, inner]: [Ring; 3]) -> Self {
        let rings = rings();
        let middle = rings.orient(middle);
        let upright = middle.image.inverse();
        let swap = rings.orient(outer).orbit() > rings.orient(inner).orbit();
        let (outer, inner) = if swap { (inner, outer) } else { (outer, inner) };
        let turns =
            stabiliser(rings.representative(middle.orbit())).map(|same| same.after(upright));
        let turn = turns.min_by_key(|&turn| rings.orient(outer.turned(turn)).image.index());
        let turn = turn.unwrap_or(upright);
        let [row, column] = [outer, inner].map(|ring| rings.orient(ring.turned(turn)));
        Self { middle: middle.orbit(), row, column }
    }
}

/// The blocks of one table.
pub(crate) struct Blocks {
    /// By the class of the middle ring.
    sections: Vec<Option<Section>>,
    count: usize,
}

impl Blocks {
    pub fn new(material: Material) -> Self {
        let mut sections: Vec<Option<Section>> = (0..CLASSES).map(|_| None).collect();
        let mut count = 0;
        let has_middle = material.game != Solved::Six;
        for middle in Class::all().filter(|&middle| has_middle || middle == Class::default()) {
            let section = Section::new(material.class(), middle, count);
            count = section.as_ref().map_or(count, |section| section.blocks().end);
            sections[middle.index()] = section;
        }
        Self { sections, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The block, and the cell within it. `None` if the position is another table's.
    pub fn locate(&self, Address { middle, row, column }: Address) -> Option<(usize, usize)> {
        let section = self.sections[rings().representative(middle).class().index()].as_ref()?;
        let first = section.patches.partition_point(|patch| patch.rows.end <= row.orbit());
        let patch = section.patches[first..]
            .iter()
            .find(|patch| patch.columns.contains(&column.orbit()))?;
        let rank = middle - section.middles.start;
        let (group, member) = (rank / section.middles_per_block, rank % section.middles_per_block);
        let down = 8 * row.orbit().checked_sub(patch.rows.start)? + row.image.index();
        let across = 8 * (column.orbit() - patch.columns.start) + column.image.index();
        let cell =
            member * section.cells_per_middle + patch.first_cell + down * patch.width() + across;
        Some((section.first_block + group * section.blocks_per_middle + patch.block, cell))
    }

    /// Each patch of a block with its middle ring's orbit, in the order of their cells.
    pub fn patches(&self, block: usize) -> impl Iterator<Item = (usize, &Patch)> {
        let section =
            self.sections.iter().flatten().filter(move |section| section.blocks().contains(&block));
        section.flat_map(move |section| {
            let rank = block - section.first_block;
            let (group, own) = (rank / section.blocks_per_middle, rank % section.blocks_per_middle);
            let middles = section.middles.clone().skip(group * section.middles_per_block);
            middles.take(section.middles_per_block).flat_map(move |middle| {
                let patches = section.patches.iter().filter(move |patch| patch.block == own);
                patches.map(move |patch| (middle, patch))
            })
        })
    }
}
