//! Tests Twelve's last placements against a plain search. No small ending shows a full board, and
//! every removal here leads to an ending too large for a test, so both take its value as given.

use merels_rules::{Game, Position};
use merels_tables::{Cells, Material, Men, Solved, Value, rings};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Goal, Kernel, Plane, SolvedTable, Source, solve_piece};
use crate::SolveError;
use crate::piece::Piece;
use crate::verify::random_position;

const GAME: Solved = Solved::Twelve;

struct Assuming {
    /// For the player who has just removed a man.
    removal: Value,
    latest: Option<(Material, SolvedTable)>,
}

impl Source for Assuming {
    fn plane(&self, material: Material, goal: Goal) -> Result<Plane, SolveError> {
        let least = if goal == Goal::Win { Value::Win } else { Value::Draw };
        Ok(match &self.latest {
            Some((solved, table)) if *solved == material => table.plane(goal).copy()?,
            _ if self.removal >= least => Plane::full(material.class())?,
            _ => Plane::new(material.class())?,
        })
    }
}

fn searched(position: Position, removal: Value) -> Value {
    let game = Game::from_position(GAME.rules(), position, 0);
    let values = game.legal_turns().into_iter().map(|turn| {
        if turn.takes() {
            removal
        } else {
            searched(position.after(GAME.rules(), turn), removal).reversed()
        }
    });
    let is_drawn = game.outcome().is_some_and(|outcome| outcome.winner.is_none());
    values.max().unwrap_or(if is_drawn { Value::Draw } else { Value::Loss })
}

fn stored(material: Material, table: &SolvedTable, position: &Position) -> Value {
    let [outer, middle, inner] = GAME.rings(position);
    let middle = rings().orient(middle);
    let [outer, inner] =
        [outer, inner].map(|ring| rings().orient(ring.turned(middle.image.inverse())));
    let tile = table.tile(material, middle.orbit(), outer.orbit(), inner.orbit());
    tile[outer.image.index()][inner.image.index()].value()
}

#[test]
fn a_full_board_is_drawn_and_a_last_mill_still_removes() {
    let mut random = StdRng::seed_from_u64(1);
    for removal in [Value::Loss, Value::Win] {
        let mut source = Assuming { removal, latest: None };
        for in_hand in 0..=3u8 {
            let men = |hand| Men { board: 12 - hand, hand };
            let material =
                Material { game: GAME, mover: men(in_hand.div_ceil(2)), waiting: men(in_hand / 2) };
            let solved = solve_piece(Kernel::fastest(), &source, Piece(material), |_, _| Ok(()));
            let (_, table) = solved.unwrap().remove(0);
            let mut seen = Vec::new();
            for _ in 0..2000 {
                let position = random_position(material, &mut random).unwrap();
                seen.push(searched(position, removal));
                assert_eq!(seen.last(), Some(&stored(material, &table, &position)), "{position:?}");
            }
            assert!(seen.contains(&Value::Draw) && seen.contains(&removal) == (in_hand > 0));
            source.latest = Some((material, table));
        }
    }
}
