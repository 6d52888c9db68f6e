use merels_testing::sample_or_all;

use crate::common::{PROGRAM, lines, run};

/// An hour, so that no program forfeits because the machine is busy.
const PATIENT: &str = "--timeout=3600000";

fn play(players: [&str; 2], flags: &str) -> Vec<String> {
    let arguments = ["match", players[0], players[1], "--seed", "1", PATIENT];
    lines(&arguments.into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), b"")
}

fn field<'a>(report: &'a [String], name: &str) -> &'a str {
    let found = report.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    found.unwrap_or_else(|| panic!("no {name} in {report:#?}"))
}

fn assert_scores(players: [&str; 2], games: u32, least: f64) {
    for variant in ["nine", "six", "twelve", "lasker"] {
        let report = play(players, &format!("--games {games} --variant {variant}"));
        let score: f64 = field(&report, "score").trim_end_matches('%').parse().unwrap();
        assert!(score >= least, "{report:#?}");
    }
}

#[test]
fn a_novice_beats_easy() {
    assert_scores(["novice", "easy"], 100, 70.0);
}

#[test]
fn medium_beats_easy() {
    assert_scores(["medium", "easy"], 40, 75.0);
}

#[test]
fn hard_beats_medium() {
    assert_scores(["hard", "medium"], sample_or_all(4, 20), 75.0);
}

#[test]
fn jobs_change_no_game() {
    let results = |jobs| {
        // Medium's own depth, without its cap on time.
        let limits = ["--first-go", "depth 2", "--second-go", "depth 2"];
        let flags = ["--seed", "1", "--games", "30", "--opening", "3", "--jobs", jobs];
        let report = lines(&[&["match", "medium", "medium"][..], &limits, &flags].concat(), b"");
        report.into_iter().filter(|line| !line.starts_with("time")).collect::<Vec<_>>()
    };
    assert_eq!(results("1"), results("3"));
}

#[test]
fn both_games_of_a_pair_share_their_opening() {
    let report = play(["easy", "novice"], "--games 10 --opening 6");
    assert_eq!(field(&report, "openings"), "5 different first six turns in 10 games");
}

#[test]
fn a_program_is_told_the_rules_its_options_and_its_limits() {
    let program = format!("uci:'{PROGRAM}' uci");
    let flags = "--games 6 --variant six --flying true --quiet-limit 100 --first-option Level=easy";
    let easy = play([&program, "medium"], flags);
    let deeper = lines(
        &[
            &["match", &program, "easy", "--seed", "1", PATIENT, "--first-go", "depth 4"],
            &flags.split(' ').collect::<Vec<_>>()[..],
        ]
        .concat(),
        b"",
    );
    assert_eq!([field(&easy, "score"), field(&deeper, "score")], ["0.0%", "100.0%"]);
    assert!(!field(&easy, "endings").contains("forfeit"));
}

#[test]
fn mistakes_give_one_clear_line() {
    let program = format!("uci:'{PROGRAM}' uci");
    for (arguments, cause) in [
        (&[][..], "requires a subcommand"),
        (&["dance"], "'dance'"),
        (&["match", "hard"], "<SECOND>"),
        (&["match", "hard", "wizard"], "no level called 'wizard'"),
        (&["match", "hard", "easy", "--games", "3"], "must be even"),
        (&["match", "hard", "easy", "--first-go", "fast"], "not 'fast'"),
        (&["match", "hard", "easy", "--first-option", "A=1"], "only a uci:COMMAND"),
        (&["match", "hard", "uci:./no-such-engine"], "cannot be started"),
        (&["match", &program, "easy", PATIENT, "--first-option", "Level=x"], "no level called 'x'"),
        (&["bench", "--depth", "0"], "--depth"),
    ] {
        let output = run(arguments, b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.lines().count() == 1, "{arguments:?} {error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bench_visits_a_pinned_number_of_nodes() {
    let report = lines(&["bench"], b"");
    assert_eq!(report[report.len() - 2], "nodes 488260");
}

#[cfg(unix)]
mod scripted {
    use super::*;

    /// Plays Medium against a shell script that runs `on_go` at each `go`, with the last
    /// `position` command in `$position`. Gives the report and all that the script was sent.
    fn against(declares: &str, on_go: &str, flags: &str) -> (Vec<String>, String) {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            r#"while read -r line; do echo "$line" >> "$0.log"; case "$line" in
                uci) echo "option name {declares} type spin"; echo uciok;;
                isready) echo readyok;;
                position*) position="$line";;
                go*) {on_go};;
                quit) exit;;
            esac; done"#
        );
        let path = folder.path().join("an engine");
        std::fs::write(&path, script).unwrap();
        let report = play([&format!("uci:sh '{}'", path.display()), "medium"], flags);
        (report, std::fs::read_to_string(path.with_extension("log")).unwrap())
    }

    #[test]
    fn a_bad_turn_or_a_crash_forfeits() {
        for (on_go, fault) in [
            ("echo bestmove d6", "played d6, but the point is taken"),
            ("echo bestmove none", "answered 'none'"),
            ("exit 3", "exited without sending bestmove"),
        ] {
            let (report, _) = against("Variant", on_go, "--games 2");
            assert_eq!(field(&report, "sh"), "0 wins, 0 draws, 2 losses");
            assert_eq!(field(&report, "endings"), "forfeit 2");
            assert!(
                field(&report, "game 2").starts_with(&format!("sh forfeits: it {fault}")),
                "{report:#?}"
            );
        }
    }

    #[test]
    fn a_silent_program_is_given_up_on_after_the_timeout() {
        let silent = "uci:sh -c 'while read -r line; do :; done'";
        let output = run(&["match", silent, "easy", "--timeout", "5"], b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains("sent no uciok within 5 ms"), "{error}");
    }

    #[test]
    fn sanmills_dialect_is_spoken() {
        // Our own engine picks the turn; the script gives its removal only when asked again.
        let on_go = format!(
            r#"if [ -n "$removal" ]; then turn="x$removal"; removal=; else
                whole=$(printf '%s\n' 'setoption name Variant value lasker' 'setoption name Seed value 1' "$position" 'go depth 2' | '{PROGRAM}' uci | sed -n 's/^bestmove //p')
                turn="${{whole%x*}}"; case "$whole" in *x*) removal="${{whole#*x}}";; esac
            fi; echo "info depth 2 score cp 0 nodes 9 bestmove $turn""#
        );
        let (report, sent) = against("PiecesCount", &on_go, "--games 2 --variant lasker");
        assert!(!field(&report, "endings").contains("forfeit"), "{report:#?}");
        for option in
            ["PiecesCount value 10", "MayMoveInPlacingPhase value true", "NMoveRule value 50"]
        {
            assert!(sent.contains(&format!("setoption name {option}\n")), "{option}");
        }
        let mut removals = sent.split_whitespace().filter(|word| word.contains('x')).peekable();
        assert!(removals.peek().is_some() && removals.all(|word| word.starts_with('x')));
    }
}

#[test]
fn a_match_under_house_rules_speaks_the_protocol_to_its_end() {
    let program = format!("uci:\"{}\" uci", crate::common::PROGRAM);
    for rules in ["zhi-qi.man-per-mill.blocked-passes", "dooz", "three"] {
        let arguments = ["match", "novice", &program, "--second-go", "depth 1", "--games", "6"];
        let report = crate::common::lines(
            &[&arguments[..], &["--variant", rules, "--seed", "1"]].concat(),
            b"",
        );
        assert!(report[0].contains(&format!("games of {rules},")), "{report:?}");
        assert!(report.iter().all(|line| !line.contains("forfeit")), "{report:?}");
    }
}

#[test]
fn solve_names_the_rule_in_the_way() {
    let output =
        crate::common::run(&["solve", "--variant", "nine.mill-once", "--dir", "unused"], b"");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains("the rule mill-once"), "{said}");
    assert_eq!(said.lines().count(), 1, "{said}");
}
