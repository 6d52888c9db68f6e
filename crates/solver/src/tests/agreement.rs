//! The fast solver, the plain solver, the portable kernel and the shipped tables all agree.

use std::sync::atomic::AtomicBool;

use merels_tables::{Material, Men, Solved, TableFile, Tables, encode_table};
use merels_testing::sample_or_all;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::{InMemory, Kernel, PlainSolver, positions, random_position};

fn table(game: Solved, mover: [u8; 2], waiting: [u8; 2]) -> Material {
    let men = |[board, hand]: [u8; 2]| Men { board, hand };
    Material { game, mover: men(mover), waiting: men(waiting) }
}

fn solved_bytes(solver: &mut InMemory, material: Material) -> Vec<u8> {
    solver.solve(material).unwrap();
    encode_table(material, solver, true, &AtomicBool::new(false)).unwrap()
}

#[test]
fn the_fast_solver_is_right_in_nine() {
    assert_the_fast_solver_is_right(Solved::Nine);
}

#[test]
fn the_fast_solver_is_right_in_twelve() {
    assert_the_fast_solver_is_right(Solved::Twelve);
}

/// The plain solver cannot solve part of a table, and takes seconds over the smallest one. So a
/// sample is held to the shipped tables, which another test here holds to the rules.
fn assert_the_fast_solver_is_right(game: Solved) {
    sample_or_all::<fn(Solved)>(assert_it_matches_the_shipped_ending, assert_the_solvers_agree)(
        game,
    );
}

fn assert_it_matches_the_shipped_ending(game: Solved) {
    let (material, folder) = (table(game, [3, 0], [3, 0]), tempfile::tempdir().unwrap());
    let bytes = solved_bytes(&mut InMemory::new(Kernel::fastest()), material);
    std::fs::write(folder.path().join(material.file_name()), bytes).unwrap();
    let stored = TableFile::open(folder.path(), material).unwrap().decode_all().unwrap();
    let mut tables = Tables::shipped();
    for position in positions(material).step_by(101) {
        let (cell, entry) =
            (stored(&position), tables.probe(game.rules(), &position).unwrap().unwrap());
        assert_eq!(
            (cell.value(), cell.resistance()),
            (entry.value, entry.resistance),
            "{position:?}"
        );
    }
}

/// Flying against flying, flying against sliding, sliding against sliding, and the last placements.
fn assert_the_solvers_agree(game: Solved) {
    let endings = [(3, 3), (3, 4), (4, 3), (4, 4)]
        .map(|(mover, waiting)| table(game, [mover, 0], [waiting, 0]));
    let small = |table: &Material| table.in_hand() > 0 && table.on_board() + table.in_hand() <= 7;
    let placing = Material::all(game).into_iter().filter(small);
    let (mut fast, mut plain) = (InMemory::new(Kernel::fastest()), PlainSolver::new(game));
    let folder = tempfile::tempdir().unwrap();
    for material in endings.into_iter().chain(placing) {
        std::fs::write(folder.path().join(material.file_name()), solved_bytes(&mut fast, material))
            .unwrap();
        let stored = TableFile::open(folder.path(), material).unwrap().decode_all().unwrap();
        plain.solve(material);
        let (compared, difference) = plain.compare(material, &stored);
        assert_eq!(difference, None, "{material:?}");
        let ways = |points: u8, men: u8| {
            (0..men).fold(1, |ways, man| ways * u64::from(points - man) / u64::from(man + 1))
        };
        assert_eq!(
            compared,
            ways(24, material.mover.board)
                * ways(24 - material.mover.board, material.waiting.board)
        );
    }
}

#[test]
fn the_portable_kernel_gives_the_same_bits() {
    let [mut portable, mut fastest] = [Kernel::PORTABLE, Kernel::fastest()].map(InMemory::new);
    let tables = [
        table(Solved::Nine, [4, 0], [4, 0]),
        table(Solved::Nine, [3, 1], [4, 0]),
        table(Solved::Nine, [4, 0], [3, 0]),
        table(Solved::Twelve, [4, 0], [3, 0]),
    ];
    for material in tables.into_iter().skip(sample_or_all(3, 0)) {
        assert!(
            solved_bytes(&mut portable, material) == solved_bytes(&mut fastest, material),
            "{material:?}"
        );
    }
}

#[test]
fn shipped_six_matches_the_plain_solver() {
    let (mut tables, mut plain) = (Tables::shipped(), PlainSolver::new(Solved::Six));
    for material in [table(Solved::Six, [4, 0], [3, 0]), table(Solved::Six, [2, 2], [2, 1])] {
        plain.solve(material);
        let cells = plain.cells(Some(material));
        for position in positions(material).step_by(7) {
            let entry = tables.probe(Solved::Six.rules(), &position).unwrap().unwrap();
            assert_eq!(entry.value, cells(&position).value(), "{position:?}");
        }
    }
}

/// By induction, this is what makes every value and every resistance right.
#[test]
fn shipped_values_follow_from_their_successors() {
    let (mut tables, mut random, mut checked) = (Tables::shipped(), StdRng::seed_from_u64(4), 0);
    for material in Solved::ALL.into_iter().flat_map(Material::all) {
        let rules = material.game.rules();
        for _ in 0..25 {
            let position = random_position(material, &mut random).unwrap();
            let mut probe = |position| tables.probe(rules, &position).unwrap();
            let Some(entry) = probe(position) else {
                let largest = if material.game == Solved::Twelve { 8 } else { 10 };
                let is_large = material.in_hand() > 0 || material.on_board() > largest;
                assert!(material.game != Solved::Six && is_large, "{material:?}");
                continue;
            };
            let turns = position.turns(rules);
            let replies: Option<Vec<_>> =
                turns.iter().map(|&turn| probe(position.after(rules, turn))).collect();
            let Some(replies) = replies else { continue };
            let best = replies.iter().map(|reply| reply.value.reversed()).max();
            assert_eq!(entry.value, best.unwrap_or(merels_tables::Value::Loss), "{position:?}");
            if let Some(resistance) = entry.resistance {
                let holds_out = turns.iter().filter(|turn| turn.is_quiet()).map(|&turn| {
                    let next = position.after(rules, turn);
                    let wins = next.turns(rules).into_iter().filter_map(|win| {
                        let reply = probe(next.after(rules, win))?;
                        let left = if win.is_quiet() {
                            reply.resistance?
                        } else {
                            reply.resistance.map(|_| 0)?
                        };
                        Some(left + 1)
                    });
                    wins.min().unwrap()
                });
                assert_eq!(resistance, holds_out.max().unwrap_or(0), "{position:?}");
            }
            checked += 1;
        }
    }
    assert!(checked > 3000, "{checked}");
}
