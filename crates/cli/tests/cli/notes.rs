use crate::common::{lines, run};

const GAME: &[u8] = b"1. d6! {<b>Hi</b>} f4 (1... b4 ; a } brace\n2. d2 (2. a1)) 0-1";

#[test]
fn import_keeps_notes_only_when_asked_and_a_second_round_trip_changes_nothing() {
    assert_eq!(lines(&["import", "-"], GAME).last().unwrap(), "1. d6 f4 0-1");
    let once = lines(&["import", "--notes", "-"], GAME);
    let moves = "1. d6! {<b>Hi</b>} 1... f4 (1... b4 {a &#125; brace} 2. d2 (2. a1)) 0-1";
    assert_eq!(once.last().unwrap(), moves);
    assert_eq!(lines(&["import", "-", "--notes"], once.join("\n").as_bytes()), once);
}

#[test]
fn one_faulty_game_still_refuses_the_file() {
    let output = run(&["import", "--notes", "-"], b"1. d6 * 1. a1 a1 *");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_eq!(output.stderr, b"merels-cli: game 2, move 1, a1: the point is taken\n");
}
