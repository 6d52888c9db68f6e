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

#[test]
fn a_guess_and_a_move_that_is_left_out_are_told_on_standard_error() {
    let twelve = "no variant is named, so Twelve Men's Morris is a guess";
    let nine = "no variant is named, so Nine Men's Morris is a guess";
    let mill = "the last move closes a mill but takes no man, so the game stops before it";
    for (input, notes) in [
        ("[Variant \"Nine\"] 1. d6", vec![]),
        ("1. a1 a7 2. b2 d6 3. c3xd6", vec![twelve.to_owned()]),
        (
            "1. d6 * 1. a1 * 1. b4 f4 2. b6 d2 3. b2",
            vec![format!("game 1 and 2 more: {nine}"), format!("game 3: {mill}")],
        ),
    ] {
        let notes: String =
            notes.iter().map(|note| format!("merels-cli: note: {note}\n")).collect();
        for arguments in [&["import", "-"][..], &["import", "--notes", "-"]] {
            let output = run(arguments, input.as_bytes());
            assert!(output.status.success());
            assert_eq!(String::from_utf8(output.stderr).unwrap(), notes);
        }
    }
    let review = run(&["review", "-"], b"1. d6");
    assert_eq!(review.stderr, format!("merels-cli: note: {nine}\n").as_bytes());
}
