//! Placing has no cycles, so each table follows from the next turn's in one pass.

use merels_tables::internals::{Class, Material};

use super::kernel::Kernel;
use super::moves::{Landing, Move, Origin, Place, sweep};
use super::plane::Plane;
use super::solved_table::{Goal, SolvedTable, Source};
use crate::SolveError;

pub fn solve_placing(
    kernel: Kernel,
    source: &impl Source,
    material: Material,
) -> Result<SolvedTable, SolveError> {
    // Where the mover cannot reach a goal, the turn before reached the other one.
    let denied = |goal| -> Result<Plane, SolveError> {
        let mill = source.mill_plane(kernel, material, goal)?;
        let quiet = source.plane(material.after_turn(), goal)?;
        let landing = Landing { quiet: Some(&quiet), mill: Some(&mill) };
        let fill = |origin: Origin, _, target: &mut [u64]| {
            for to in origin.vacant() {
                origin.try_move(
                    target,
                    landing,
                    Move { colour: 0, from: Place::OffBoard, to, rows: !0 },
                );
            }
        };
        let plane = Plane::new(Class([material.mover.board, material.waiting.board]))?;
        Ok(sweep(kernel, plane, fill, |slab| slab.add_mirror_image()).swapped(true)?)
    };
    Ok(SolvedTable { wins: denied(Goal::NotLose)?, holds: denied(Goal::Win)? })
}
