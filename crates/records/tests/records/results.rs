//! A record has the result that it states or that its moves show, and no other.

use merels_records::{GameResult, Salvaged, read_annotated};
use merels_rules::Side;

use crate::common::{outcome, read};

const THREE_EACH: &str = "W../..W/..B/....../W../B../..B w 0 0";
const ROUND: &str = "a7-d7 g1-d1 d7-a7 d1-g1 ";
const BLACK_WINS: Option<GameResult> = Some(GameResult::Win(Side::Black));

/// It must be the same when it is exported and read again, with its notes or without.
fn result(text: &str) -> Option<GameResult> {
    let record = read(text).remove(0);
    assert_eq!(record.outcome().map(GameResult::from), record.result, "{text}");
    for exported in [record.to_string(), read_annotated(text).unwrap().to_string()] {
        assert_eq!(read(&exported)[0], record, "{text}");
    }
    record.result
}

#[test]
fn a_draw_by_counting_is_given_only_to_a_game_that_stops_there() {
    for (moves, expected) in [
        (format!("0\n{}", ROUND.repeat(2)), Some(GameResult::Draw)),
        (format!("0\n{} *", ROUND.repeat(2)), None),
        (format!("0\n{}", ROUND.repeat(3)), None),
        (format!("0\n{} ½-½", ROUND.repeat(3)), Some(GameResult::Draw)),
        ("49\na7-d7".into(), Some(GameResult::Draw)),
        ("49\na7-d7 *".into(), None),
        ("49\na7-d7 g1-d1".into(), None),
        ("49\na7-d7 g1-d1 0-1".into(), BLACK_WINS),
    ] {
        assert_eq!(result(&format!("{THREE_EACH} {moves}")), expected, "{moves}");
    }
    assert_eq!(result(&format!("[Result \"*\"] [FEN \"{THREE_EACH} 49\"] a7-d7")), None);
}

#[test]
fn a_game_in_which_no_move_can_follow_is_over_whatever_its_record_says() {
    let won = "WW./.../..W/B...../.../.B./..B w 0 0 0\ne5-g7xa4 *";
    assert_eq!(result(won), Some(GameResult::Win(Side::White)));
}

#[test]
fn editing_an_unfinished_game_does_not_draw_it() {
    for moves in ["48\na7-d7 g1-d1 d7-a7 d1-g1 *", "48\na7-d7 g1-d1 *"] {
        let mut game = read_annotated(&format!("{THREE_EACH} {moves}")).unwrap();
        let text = game.to_string();
        let cut = game.cut(game.tree.end()).unwrap();
        assert_eq!(game.record.result, None);
        game.put_back(cut);
        assert_eq!(game.to_string(), text);
    }
}

#[test]
fn a_last_move_that_lacks_its_removal_becomes_a_comment() {
    for (text, kept) in [
        ("1. b4 f4 2. b6 d2 3. b2", "1. b4 f4 2. b6 d2 {3. b2 ×…} *"),
        ("1. b4 f4 2. b6 d2 3. b2! {At last} 1-0", "1. b4 f4 2. b6 d2 {3. b2! ×… At last} 1-0"),
        ("WW./.../..W/B...../.../.B./..B w 0 0 0\ne5-g7", "{1. e5-g7 ×…} *"),
    ] {
        let opened = Salvaged::read(text.as_bytes(), None).unwrap().get(0).unwrap();
        assert!(opened.ends_on_a_mill);
        assert_eq!(opened.game.to_string().lines().last(), Some(kept));
    }
    let goes_on = outcome(b"1. b4 f4 2. b6 d2 3. b2 takez f4");
    assert_eq!(goes_on, "error: move 3, b2: the mill needs a removal");
}

#[test]
fn a_game_that_was_resigned_before_any_move_keeps_its_result_beside_its_lines() {
    let mut game = read_annotated("[Result \"0-1\"] 0-1").unwrap();
    for line in ["d6 f4", "a1"] {
        game.tree.add_line(read(line)[0].game.turns());
    }
    let text = game.to_string();
    assert_eq!(text.lines().last(), Some("(1. d6 (1. a1) 1... f4) 0-1"));
    assert_eq!((result(&text), outcome(text.as_bytes()).as_str()), (BLACK_WINS, ""));
}
