//! Records as editors and spreadsheets save them.

use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use merels_records::{Collection, GameResult, RecordFault, Salvaged};
use merels_rules::Side;

const MOVES: &str = "1. a1 d6 2. d1 d2 3. g1×d2";

fn assert_is_read_as(bytes: &[u8], text: &str) {
    let exported = |bytes| match Salvaged::read(bytes, None) {
        Ok(games) => games.iter().map(|game| game.to_string()).collect::<Vec<_>>(),
        Err(error) => panic!("{text}: {error}"),
    };
    assert_eq!(exported(bytes), exported(text.as_bytes()));
}

fn white(bytes: &[u8]) -> String {
    Collection::read(bytes, None).unwrap().iter().last().unwrap().white.unwrap()
}

fn utf_16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn utf_8_and_marked_utf_16_keep_every_letter() {
    for name in ["Weiß", "Hélène", "Győri", "Иван", "山田"] {
        let text = format!("[White \"{name}\"] {MOVES}");
        let marked = format!("\u{FEFF}{text}");
        let [little, big] = utf_16(&marked);
        for bytes in [text.into_bytes(), marked.into_bytes(), little, big] {
            assert_eq!(white(&bytes), name);
        }
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_the_cure() {
    for bytes in ["[White \"Weiß\"] 1. d6", "1. d6 f4", "Őrség\n1. d6"].into_iter().flat_map(utf_16)
    {
        let error = Collection::read(&bytes, None).unwrap_err();
        assert_eq!(error.to_string(), "the input holds NUL characters, so save it as UTF-8");
        assert_eq!(Salvaged::read(&bytes, None).unwrap_err().fault, RecordFault::NulCharacters);
    }
}

#[test]
fn windows_1252_keeps_german_and_french_names() {
    for name in ["Weiß", "Müller", "Jürgen Schröder", "André", "François Lefèvre", "Zoé", "Noël"]
    {
        for moves in ["1. d6", MOVES] {
            let text = format!("[White \"{name}\"] {moves}");
            assert_eq!(white(&WINDOWS_1252.encode(&text).0), name);
        }
    }
}

#[test]
fn windows_1252_keeps_the_signs_of_a_game() {
    for text in [
        MOVES,
        "1. a1 d6 2. d1 d2 3. g1 ×d2",
        "1. d6 f4 ½-½",
        "[Result \"½-½\"]\n1. d6 f4 ½–½",
        "1.\u{A0}d6\u{A0}f4 2.\u{A0}d2 b4",
        "[White \"Müller\"]\n[Black \"André\"]\n1.\u{A0}a1 d6 2.\u{A0}d1 d2 3.\u{A0}g1×d2 ½-½",
        "1. d6 f4 ; très bien joué",
    ] {
        assert_is_read_as(&WINDOWS_1252.encode(text).0, text);
    }
}

#[test]
fn windows_1252_keeps_whole_games_with_crosses_and_dashes() {
    let rows = include_str!("../../../../tests/data/games.tsv").lines();
    for (turns, _) in rows.filter_map(|row| row.split_once('\t')) {
        let crossed = turns.replace('x', "×");
        for text in [crossed.replace('-', "–"), crossed] {
            assert_is_read_as(&WINDOWS_1252.encode(&text).0, turns);
        }
    }
}

#[test]
fn windows_1250_keeps_hungarian_letters_and_closing_words() {
    let bytes = include_bytes!("../../../../tests/data/misread/hungarian-windows.txt");
    let game = Salvaged::read(bytes, None).unwrap().get(0).unwrap().game;
    assert_eq!(game.record.white.as_deref(), Some("Győri Oroszlánok"));
    assert_eq!(game.record.result, Some(GameResult::Win(Side::White)));
    assert!(game.to_string().contains("legerősebb első lépés, mert négy irányból fűződik"));
}

#[test]
fn the_readers_language_settles_what_one_name_leaves_open() {
    for (languages, encoding, names) in [
        (["fr", "fr-CA"], WINDOWS_1252, ["Hélène", "Thérèse", "Benoît", "Agnès"]),
        (["hu", "hu_HU"], WINDOWS_1250, ["Enikő", "Szűcs", "Szőke", "Kovács"]),
    ] {
        for (language, name) in languages.into_iter().cycle().zip(names) {
            let text = format!("[White \"{name}\"] {MOVES} 1–0");
            let games = Collection::read(&encoding.encode(&text).0, Some(language)).unwrap();
            assert_eq!(games.get(0).unwrap().game.white.unwrap(), name);
        }
    }
}

#[test]
fn windows_1251_keeps_russian_in_every_language_and_utf_8_keeps_everything() {
    let text = "[White \"Смирнов\"] 1. d6 {Лучший первый ход.} f4 1–0";
    for language in ["en", "de", "fr", "hu", "ru"] {
        for bytes in [&WINDOWS_1251.encode(text).0, text.as_bytes()] {
            let game = Salvaged::read(bytes, Some(language)).unwrap().get(0).unwrap().game;
            assert_eq!(game.record.white.as_deref(), Some("Смирнов"));
            assert!(game.to_string().contains("{Лучший первый ход.}"));
        }
    }
}

#[test]
fn a_name_far_into_a_file_still_shows_its_encoding() {
    let text = format!(
        "{}[White \"Müller\"] 1. d6",
        "1. d6 {a long comment of plain words} * ".repeat(1_500)
    );
    assert_eq!(white(&WINDOWS_1252.encode(&text).0), "Müller");
}
