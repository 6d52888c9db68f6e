//! The unit in which the solution is built.

use merels_tables::{Material, Solved};

/// What is solved in one go: a placing table, or an ending with either player to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece(pub Material);

impl Piece {
    /// The pieces of every table with up to `most_men` left in the game, in solving order.
    pub fn all(game: Solved, most_men: u8) -> Vec<Self> {
        let tables = Material::all(game).into_iter();
        let first_of_pair =
            |table: &Material| table.in_hand() > 0 || table.mover.board <= table.waiting.board;
        let small = |table: &Material| table.on_board() + table.in_hand() <= most_men;
        tables.filter(first_of_pair).filter(small).map(Self).collect()
    }

    pub fn is_ending(self) -> bool {
        self.0.in_hand() == 0
    }

    pub fn tables(self) -> Vec<Material> {
        let reverse = self.0.after_turn();
        if self.is_ending() && reverse != self.0 { vec![self.0, reverse] } else { vec![self.0] }
    }

    pub fn inputs(self) -> Vec<Material> {
        if self.0.fills_the_board() {
            return Vec::new();
        }
        let smaller = self.tables().into_iter().filter_map(Material::after_mill);
        smaller.chain((!self.is_ending()).then(|| self.0.after_turn())).collect()
    }
}
