use std::io::{BufRead, BufReader};

use merels_solver::Solution;
use merels_tables::Solved;
use merels_testing::sample_or_all;
use tempfile::TempDir;

use crate::common;

fn replies(script: &str) -> Vec<String> {
    let lines = common::lines(&["uci"], script.replace(';', "\n").as_bytes());
    lines.into_iter().filter(|line| !line.starts_with("info depth")).collect()
}

#[test]
fn probe_answers_from_tables_alone() {
    let won = "position fen WW./.../.B./.B..../..W/.../..B w 0 0 0; probe";
    let middle = "position fen WB./BWB/.W./WB.WBW/.B./WWB/.WB w 0 0 0; probe";
    let script = format!(
        "probe; {won}; {middle}; setoption name Flying value false; {won}; \
        setoption name Variant value six; position startpos; probe; setoption name Flying value true; probe"
    );
    let values = ["draw", "win", "unknown", "unknown", "draw", "unknown"];
    assert_eq!(replies(&script), values.map(|value| format!("probe {value}")));
}

#[test]
fn perfect_says_when_it_cannot_play() {
    let lines =
        replies("setoption name Level value perfect; go; setoption name SolutionPath value .");
    assert!(lines[0].starts_with("info string error Perfect plays only"), "{lines:?}");
    assert_eq!(lines[1], "bestmove none");
    assert!(
        lines[2].starts_with("info string error") && lines[2].contains("is missing"),
        "{lines:?}"
    );
}

fn command<'a>(name: &'a str, folder: &'a TempDir, men: &'a str) -> [&'a str; 5] {
    [name, "--dir", folder.path().to_str().unwrap(), "--up-to-men", men]
}

fn percent(line: &str) -> u32 {
    line.split('%').next().unwrap().parse().unwrap()
}

/// The folder of a solver killed past halfway, or `None` if it finished first.
fn killed_while_solving() -> Option<TempDir> {
    let folder = tempfile::tempdir().unwrap();
    let mut solver = common::spawn(&command("solve", &folder, "8"));
    let mut progress = BufReader::new(solver.stdout.take().unwrap()).lines().map(Result::unwrap);
    progress.find(|line| percent(line) >= 50).unwrap();
    solver.kill().unwrap();
    solver.wait().unwrap();
    let built = Solution::of(Solved::Nine, folder.path()).up_to_men(8).fraction_built();
    (built < 1.0).then_some(folder)
}

#[test]
fn a_killed_solver_resumes_and_verify_passes() {
    // On a busy machine the kill may come too late, which proves nothing either way.
    let folder = (0..20).find_map(|_| killed_while_solving()).expect("no kill left work to do");
    let unfinished = common::run(&command("verify", &folder, "8"), b"");
    assert!(!unfinished.status.success());
    assert!(String::from_utf8(unfinished.stderr).unwrap().contains("is missing"));

    let resumed = common::lines(&command("solve", &folder, "8"), b"");
    assert!(percent(&resumed[0]) > 10, "{resumed:?}");
    assert!(
        common::lines(&command("verify", &folder, "8"), b"")[0].starts_with("every checksum holds")
    );
}

#[test]
fn twelve_is_solved_and_verified_as_a_game_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let men = sample_or_all("7", "8");
    let of = |name, variant| [&command(name, &folder, men)[..], &["--variant", variant]].concat();
    common::lines(&of("solve", "twelve"), b"");
    assert!(common::lines(&of("verify", "twelve"), b"")[0].starts_with("every checksum holds"));
    let complaint =
        |arguments: Vec<&str>| String::from_utf8(common::run(&arguments, b"").stderr).unwrap();
    assert!(complaint(of("verify", "nine")).contains("nine-3+0-v-3+0.table is missing"));
    assert!(complaint(of("solve", "lasker")).contains("nine or twelve here, not 'lasker'"));
}
