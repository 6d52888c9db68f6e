use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::blocks::{Blocks, Patch};
use super::header::{HEADER_BYTES, Header, INDEX_ENTRY_BYTES};
use super::model::{Counts, Model};
use super::patch::{Coder, walk};
use super::range_coder::{Encoder, Shares};
use crate::material::Material;
use crate::ring::{Symmetry, rings};
use crate::value::Cell;
use merels_rules::Position;

/// A larger table is modelled on about this many of its blocks.
const SAMPLED_BLOCKS: usize = 1500;

/// The eight images of an outer ring by the eight images of an inner one.
pub type Tile = [[Cell; 8]; 8];

/// The values of one table, by the orbits of its rings.
pub trait Cells: Sync {
    fn tile(&self, material: Material, middle: usize, outer: usize, inner: usize) -> Tile;
}

impl<F: Fn(&Position) -> Cell + Sync> Cells for F {
    fn tile(&self, material: Material, middle: usize, outer: usize, inner: usize) -> Tile {
        let [middle, outer, inner] =
            [middle, outer, inner].map(|orbit| rings().representative(orbit));
        Symmetry::ALL.map(|row| {
            Symmetry::ALL.map(|column| {
                let position =
                    material.position_of_rings([outer.turned(row), middle, inner.turned(column)]);
                position.as_ref().map_or(Cell::DRAW, self)
            })
        })
    }
}

/// A patch with its middle ring's orbit and its cells.
type FilledPatch<'a> = (usize, &'a Patch, Vec<Cell>);

/// Passes a table's cells through a [`Coder`], a block at a time.
struct BlockCoder<'a> {
    material: Material,
    blocks: Blocks,
    cells: &'a dyn Cells,
    has_resistance: bool,
}

impl BlockCoder<'_> {
    fn fill(&self, middle: usize, patch: &Patch) -> Vec<Cell> {
        let mut cells = vec![Cell::default(); patch.cells()];
        for (outer, band) in patch.rows.clone().zip(cells.chunks_mut(8 * patch.width())) {
            for (rank, inner) in
                patch.columns.clone().enumerate().filter(|&(_, inner)| inner >= outer)
            {
                let tile = self.cells.tile(self.material, middle, outer, inner);
                for (image, row) in tile.iter().enumerate() {
                    band[image * patch.width() + 8 * rank..][..8].copy_from_slice(row);
                }
            }
        }
        cells
    }

    fn filled(&self, block: usize) -> Vec<FilledPatch<'_>> {
        let fill = |(middle, patch)| (middle, patch, self.fill(middle, patch));
        self.blocks.patches(block).map(fill).collect()
    }

    fn encode(&self, block: usize, shares: &Shares) -> Vec<u8> {
        let patches = self.filled(block);
        let is_won = |cells: &[Cell]| cells.iter().fold(0, |any, cell| any | cell.0) == Cell::WIN.0;
        // Wins have the lowest share, so alone they code as zeros, and those are left off.
        if patches.iter().all(|(.., cells)| is_won(cells)) {
            return Vec::new();
        }
        self.code(patches, Encoder::new(shares, &mut Vec::new())).finish()
    }

    fn code<C: Coder>(&self, patches: Vec<FilledPatch>, mut coder: C) -> C {
        for (middle, patch, mut cells) in patches {
            let cells = &mut cells;
            coder = if self.has_resistance {
                walk::<true, C>(self.material, middle, patch, cells, coder)
            } else {
                walk::<false, C>(self.material, middle, patch, cells, coder)
            };
        }
        coder
    }
}

/// The bytes of a table's file, or `None` once `stop` is set. Without `has_resistance`, no cell
/// may have one.
pub fn encode_table(
    material: Material,
    cells: &dyn Cells,
    has_resistance: bool,
    stop: &AtomicBool,
) -> Option<Vec<u8>> {
    let coder = BlockCoder { material, blocks: Blocks::new(material), cells, has_resistance };
    let blocks = (0..coder.blocks.count()).into_par_iter();
    let sample = blocks.clone().step_by(coder.blocks.count().div_ceil(SAMPLED_BLOCKS));
    let counts =
        sample.fold(Counts::default, |counts, block| coder.code(coder.filled(block), counts));
    let model = Model::new(&counts.reduce(Counts::default, Counts::merged));
    let shares = Shares::new(&model);
    let encode = |block| (!stop.load(Ordering::Relaxed)).then(|| coder.encode(block, &shares));
    let encoded: Vec<Vec<u8>> = blocks.map(encode).collect::<Option<_>>()?;

    let model = model.to_bytes();
    // A last word closes the index with the end of the last block.
    let mut start = HEADER_BYTES + model.len() + encoded.len() * INDEX_ENTRY_BYTES + 4;
    let file_bytes = (start + encoded.iter().map(Vec::len).sum::<usize>()) as u32;
    let mut header = Header {
        material,
        has_resistance,
        model_bytes: model.len() as u32,
        file_bytes,
        checksum: 0,
    };
    header.checksum = header.checksum_with(&model);

    let mut file = [header.to_bytes(), model].concat();
    for (block, bytes) in encoded.iter().enumerate() {
        file.extend((start as u32).to_le_bytes());
        file.extend(header.block_checksum(block, bytes).to_le_bytes());
        start += bytes.len();
    }
    file.extend(file_bytes.to_le_bytes());
    encoded.iter().for_each(|bytes| file.extend_from_slice(bytes));
    Some(file)
}
