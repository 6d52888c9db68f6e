//! Small tables, solved and kept in memory with the resistance of each lost ending.

use std::collections::HashMap;

use merels_tables::{Cell, Cells, Material, Tile};
use rayon::prelude::*;

use super::solved_table::SPREAD;
use super::{Goal, Kernel, Plane, SolvedTable, Source, solve_piece};
use crate::SolveError;
use crate::piece::Piece;

/// For each tile, a byte for each position: the rounds that passed before it was known lost.
type Rounds = Vec<[u64; 8]>;

pub struct InMemory {
    kernel: Kernel,
    tables: HashMap<Material, (SolvedTable, Rounds)>,
}

fn count_round(rounds: &mut Rounds, lost: &Plane) {
    rounds.resize(lost.layout.tiles, [0; 8]);
    rounds.par_iter_mut().zip(lost.tiles()).for_each(|(rows, tile)| {
        for (row, lost) in rows.iter_mut().zip(tile.to_le_bytes()) {
            *row += SPREAD[usize::from(!lost)];
        }
    });
}

impl InMemory {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, tables: HashMap::new() }
    }

    /// Solves a table, and first all that it leads to.
    pub fn solve(&mut self, material: Material) -> Result<(), SolveError> {
        if self.tables.contains_key(&material) {
            return Ok(());
        }
        Piece(material).inputs().into_iter().try_for_each(|input| self.solve(input))?;
        let mut rounds: HashMap<Material, Rounds> = HashMap::new();
        let tables = solve_piece(self.kernel, self, Piece(material), |table, lost| {
            count_round(rounds.entry(table).or_default(), lost);
            Ok(())
        })?;
        for (material, table) in tables {
            self.tables.insert(material, (table, rounds.remove(&material).unwrap_or_default()));
        }
        Ok(())
    }
}

impl Source for InMemory {
    fn plane(&self, material: Material, goal: Goal) -> Result<Plane, SolveError> {
        Ok(self.tables[&material].0.plane(goal).copy()?)
    }
}

impl Cells for InMemory {
    fn tile(&self, material: Material, middle: usize, outer: usize, inner: usize) -> Tile {
        let (table, rounds) = &self.tables[&material];
        let mut cells = table.tile(material, middle, outer, inner);
        if let Some(rounds) = rounds.get(table.wins.layout.tile(middle, outer, inner)) {
            for (cell, rounds) in
                cells.as_flattened_mut().iter_mut().zip(rounds.map(u64::to_le_bytes).as_flattened())
            {
                if *cell == Cell::LOSS {
                    *cell = Cell::loss(*rounds);
                }
            }
        }
        cells
    }
}
