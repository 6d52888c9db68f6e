//! Packs the tables that ship inside the app.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use merels_tables::{Cells, Material, Solved, TableFile, encode_table};

use crate::building::solution::write_whole;
use crate::error::at;
use crate::fast::{InMemory, Kernel};
use crate::plain::PlainSolver;
use crate::{Solution, SolveError};

/// The most men on the board in a shipped ending, and how many first placements ship. One more
/// of either would take about three times the room.
const fn reach(game: Solved) -> (u8, u8) {
    match game {
        Solved::Twelve => (8, 9),
        _ => (10, 9),
    }
}

/// What went into a pack.
#[derive(Clone, Copy, Debug)]
pub struct Shipped {
    pub six_bytes: usize,
    pub ending_bytes: usize,
    pub placing_bytes: usize,
}

fn encode(material: Material, cells: &dyn Cells) -> Result<Vec<u8>, SolveError> {
    encode_table(material, cells, material.in_hand() == 0, &AtomicBool::new(false))
        .ok_or(SolveError::Stopped)
}

fn six() -> Result<Vec<u8>, SolveError> {
    let (mut solver, mut pack) = (PlainSolver::new(Solved::Six), Vec::new());
    for material in Material::all(Solved::Six) {
        solver.solve(material);
        pack.extend(encode(material, &solver.cells(Some(material)))?);
    }
    Ok(pack)
}

/// Solved afresh, as the complete solution does not keep the resistance.
fn endings(game: Solved, most_men: u8) -> Result<Vec<u8>, SolveError> {
    let (mut solver, mut pack) = (InMemory::new(Kernel::fastest()), Vec::new());
    let small = |table: &Material| table.in_hand() == 0 && table.on_board() <= most_men;
    for material in Material::all(game).into_iter().filter(small) {
        solver.solve(material)?;
        pack.extend(encode(material, &solver)?);
    }
    Ok(pack)
}

fn first_placements(solution: &Solution, placements: u8) -> Result<Vec<u8>, SolveError> {
    let men = 2 * solution.game.rules().variant.men();
    let (mut tables, mut pack) = (Material::all(solution.game), Vec::new());
    tables.retain(|table| table.in_hand() >= men - placements);
    tables.sort_by_key(|table| men - table.in_hand());
    for material in tables {
        TableFile::open(&solution.folder, material)?.check()?;
        let path = solution.folder.join(material.file_name());
        pack.extend(fs::read(&path).map_err(at(&path))?);
    }
    Ok(pack)
}

/// Writes the small endings and the first placements of `solution`, and with Nine's, all of Six.
pub fn ship(solution: &Solution, pack: &Path) -> Result<Shipped, SolveError> {
    let (most_men, placements) = reach(solution.game);
    let parts = [
        if solution.game == Solved::Nine { six()? } else { Vec::new() },
        endings(solution.game, most_men)?,
        first_placements(solution, placements)?,
    ];
    write_whole(pack, &parts.concat())?;
    let [six_bytes, ending_bytes, placing_bytes] = parts.map(|part| part.len());
    Ok(Shipped { six_bytes, ending_bytes, placing_bytes })
}
