use merels_tables::{Cell, Cells, Material, Tile};

use super::planes::plane::Plane;
use super::sweep::moves::Sweeper;
use super::sweep::removal::before_removal;
use crate::SolveError;

/// What a turn is meant to achieve. Each has a plane of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    NotLose,
}

/// A solved table, seen by the player who has just moved, who is the first colour.
pub struct SolvedTable {
    /// The turn just made wins.
    pub wins: Plane,
    /// The turn just made does not lose.
    pub holds: Plane,
}

impl SolvedTable {
    pub fn plane(&self, goal: Goal) -> &Plane {
        match goal {
            Goal::Win => &self.wins,
            Goal::NotLose => &self.holds,
        }
    }
}

/// Gives the planes of tables that are already solved.
pub trait Source {
    fn plane(&self, material: Material, goal: Goal) -> Result<Plane, SolveError>;

    /// Where the mover of `material` reaches the goal, having just closed a mill.
    fn mill_plane(
        &self,
        sweeper: Sweeper,
        material: Material,
        goal: Goal,
    ) -> Result<Plane, SolveError> {
        let landed = material.after_turn();
        match material.after_mill() {
            None => Ok(Plane::full(landed.class())?),
            // The opponent has no man on the board, so nothing is removed.
            Some(smaller) if smaller == landed => self.plane(landed, goal),
            Some(smaller) => Ok(before_removal(sweeper, &self.plane(smaller, goal)?)?),
        }
    }
}

/// Bit `i` of each byte, as byte `i` of a word.
pub static SPREAD: [u64; 256] = {
    let (mut spread, mut bits) = ([0; 256], 1);
    while bits < 256 {
        spread[bits] = spread[bits / 2] << 8 | (bits as u64 % 2);
        bits += 1;
    }
    spread
};

impl Cells for SolvedTable {
    fn tile(&self, _: Material, middle: usize, outer: usize, inner: usize) -> Tile {
        // The mover's win, draw and loss are 0, 1 and 2: the number of these bits that are set.
        let [wins, holds] =
            [&self.wins, &self.holds].map(|plane| plane.tile(middle, outer, inner).to_le_bytes());
        std::array::from_fn(|row| {
            let cells = SPREAD[usize::from(wins[row])] + SPREAD[usize::from(holds[row])];
            bytemuck::cast::<[u8; 8], [Cell; 8]>(cells.to_le_bytes())
        })
    }
}
