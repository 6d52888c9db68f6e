//! Placing has no cycles, so each table follows from the next turn's in one pass.

use merels_tables::{Class, Material};

use super::planes::plane::Plane;
use super::solved_table::{Goal, SolvedTable, Source};
use super::sweep::moves::{Landing, Origin, Sweeper};
use crate::SolveError;

pub fn solve_placing(
    sweeper: Sweeper,
    source: &impl Source,
    material: Material,
) -> Result<SolvedTable, SolveError> {
    // Where the mover cannot reach a goal, the turn before reached the other one.
    let denied = |goal| -> Result<Plane, SolveError> {
        let mill = source.mill_plane(sweeper, material, goal)?;
        let quiet = source.plane(material.after_turn(), goal)?;
        let landing = Landing { quiet: Some(&quiet), mill: Some(&mill) };
        let reaches = sweeper.sweep(
            0,
            Class([material.mover.board, material.waiting.board]),
            #[inline(always)]
            |origin: Origin, target: &mut [u64]| {
                origin.for_each_placement(
                    #[inline(always)]
                    |placement| origin.try_move(target, landing, placement),
                );
            },
            |slab| slab.add_mirror_image(),
        )?;
        drop((mill, quiet));
        Ok(reaches.swapped(true)?)
    };
    Ok(SolvedTable { wins: denied(Goal::NotLose)?, holds: denied(Goal::Win)? })
}
