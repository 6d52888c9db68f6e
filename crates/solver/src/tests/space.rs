//! What is said about disk space.

use merels_tables::Solved;

use crate::SolveError;
use crate::building::plan;
use crate::piece::Piece;

#[test]
fn the_manual_gives_the_space_that_a_build_from_nothing_asks_for() {
    let manual = include_str!("../../../../docs/solution.md");
    let row = manual.lines().find(|line| line.starts_with("| Free disk space")).unwrap();
    let figures = [Solved::Nine, Solved::Twelve].map(|game| {
        let bytes =
            plan::peak_bytes(&plan::steps(&Piece::all(game, u8::MAX), |_| false, |_| false));
        bytes.div_ceil(100_000_000) as f64 / 10.0
    });
    assert!(row.ends_with(&format!("| {} GB | {} GB |", figures[0], figures[1])), "{figures:?}");
}

#[test]
fn the_space_that_is_needed_always_reads_as_more_than_is_free() {
    for (needed, free, words) in [
        (12_340_000, 2_000_000, "12.4 MB is needed and 2.0 MB is free"),
        (4_830_000_000, 4_820_000_000, "4.9 GB is needed and 4.8 GB is free"),
        (4_830_000_000, 4_096, "4.9 GB is needed and 4.0 kB is free"),
    ] {
        let message = SolveError::NoSpace { needed, free }.to_string();
        assert_eq!(message, format!("not enough disk space: {words}"));
    }
}
