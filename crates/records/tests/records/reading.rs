use std::fs;

use merels_records::{Collection, GameResult, MOST_BYTES, Record, RecordFault, portable_position};
use merels_rules::Side;
use proptest::prelude::*;

use crate::common::{games, outcome, read, seeded};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/records");

#[test]
fn every_sample_gives_what_is_expected() {
    let expected = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let rows: Vec<_> = expected.lines().filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(rows.len(), 12);
    for (file, turns) in rows {
        assert_eq!(outcome(&fs::read(format!("{SAMPLES}/{file}")).unwrap()), turns, "{file}");
    }
}

#[test]
fn a_typed_game_is_exported_in_the_strict_form() {
    let record = read("1.A1 d6 2. d1 d2 3. g1 ×d2").remove(0);
    assert!(record.to_string().ends_with("1. a1 d6 2. d1 d2 3. g1xd2 *\n"));
}

#[test]
fn what_people_type_is_read() {
    for text in [
        "a1 d6 d1 d2 g1xd2",
        "1.a1, d6 2.d1, d2 3.g1xd2.",
        "1 a1 d6\n2 d1 d2\n3 g1 x d2",
        "1. a1 2. d6 3. d1 4. d2 5. g1xd2",
        "1. a1 1... d6 2. d1 2… d2 3\n. g1\nxd2",
        "1. a\n1 d6 2. d1 d2 3. g1xd2\u{1A}",
        "7.3.2026, round 2\r1. a1 d6 ; good\r2. d1 d2 3. g1xd2",
        "9 Men's Morris\n1. a1!! d6$2 (1... d7 {)} (f4)) 2. d1{;}d2 3. g1xd2 1–0",
        "[White “A”][Black \"B \"the Wall\" C\"]\n1. 22 5 2. 23 20 3. 24x20 ½-½",
    ] {
        assert_eq!(outcome(text.as_bytes()), "a1 d6 d1 d2 g1xd2", "{text}");
    }
    let slides = "W../..W/..B/....../W../B../..B w 0 0 0\n1. a7 -> d7 g1—d1";
    assert_eq!(outcome(slides.as_bytes()), "a7-d7 g1-d1");
}

#[test]
fn several_games_need_no_result_between_them() {
    let text =
        "1. d6 f4 *\n[White \"A\"]\n1. a1 a4\n\n1. b2 b4\nFriday\n1. c3 c4\n[White \"B\"]\n1. d7";
    assert_eq!(outcome(text.as_bytes()), "d6 f4 | a1 a4 | b2 b4 | c3 c4 | d7");
}

#[test]
fn nothing_is_skipped_silently() {
    for (text, error) in [
        ("", "there is no game or position in it"),
        ("hello there", "move 1, hello: not a morris move"),
        ("dd6 f4\nd2 b4", "move 1, dd6: not a morris move"),
        ("My game: 1. d6 f4\n2. d2", "move 1, My: not a morris move"),
        ("1. d6 f4\nthen\n2. d2", "move 2, then: not a morris move"),
        (
            "1. d6 f4 2. d2 3. b4",
            "move 2, 3.: the number is out of step, so a move is missing or extra",
        ),
        ("1. d6 5", "move 1, 5: not a morris move"),
        ("1. 5 25", "move 1, 25: no such point"),
        ("1. d6 {f4 2. d2", "move 1, {f4 2. d2: this bracket is never closed"),
        ("1. d6 ) f4", "move 1, ): not a morris move"),
        ("1. d6 * 1. d6 d6", "game 2, move 1, d6: the point is taken"),
        ("[White \"A\"\n[Black \"B\"]", "[White \"A\": a tag is written [Name \"value\"]"),
        ("[Variant \"Chess\"] 1. e4", "Variant \"Chess\": Merels does not know this value"),
        (
            "[Result \"1-0\"] 1. e4 0-1",
            "move 1, 0-1: the result differs from one that is given before it",
        ),
        (
            ".../.../.../....../.../.../... b 9 9 0",
            ".../.../.../....../.../.../... b 9 9 0: the men in hand do not fit a turn for black",
        ),
    ] {
        assert_eq!(outcome(text.as_bytes()), format!("error: {error}"));
    }
}

#[test]
fn a_file_of_another_kind_is_refused_as_what_it_is() {
    for (bytes, fault) in [
        (&b"{\"puzzles\": [{\"position\": \"start\"}]}"[..], RecordFault::Json),
        (b"\xEF\xBB\xBF[\n \"d6\",\n \"f4\"\n]", RecordFault::Json),
        (b"{\"moves\": \"1. d6\"}\n{\"moves\": \"1. a", RecordFault::Json),
        (b"PK\x03\x04\x14\0\0\0", RecordFault::NotText),
        (b"{\\rtf1\\ansi 1. d6 f4}", RecordFault::NotText),
        (b"<!DOCTYPE html>\n<p>1. d6 f4</p>", RecordFault::NotText),
    ] {
        assert_eq!(Collection::read(bytes, None).unwrap_err(), fault.into());
    }
    assert_eq!(outcome(b"{\"Rule\": 1} 1. d6"), "d6");
}

#[test]
fn a_tag_that_lists_several_values_begins_no_other_game() {
    let text = "[Result \"1-0\"]\n[Annotator \"A\"]\n[Annotator \"B\"]\n\n1. d6";
    assert_eq!(outcome(text.as_bytes()), "d6");
    assert_eq!(read(&read(text)[0].to_string()), read(text));
}

#[test]
fn positions_are_read_bare() {
    for (text, position) in [
        (".../.W./.../....B./.../.../... w 8 8 0", ".../.W./.../....B./.../.../... w 8 8 0"),
        ("…/…/…./…/… w 6 6 0", ".../.../..../.../... w 6 6 0"),
        (
            "********/O*@*****/******** w p p 1 8 1 8 0 0 2",
            ".../.W./.../....B./.../.../... w 8 8 0",
        ),
    ] {
        assert_eq!(read(text)[0].game.position_text(), position);
    }
}

#[test]
fn each_limit_is_refused_just_beyond_it() {
    let fault =
        |text: String| Collection::read(text.as_bytes(), None).err().map(|error| error.fault);
    let nested = |depth| format!("d6 {}{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!((fault(nested(64)), fault(nested(65))), (None, Some(RecordFault::TooDeep)));
    let long = format!(
        "W../..W/..B/....../W../B../..B w 0 0 0\n{}",
        "a7-d7 g1-d1 d7-a7 d1-g1 ".repeat(2500)
    );
    assert_eq!((fault(long.clone()), fault(long + "a7-d7")), (None, Some(RecordFault::TooLong)));
    assert_eq!(fault(" ".repeat(MOST_BYTES + 1)), Some(RecordFault::TooLarge));
    assert_eq!(
        fault((0..257).map(|tag| format!("[T{tag} \"\"]")).collect()),
        Some(RecordFault::TooManyTags)
    );
}

const PIECES: &str = "1.|2.|1...|d6|f4|a1|-|x|×|5|24|0|1-0|*|{|}|(|)|;|[|]|\"|\\|FEN|White|Result|\n|\r| | |$|!|…|.../|é|W|@|/| w 9 9 0|\0";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn export_then_import_gives_the_same_game(game in games(), name in r#"[a-z"\\\]\[{<é“ ]{1,12}"#) {
        let mut record = Record::new(game.clone());
        record.result = record.result.or(Some(GameResult::Win(Side::Black)));
        record.white = Some(name);
        record.date = Some("2026.03.07".to_owned());
        prop_assert_eq!(read(&record.to_string()), [record]);
        let position = read(&portable_position(&game)).remove(0).game;
        prop_assert_eq!((position.rules(), position.position_text()), (game.rules(), game.position_text()));
    }

    #[test]
    fn any_text_is_refused_or_survives_export(texts in prop::collection::vec(prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..12), 20)) {
        for pieces in texts {
            for record in Collection::read(pieces.concat().as_bytes(), None).iter().flat_map(Collection::iter) {
                prop_assert_eq!(read(&record.to_string()), [record]);
            }
        }
    }
}
