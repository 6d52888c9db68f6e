//! Checks a solution with nothing of the solver's: only its files and the rules.

use std::path::Path;

use merels_rules::{Game, Point, Position, Rules};
use merels_tables::{Material, TableFile, Value};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::piece::Piece;
use crate::{Solution, SolveError};

/// One of a table's positions, each as likely as any other.
pub fn random_position(material: Material, random: &mut impl Rng) -> Option<Position> {
    let mut points: Vec<Point> = material.game.rules().board().points().iter().collect();
    points.shuffle(random);
    let (waiting, mover) =
        points[..usize::from(material.on_board())].split_at(usize::from(material.waiting.board));
    material.position([waiting, mover].map(|men| men.iter().copied().collect()))
}

/// The least that a position is worth, and its value if it has no turn, as the rules judge it.
fn value_with_no_turn(rules: Rules, position: &Position) -> Value {
    match Game::from_position(rules, *position, 0).outcome() {
        Some(outcome) if outcome.winner.is_none() => Value::Draw,
        _ => Value::Loss,
    }
}

fn verify_table(
    folder: &Path,
    material: Material,
    samples: usize,
    mut random: StdRng,
) -> Result<usize, SolveError> {
    let rules = material.game.rules();
    let open = |table| TableFile::open(folder, table);
    let (mut own, mut after_turn) = (open(material)?, open(material.after_turn())?);
    let mut after_mill = material.after_mill().map(open).transpose()?;
    let positions: Vec<Position> =
        (0..samples).filter_map(|_| random_position(material, &mut random)).collect();
    for position in &positions {
        let mut derived = value_with_no_turn(rules, position);
        for turn in position.turns(rules) {
            let table = if turn.takes() { after_mill.as_mut() } else { Some(&mut after_turn) };
            let reply =
                table.map(|table| table.look_up(&position.after(rules, turn))).transpose()?;
            derived = derived.max(reply.map_or(Value::Win, |cell| cell.value().reversed()));
            if derived == Value::Win {
                break;
            }
        }
        let stored = own.look_up(position)?.value();
        if stored != derived {
            let position = Game::from_position(rules, *position, 0).position_text();
            return Err(SolveError::Contradiction {
                position,
                stored: stored.name(),
                derived: derived.name(),
            });
        }
    }
    Ok(positions.len())
}

impl Solution {
    /// Checks every file's checksums, then `samples` random positions of each table against the
    /// positions that their turns lead to. Returns how many positions that was.
    ///
    /// # Errors
    ///
    /// If a file is missing, damaged or from a newer version, or a value contradicts its turns.
    pub fn verify(&self, samples: usize, seed: u64) -> Result<usize, SolveError> {
        let tables: Vec<Material> = self.pieces().into_iter().flat_map(Piece::tables).collect();
        tables.iter().try_for_each(|&table| TableFile::open(&self.folder, table)?.check())?;
        let checked = tables.par_iter().enumerate().map(|(number, &table)| {
            let random = StdRng::seed_from_u64(seed.wrapping_add(number as u64));
            verify_table(&self.folder, table, samples, random)
        });
        checked.sum()
    }
}
