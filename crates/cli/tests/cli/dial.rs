//! The commands that measure the dial, with far fewer games than a real fit takes.

use std::fs;
use std::path::Path;
use std::process::Output;

use merels_engine::notches;
use merels_rules::Variant;

use crate::common::{lines, run};

fn dial(task: &str, scores: &Path) -> Output {
    let scores = scores.to_str().unwrap();
    run(&["dial", task, "--variant", "six", "--games", "2", "--scores", scores], b"")
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// A file in which every match of the check has been played, with this score.
fn all_scores(score: &str) -> String {
    let line = |upper: u16| {
        format!("six: rating:{upper} against rating:{}, 2 games, seed 1\t{score}\n", upper - 200)
    };
    notches(Variant::Six).iter().map(|level| line(level.rating.max(450))).collect()
}

#[test]
fn the_check_passes_or_fails_by_the_scores() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.tsv");
    fs::write(&path, all_scores("0.76")).unwrap();
    let passed = dial("check", &path);
    assert!(passed.status.success(), "{passed:?}");
    assert!(text(&passed.stdout).starts_with("450 against 250: 76.0%\n"));

    fs::write(
        &path,
        all_scores("0.76").replace("250, 2 games, seed 1\t0.76", "250, 2 games, seed 1\t0.5"),
    )
    .unwrap();
    let failed = dial("check", &path);
    assert!(text(&failed.stdout).starts_with("450 against 250: 50.0%, outside 68 to 84%\n"));
    assert!(!failed.status.success() && text(&failed.stderr).contains("off in 1 of these"));
}

#[test]
fn a_second_run_takes_the_scores_of_its_own_build_from_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.tsv");
    let first = dial("yardsticks", &path);
    let scores = fs::read_to_string(&path).unwrap();
    assert!(scores.starts_with("six: novice against rating:250, 2 games, seed 1\t"), "{scores}");
    assert_eq!(text(&first.stdout).matches("Match me, after 10 games").count(), 5);
    assert_eq!(dial("yardsticks", &path), first);
    assert_eq!(fs::read_to_string(&path).unwrap(), scores);

    let (line, others) = scores.split_once('\n').unwrap();
    let stale = format!("{}\t0.123\tanother build\n{others}", line.split('\t').next().unwrap());
    fs::write(&path, &stale).unwrap();
    assert_eq!(dial("yardsticks", &path), first);
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{stale}{line}\n"));
}

#[test]
fn a_file_that_holds_something_else_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    for notes in ["\nbuy milk\n", "\na match\t1.5\n"] {
        fs::write(&path, notes).unwrap();
        let refused = dial("fit", &path);
        assert!(text(&refused.stderr).contains("line 2 of the file of scores is no score"));
        assert_eq!(fs::read_to_string(&path).unwrap(), notes);
    }
}

#[test]
fn ratings_and_plain_searches_play_matches() {
    let wins = |first: &str, second: &str| {
        let report = lines(&["match", first, second, "--games", "100", "--seed", "1"], b"");
        report[1].split(' ').nth(1).unwrap().parse::<u32>().unwrap()
    };
    assert!(wins("rating:1200", "rating:600") >= 85);
    assert!(wins("search:2", "easy") >= 85);
    assert!(wins("search:2", "rating:1100") > wins("careless:2", "rating:1100"));
}
