use serde_json::{Value, json};

use crate::common;
use crate::common::{lines, run};

const GAME: &[u8] = b"1. b6 g4 2. b4 b2 3. d6 f6 0-1";

#[test]
fn import_prints_the_export_form_and_reads_it_back() {
    let exported = lines(&["import", "-"], b"1.A1 d6 2. d1 d2 3. g1 \xc3\x97d2");
    assert_eq!(exported.last().unwrap(), "1. a1 d6 2. d1 d2 3. g1xd2 *");
    assert_eq!(lines(&["import", "-"], exported.join("\n").as_bytes()), exported);
}

#[test]
fn a_bad_record_gets_one_line_and_no_output() {
    for (arguments, input, cause) in [
        (["import", "-"], "1. a1 d6 2. d6", "move 2, d6: the point is taken"),
        (["review", "-"], "", "no game or position"),
        (["import", "no-such-file"], "", "cannot read no-such-file"),
    ] {
        let output = run(&arguments, input.as_bytes());
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(error.lines().count() == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn review_names_the_deciding_turn_as_text_and_as_json() {
    assert_eq!(lines(&["review", "-"], GAME).last().unwrap(), "Decided at move 3, by white's d6.");
    let review: Value = serde_json::from_str(&lines(&["review", "-", "--json"], GAME)[0]).unwrap();
    let turn = &review["turns"][4];
    assert_eq!(
        json!([review["decided_at"], turn["turn"], turn["value"], turn["exact"]]),
        json!([4, "d6", "loss", true])
    );
}

#[test]
fn puzzles_are_listed_with_solutions_that_the_protocol_plays() {
    for (arguments, variant, fewest) in
        [(&["puzzles"][..], "nine", 500), (&["puzzles", "--variant", "twelve"], "twelve", 100)]
    {
        let puzzles = lines(arguments, b"");
        let commands = puzzles.iter().map(|row| {
            let [position, "win" | "draw", solution, ..] = row.split('\t').collect::<Vec<_>>()[..]
            else {
                panic!("{row}")
            };
            format!("position fen {position} moves {solution}\n")
        });
        assert!(puzzles.len() >= fewest);
        let script = format!(
            "setoption name Variant value {variant}\n{}isready\n",
            commands.collect::<String>()
        );
        assert_eq!(lines(&["uci"], script.as_bytes()), ["readyok"]);
    }
}

#[test]
fn critical_counts_the_turns_that_are_not_listed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let win_in_one = "WW./.../..W/B...../.../.B./..B w 0 0 0\twin\t";
    std::fs::write(&file, format!("{win_in_one}e5-g7xa4 e5-g7xd2 e5-g7xg1\n{win_in_one}e5-e4\n"))
        .unwrap();
    let report =
        lines(&["critical", file.path().to_str().unwrap(), "master", "--first-go", "depth 2"], b"");
    assert!(report[1].starts_with("master: 1 errors (0 while placing)"), "{report:?}");
}

#[test]
fn critical_reads_its_positions_in_the_variant_that_it_is_given() {
    let file = tempfile::NamedTempFile::new().unwrap();
    // The mill is along a diagonal.
    std::fs::write(
        &file,
        "W../W.B/.../B...../.../..B/.W. w 0 0 0\twin\td1-c5xf6 d1-c5xa4 d1-c5xf2\n",
    )
    .unwrap();
    let arguments = ["critical", file.path().to_str().unwrap(), "master"];
    assert!(!common::run(&arguments, b"").status.success());
    let report = lines(&[&arguments[..], &["--variant", "twelve"]].concat(), b"");
    assert!(report[1].starts_with("master: 0 errors"), "{report:?}");
}

#[test]
fn a_match_from_won_openings_counts_those_that_each_player_converts() {
    let arguments = |opening| {
        let flags = [
            "--variant",
            "six",
            "--games",
            "6",
            "--won-openings",
            "--seed",
            "1",
            "--opening",
            opening,
        ];
        [&["match", "perfect", "easy"][..], &flags].concat()
    };
    let report = lines(&arguments("6"), b"");
    assert!(report.contains(&"perfect converts 3 of 3 won openings".to_owned()), "{report:?}");
    assert!(report.contains(&"easy converts 0 of 3 won openings".to_owned()), "{report:?}");
    let complaint = String::from_utf8(common::run(&arguments("0"), b"").stderr).unwrap();
    assert!(complaint.contains("none of 10000 openings of 0 turns was won"), "{complaint}");
}
