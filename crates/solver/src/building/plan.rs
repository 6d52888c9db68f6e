//! What is left to solve, in what order, and what that takes.

use std::collections::{BTreeMap, HashSet};

use merels_tables::Material;

use crate::building::work_files::WorkFiles;
use crate::fast::Layout;
use crate::piece::Piece;

/// An ending's many rounds against the single pass of a placing table, for the same tiles.
const ENDING_EFFORT: u64 = 2;
/// A cautious guess at how much smaller a finished table is than its working files.
const COMPRESSION: u64 = 4;

/// Roughly in proportion to the time that the pieces take.
pub(crate) fn effort(pieces: impl IntoIterator<Item = Piece>) -> f64 {
    let effort = |piece: Piece| {
        let tiles = (piece.tables().len() * Layout::count_tiles(piece.0.class())) as u64;
        if piece.is_ending() { ENDING_EFFORT * tiles } else { tiles }
    };
    pieces.into_iter().map(effort).sum::<u64>() as f64
}

pub(crate) struct Step {
    pub piece: Piece,
    /// Its tables that a later step reads.
    pub keep: Vec<Material>,
    /// Its inputs that no later step reads.
    pub release: Vec<Material>,
}

/// The steps that finish every table, redoing finished ones only where their planes are needed.
pub(crate) fn steps(
    pieces: &[Piece],
    is_finished: impl Fn(Material) -> bool,
    has_planes: impl Fn(Material) -> bool,
) -> Vec<Step> {
    let (mut steps, mut needed) = (Vec::new(), HashSet::new());
    for &piece in pieces.iter().rev() {
        let mut keep = piece.tables();
        keep.retain(|table| needed.contains(table));
        if piece.tables().into_iter().all(&is_finished)
            && keep.iter().all(|&table| has_planes(table))
        {
            continue;
        }
        let release = piece.inputs().into_iter().filter(|&input| needed.insert(input)).collect();
        steps.push(Step { piece, keep, release });
    }
    steps.reverse();
    steps
}

/// The most disk space that the steps take at any time, beyond what is in use now.
pub(crate) fn peak_bytes(steps: &[Step]) -> u64 {
    let mut known = BTreeMap::new();
    let mut bytes = |tables: &[Material]| {
        let of_class = |men| *known.entry(men).or_insert_with(|| WorkFiles::bytes(men) as i64);
        tables.iter().map(|table| table.class()).map(of_class).sum::<i64>()
    };
    let (mut used, mut peak) = (0, 0);
    for step in steps {
        used += bytes(&step.keep) + bytes(&step.piece.tables()) / COMPRESSION as i64;
        peak = peak.max(used);
        used -= bytes(&step.release);
    }
    peak as u64
}
