//! Twelve's finished tables against a plain search over the rules, on nearly full boards.

use std::path::Path;

use merels_rules::{Game, Position};
use merels_tables::{Material, Solved, TableFile, Value};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::random_position;

const GAME: Solved = Solved::Twelve;
const DEPTH: u8 = 7;

/// Whether the mover can force at least `least` within `depth` turns. An unfinished game counts
/// as `unfinished` for whoever is to move here.
fn forces(position: Position, least: Value, depth: u8, unfinished: bool) -> bool {
    let turns = position.turns(GAME.rules());
    if turns.is_empty() || position.has_too_few_men() {
        let outcome = Game::from_position(GAME.rules(), position, 0).outcome().unwrap();
        return outcome.winner.is_none() && least == Value::Draw;
    }
    let enough_for_other = if least == Value::Win { Value::Draw } else { Value::Win };
    let succeeds = |turn| {
        !forces(position.after(GAME.rules(), turn), enough_for_other, depth - 1, !unfinished)
    };
    if depth == 0 { unfinished } else { turns.into_iter().any(succeeds) }
}

/// The least that the position is worth, or with `hopeful`, the most.
fn bound(position: Position, hopeful: bool) -> Value {
    let reached = [Value::Win, Value::Draw]
        .into_iter()
        .find(|&least| forces(position, least, DEPTH, hopeful));
    reached.unwrap_or(Value::Loss)
}

/// How many losses, draws and wins the search settled. Every other value lies within its bounds.
fn compare(folder: &Path, tables: impl Iterator<Item = Material>, samples: usize) -> [usize; 3] {
    let (mut random, mut settled) = (StdRng::seed_from_u64(1), [0; 3]);
    for table in tables {
        let positions: Vec<_> =
            (0..samples).map(|_| random_position(table, &mut random).unwrap()).collect();
        let cells = TableFile::open(folder, table).unwrap().look_up_all(&positions).unwrap();
        for (position, cell) in positions.into_iter().zip(cells) {
            let (least, most) = (bound(position, false), bound(position, true));
            assert!((least..=most).contains(&cell.value()), "{position:?}");
            settled[least as usize] += usize::from(least == most);
        }
    }
    settled
}

#[test]
fn the_saved_sample_opens_and_agrees_with_the_search() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/solution-1");
    let kept =
        Material::all(GAME).into_iter().filter(|table| fixture.join(table.file_name()).exists());
    let settled = compare(&fixture, kept, 2000);
    assert!(settled.iter().all(|&count| count > 20), "{settled:?}");
}

#[test]
#[ignore = "needs the complete solution of Twelve, in the folder that MERELS_SOLUTION names"]
fn the_complete_solution_agrees_with_the_search() {
    let folder = std::env::var_os("MERELS_SOLUTION").unwrap();
    let crowded = Material::all(GAME).into_iter().filter(|table| table.on_board() >= 21);
    let settled = compare(folder.as_ref(), crowded, 300);
    println!("settled losses, draws and wins: {settled:?}");
    assert!(settled.iter().all(|&count| count > 100), "{settled:?}");
}
