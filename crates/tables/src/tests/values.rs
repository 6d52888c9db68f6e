//! Look-ups against values computed apart from this project.

use std::path::Path;

use merels_rules::{Game, Position, Rules, Side, Variant};

use crate::{Material, Solved, Tables, Value};

fn expected() -> impl Iterator<Item = (Position, &'static str)> {
    let rows = include_str!("../../../../tests/data/values.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'));
    rows.map(|row| {
        let (position, value) = row.split_once('\t').unwrap();
        (Game::from_position_text(Rules::default(), position).unwrap().position(), value)
    })
}

fn value(tables: &mut Tables, rules: Rules, position: &Position) -> Option<&'static str> {
    tables.probe(rules, position).unwrap().map(|entry| entry.value.name())
}

#[test]
fn shipped_tables_know_small_endings_and_first_placements_and_guess_nothing() {
    let mut tables = Tables::shipped();
    for (position, expected) in expected() {
        let in_hand = position.hand(Side::White) + position.hand(Side::Black);
        let shipped = in_hand >= 18 - 9 || (in_hand == 0 && position.occupied().len() <= 10);
        assert_eq!(
            value(&mut tables, Rules::default(), &position),
            shipped.then_some(expected),
            "{position:?}"
        );
    }
}

#[test]
fn six_is_a_draw() {
    let start = Position::start(Variant::Six);
    let entry = Tables::shipped().probe(Rules::standard(Variant::Six), &start).unwrap();
    assert_eq!(entry.unwrap().value, Value::Draw);
}

#[test]
fn twelve_is_won_by_beginning_on_a_corner_and_drawn_otherwise() {
    let (rules, start) = (Rules::standard(Variant::Twelve), Position::start(Variant::Twelve));
    let mut tables = Tables::shipped();
    assert_eq!(value(&mut tables, rules, &start), Some("win"));
    for turn in start.turns(rules) {
        let (x, y) = rules.board().coordinates(turn.to().unwrap());
        let for_black = if x == 3 || y == 3 { "draw" } else { "loss" };
        assert_eq!(
            value(&mut tables, rules, &start.after(rules, turn)),
            Some(for_black),
            "{turn:?}"
        );
    }
}

#[test]
fn the_same_men_have_each_boards_own_value() {
    // Only on Twelve's board is there a mill to close, along the diagonal from a7.
    let ending = "W../W.B/.../B...../.../..B/.W. w 0 0 0";
    let values = [Variant::Nine, Variant::Twelve].map(Rules::standard).map(|rules| {
        let position = Game::from_position_text(rules, ending).unwrap().position();
        value(&mut Tables::shipped(), rules, &position)
    });
    assert!(matches!(values, [Some("draw" | "loss"), Some("win")]), "{values:?}");
}

#[test]
fn a_folder_may_hold_either_solution_and_an_unfinished_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let complete = || {
        let tables = Tables::with_solution(folder.path()).map_err(|error| error.to_string())?;
        Ok::<_, String>(Solved::LARGE.map(|game| tables.are_complete_for(game.rules())))
    };
    let touch =
        |table: &Material| std::fs::write(folder.path().join(table.file_name()), "").unwrap();
    assert!(complete().unwrap_err().contains("nine-3+0-v-3+0.table is missing"));
    let twelve = Material::all(Solved::Twelve);
    twelve[1..].iter().for_each(touch);
    assert!(complete().unwrap_err().contains("twelve-3+0-v-3+0.table is missing"));
    touch(&twelve[0]);
    assert_eq!(complete(), Ok([false, true]));
    Material::all(Solved::Nine).iter().for_each(touch);
    assert_eq!(complete(), Ok([true, true]));
}

#[test]
fn no_other_rules_consult_the_tables() {
    let mut tables = Tables::shipped();
    let ending = "WW./.../.B./.B..../..W/.../..B w 0 0 0";
    for (rules, position) in [
        ("nine.no-flying", ending),
        ("twelve.no-flying", ending),
        ("lasker", ending),
        ("eleven", ending),
        ("morabaraba", ending),
        ("russian", ending),
        ("nine.protect-never", ending),
        ("nine.short-ending", ending),
        ("twelve.full-loses", ending),
        ("six.flying", "W.W/.../B..B/.W./..B w 0 0 0"),
        ("five", "W.W/.../B..B/.W./..B w 0 0 0"),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let position = Game::from_position_text(rules, position).unwrap().position();
        assert_eq!(value(&mut tables, rules, &position), None);
        assert!(!tables.are_complete_for(rules));
    }
}

#[test]
#[ignore = "needs the complete solution, in the folder that MERELS_SOLUTION names"]
fn the_complete_solution_matches_every_row() {
    let folder = std::env::var_os("MERELS_SOLUTION").unwrap();
    let mut tables = Tables::with_solution(Path::new(&folder)).unwrap();
    for (position, expected) in expected() {
        assert_eq!(value(&mut tables, Rules::default(), &position), Some(expected), "{position:?}");
    }
}

#[test]
fn rules_that_cannot_change_a_value_keep_their_tables() {
    for (rules, game) in [
        ("nine.quiet-none", Solved::Nine),
        ("nine.full-takes", Solved::Nine),
        ("russian.protect.remake", Solved::Nine),
        ("morabaraba.remake.long-ending", Solved::Twelve),
    ] {
        assert_eq!(Solved::of(rules.parse().unwrap()), Some(game), "{rules}");
    }
}
