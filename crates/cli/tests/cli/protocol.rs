use std::io::{BufRead, BufReader, Write};

use merels_engine::{Level, Strength};
use merels_rules::Variant;

use crate::common;

const START: &str = "fen .../.../.../....../.../.../... w 9 9 0";
const THREE_EACH: &str = "W../.../..B/.B...W/.../..W/B.. w 0 0 0";

/// All that is printed for `script`, whose commands are separated by semicolons.
fn everything(script: &str) -> Vec<String> {
    common::lines(&["uci"], script.replace(';', "\n").as_bytes())
}

fn replies(script: &str) -> Vec<String> {
    everything(script).into_iter().filter(|line| !line.starts_with("info depth")).collect()
}

fn first_words(script: &str) -> Vec<String> {
    replies(script).iter().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

fn last_info(script: &str) -> String {
    everything(script).into_iter().rfind(|line| line.starts_with("info depth")).unwrap()
}

/// A search within a level's own limits may meet its cap on time, so tests only bound its depth
/// here. The engine's tests lift the cap, and pin the depths.
fn depth_reached(script: &str) -> u32 {
    last_info(script).split(' ').nth(2).unwrap().parse().unwrap()
}

fn rated_as(level: Level) -> String {
    format!("setoption name Rating value {}", Strength::from(level).rating(Variant::Nine))
}

#[test]
fn the_handshake_declares_every_option() {
    let lines = replies("uci; isready");
    let options =
        lines.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next());
    let expected =
        ["Variant", "Flying", "QuietLimit", "Rating", "Level", "Seed", "Threads", "SolutionPath"];
    assert_eq!(options.collect::<Vec<_>>(), expected);
    assert!(lines.contains(&"option name Rating type spin default 2817 min 250 max 2817".into()));
    assert!(lines[0].starts_with("id name Merels"));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn a_removal_is_read_joined_or_apart() {
    for mill in ["g1xd2", "g1 xd2", "G1 XD2"] {
        assert_eq!(
            replies(&format!("position startpos moves a1 d6 d1 d2 {mill}; fen; outcome; probe")),
            ["fen .../.B./.../....../.../.../WWW b 6 7 0", "outcome none", "probe draw"]
        );
    }
}

#[test]
fn a_finished_game_has_no_turns() {
    let won = "position fen WW./.../.../B....W/.../B../.B. w 0 0 0 moves g4-g7xa4";
    assert_eq!(
        replies(&format!("{won}; outcome; legal; go; go depth 3; ucinewgame; fen")),
        ["outcome white two-men", "legal", "bestmove none", "bestmove none", START]
    );
}

#[test]
fn perft_counts_whole_turns_and_ignores_draws() {
    let drawn = THREE_EACH.replace("0 0 0", "0 0 50");
    assert_eq!(
        replies(&format!("go perft 0; go perft 4; position fen {drawn}; outcome; go perft 1")),
        ["perft 1", "perft 255024", "outcome draw quiet-moves", "perft 54"]
    );
}

#[test]
fn anything_wrong_gives_one_error_and_changes_nothing() {
    let wrong = "dance; legal now; position; position startpos d6; position fen x; \
        position startpos moves d6 d6; position startpos moves xd6; position startpos moves z9; \
        position startpos moves a1 d6 d1 d2 g1; go depth; go depth 0; go depth -1; go sideways; \
        go nodes many; go movetime 99999999999999999999; go perft; go perft 999; setoption; \
        setoption name Variant value ten; setoption name Flying value maybe; \
        setoption name QuietLimit value 7; setoption name Level value wizard; \
        setoption name Seed value x; setoption name Threads value 0; setoption name Hash value 1; \
        setoption name Rating value 249; setoption name Rating value 2818; \
        setoption name Rating value strong; setoption name SolutionPath value no/such folder";
    let lines = replies(&format!("position startpos moves d6; {wrong}; fen"));
    let (state, errors) = lines.split_last().unwrap();
    assert_eq!(errors.len(), wrong.split(';').count(), "{errors:#?}");
    assert!(errors.iter().all(|line| line.starts_with("info string error ")), "{errors:#?}");
    assert_eq!(state, "fen .../.W./.../....../.../.../... b 8 9 0");
}

#[test]
fn odd_bytes_do_no_harm() {
    let lines = common::lines(&["uci"], b"\xEF\xBB\xBFisready\r\n\r\n\xFF\xFE\0\n \t fen \t");
    assert_eq!([&lines[0], &lines[2]], ["readyok", START]);
    assert!(lines[1].starts_with("info string error ") && lines.len() == 3);
}

#[test]
fn flying_follows_the_variant_until_it_is_set() {
    let six =
        "setoption name variant value SIX; position fen W.W/.../B..B/.W./..B w 0 0 0; go perft 1";
    let nine = format!("setoption name Variant value nine; position fen {THREE_EACH}; go perft 1");
    assert_eq!(replies(&format!("{six}; {nine}")), ["perft 5", "perft 54"]);
    assert_eq!(replies(&format!("setoption name FLYING value False; {six}; {nine}"))[1], "perft 7");
}

#[test]
fn other_options_keep_the_position() {
    let drawn = THREE_EACH.replace("0 0 0", "0 0 49");
    let script = format!(
        "position fen {drawn} moves a7-d5; outcome; setoption name QuietLimit value 0; outcome; \
        setoption name Threads value 2; \
        setoption name SolutionPath value <empty>; setoption name Flying value false; fen"
    );
    let position = "fen .../.../.WB/.B...W/.../..W/B.. b 0 0 50";
    assert_eq!(replies(&script), ["outcome draw quiet-moves", "outcome none", position]);
}

#[test]
fn a_limit_replaces_the_levels_own() {
    assert!(depth_reached("setoption name Level value hard; go") <= 6);
    assert!(depth_reached("setoption name Level value Medium; go") <= 2);
    assert_eq!(depth_reached("setoption name Level value medium; go depth 4"), 4);
    assert!(last_info("go nodes 5000").contains(" nodes 5000 "));
    assert_eq!(first_words("go movetime 20"), ["bestmove"]);
    assert!(
        last_info("position fen WW./.../.../B....W/.../B../.B. w 0 0 0; go").contains("mate 1 ")
    );
}

#[test]
fn a_limit_only_caps_a_rating() {
    let hard = rated_as(Level::Hard);
    assert!(depth_reached(&format!("{hard}; go depth 8")) <= 6);
    assert!(depth_reached(&format!("{hard}; go depth 3")) <= 3);
    assert_eq!(depth_reached(&format!("{hard}; go nodes 1")), 1);
    assert!(depth_reached(&format!("{}; go movetime 3600000", rated_as(Level::Medium))) <= 2);
}

#[test]
fn the_later_of_rating_and_level_holds() {
    let (rating, level) = (rated_as(Level::Medium), "setoption name Level value medium");
    let depth_after =
        |first: &str, second: &str| depth_reached(&format!("{first}; {second}; go depth 4"));
    assert!(depth_after(level, &rating) <= 2);
    assert_eq!(depth_after(&rating, level), 4);
    assert!(depth_after(&rating, "setoption name Level value wizard") <= 2);
    assert_eq!(depth_after(level, "setoption name Rating value 1"), 4);
}

#[test]
fn a_levels_rating_chooses_as_the_level_does() {
    let turns = |option: &str| {
        replies(&format!("setoption name Seed value 3; {option}; {}", "go depth 1;".repeat(12)))
    };
    for level in [Level::Medium, Level::Hard, Level::Expert, Level::Master] {
        let by_name = format!("setoption name Level value {}", level.name());
        assert_eq!(turns(&rated_as(level)), turns(&by_name), "{level:?}");
    }
}

#[test]
fn a_rating_of_400_plays_as_easy_does() {
    let turns = |option: &str| {
        replies(&format!("setoption name Seed value 3; {option}; {}", "go;".repeat(12)))
    };
    assert_eq!(turns(&rated_as(Level::Easy)), turns("setoption name Level value easy"));
}

#[test]
fn a_seed_repeats_play_and_its_stream_moves_on() {
    let turns =
        |seed| replies(&format!("setoption name Seed value {seed}; {}", "go depth 1;".repeat(12)));
    let first = turns(5);
    assert_eq!(first, turns(5));
    assert_ne!(first, turns(6));
    assert!(first.iter().any(|turn| *turn != first[0]));
}

#[test]
fn commands_sent_ahead_are_answered_in_order() {
    assert_eq!(
        first_words("go depth 5; fen; go perft 3; legal; go depth 5"),
        ["bestmove", "fen", "perft", "legal", "bestmove"]
    );
    assert!(
        last_info("go depth 5; setoption name Level value easy; go perft 30; stop")
            .starts_with("info depth 5 ")
    );
}

#[test]
fn no_search_outlives_stop_quit_or_the_input() {
    assert_eq!(
        first_words("stop; go depth 64; fen; go depth x; stop"),
        ["bestmove", "fen", "info"]
    );
    assert_eq!(first_words("go infinite"), ["bestmove"]);
    assert_eq!(first_words("go depth 64; quit; fen"), ["bestmove"]);
}

#[test]
fn quit_is_read_ahead_and_all_before_it_is_answered() {
    assert_eq!(first_words("go depth 64; fen; quit"), ["bestmove", "fen"]);
    assert_eq!(
        first_words("go depth 64; go perft 30; legal; quit; fen"),
        ["bestmove", "info", "legal"]
    );
}

#[test]
fn quit_is_heard_behind_a_command_that_is_already_waiting() {
    let mut child = common::spawn(&["uci"]);
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "go depth 64\nfen").unwrap();
    assert!(output.any(|line| line.starts_with("info depth 8")));
    writeln!(input, "quit").unwrap();
    let rest: Vec<_> = output.filter(|line| !line.starts_with("info depth")).collect();
    assert!(rest[0].starts_with("bestmove ") && rest[1..] == [START], "{rest:?}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn isready_and_stop_are_heard_during_a_search() {
    let mut child = common::spawn(&["uci"]);
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for go in ["go depth 64", "go infinite"] {
        writeln!(input, "{go}").unwrap();
        assert!(output.any(|line| line.starts_with("info depth 4")));
        let mut ask = |command| {
            writeln!(input, "{command}").unwrap();
            output.find(|line| !line.starts_with("info depth")).unwrap()
        };
        assert_eq!(ask("isready"), "readyok");
        assert!(ask("stop").starts_with("bestmove "));
    }
    writeln!(input, "quit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = common::spawn(&["uci"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"go depth 64\nfen\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_variant_is_any_rules_in_their_text_form() {
    let full = "fen WBW/BWB/WBW/BWBBWB/WBW/BWB/WBW w 0 0 0";
    let double = "fen .WW/BBB/..B/W...../.../B../W.. w 4 4 0";
    let shut_in = "fen WBW/.../.../B....B/.../.../WBW w 0 0 0";
    for (rules, position, question, answer) in [
        (
            "zhi-qi",
            format!("{full} moves xd7"),
            "fen",
            "fen W.W/BWB/WBW/BWBBWB/WBW/BWB/WBW b 0 0 0 take",
        ),
        (
            "zhi-qi",
            format!("{full} moves xd7 xd6"),
            "fen",
            "fen W.W/B.B/WBW/BWBBWB/WBW/BWB/WBW w 0 0 0",
        ),
        ("cham-gonu", full.to_owned(), "outcome", "outcome black full-board"),
        (
            "nine.man-per-mill",
            format!("{double} moves a7 xe5 xb2"),
            "fen",
            "fen WWW/BBB/.../W...../.../.../W.. b 3 4 0",
        ),
        ("nine.blocked-passes", shut_in.to_owned(), "legal", "legal pass"),
        ("nine.blocked-passes", shut_in.to_owned(), "go depth 2", "bestmove pass"),
        ("nine.blocked-draws", shut_in.to_owned(), "outcome", "outcome draw blocked"),
        ("russian", "startpos".to_owned(), "probe", "probe unknown"),
    ] {
        let script =
            format!("setoption name Variant value {rules}; position {position}; {question}");
        assert_eq!(replies(&script), [answer], "{script}");
    }
}

#[test]
fn a_switch_holds_until_a_variant_says_otherwise_in_words() {
    let flies = |options: &str| {
        let options = options.replace(',', "; setoption name");
        let legal = replies(&format!("setoption name {options}; position fen {THREE_EACH}; legal"));
        legal[0].contains("a7-g1")
    };
    assert!(!flies("Flying value false, Variant value morabaraba"));
    assert!(flies("Flying value false, Variant value nine.flying"));
    assert!(flies("Variant value nine.no-flying, Flying value true"));
    assert!(flies("Variant value nine.no-flying, Variant value nine"));
}

#[test]
fn a_position_that_new_house_rules_could_not_leave_gives_way_to_the_start() {
    let dead = "setoption name Variant value nine.placing-leaves-dead; \
        position startpos moves a1 d6 d1 d2 g1xd2";
    let back = "setoption name Variant value nine; fen";
    assert_eq!(replies(&format!("{dead}; {back}")), ["fen .../.B./.../....../.../.../WWW b 6 7 0"]);
    let set_up = "position fen .../.B./.../....../.../.../WWW b 6 7 0 dead=d2";
    assert_eq!(replies(&format!("{dead}; {set_up}; {back}")), [START]);
}
