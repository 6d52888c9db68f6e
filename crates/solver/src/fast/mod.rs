//! The fast solver of the boards with three rings, which works on thousands of positions at a time.
//!
//! A [`Plane`] holds one bit for each position with a given count of men. All solving asks one
//! question of a plane: is there a turn that lands on a set bit? `docs/solution.md` explains it.

mod ending;
mod in_memory;
#[cfg(test)]
mod last_placements;
mod placing;
mod planes;
mod player;
mod solved_table;
mod sweep;

pub use in_memory::InMemory;
pub use planes::kernel::Kernel;
pub(crate) use planes::layout::Layout;
pub(crate) use planes::plane::Plane;
pub(crate) use solved_table::{Goal, SolvedTable, Source};

use merels_tables::Material;

use crate::SolveError;
use crate::piece::Piece;

/// Solves a piece whose inputs `source` has. In an ending, `each_round` sees a table's losses so
/// far: in round `n`, those with a resistance of up to `n`. Its error ends the work.
pub(crate) fn solve_piece(
    kernel: Kernel,
    source: &impl Source,
    piece: Piece,
    each_round: impl FnMut(Material, &Plane) -> Result<(), SolveError>,
) -> Result<Vec<(Material, SolvedTable)>, SolveError> {
    let sweeper = sweep::moves::Sweeper::new(kernel, piece.0.game);
    if piece.0.fills_the_board() {
        let men = piece.0.class();
        Ok(vec![(piece.0, SolvedTable { wins: Plane::new(men)?, holds: Plane::full(men)? })])
    } else if piece.is_ending() {
        ending::solve_ending(sweeper, source, piece.0, each_round)
    } else {
        Ok(vec![(piece.0, placing::solve_placing(sweeper, source, piece.0)?)])
    }
}
