//! Records that are easy to take for another game, or to refuse for the wrong cause.

use std::fs;

use merels_records::Salvaged;
use merels_rules::Reason;

use crate::common::{exported, outcome, read};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/misread");

#[test]
fn every_sample_has_what_it_must_and_nothing_that_it_must_not() {
    let expected = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let mut refused = Vec::new();
    for row in expected.lines().filter(|row| !row.starts_with('#')) {
        let [file, _, has, lacks, cause] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        match Salvaged::read(&fs::read(format!("{SAMPLES}/{file}")).unwrap(), None) {
            Ok(games) => {
                let text = games.get(0).unwrap().game.to_string();
                assert_eq!((games.count(), games.faulty), (1, 0), "{file}");
                assert!(has.split('|').all(|part| text.contains(part)), "{text}");
                assert!(lacks.is_empty() || !text.contains(lacks), "{text}");
            }
            Err(error) => refused.push((file, error.to_string().contains(cause))),
        }
    }
    assert_eq!(refused, [("a-pack.json", true)]);
}

#[test]
fn each_form_reads_as_the_clean_one_does() {
    let mill = "1. a1 d6 2. c3 d2 3. e5 f4 4. c4 b4 5. c5xd2";
    for (text, clean) in [
        ("１．ａ１　ｄ６（先手）２．ｄ１，ｄ２　１－０", "1. a1 d6 {先手} 2. d1 d2 1-0"),
        ("1. а1 d6 2. с3 d2 3. е5 f4 4. с4 В4 5. с5хd2", mill),
        ("\u{202A}1. a1\u{200E} d6\u{202C}", "1. a1 d6"),
        ("1. a1 ; good\u{2028}d6", "1. a1 {good} d6"),
        ("**1.** a1 d6\n***\n**2.** **d1**", "1. a1 d6 2. d1"),
        ("* 1. a1 d6\n* 2. d1", "1. a1 d6 2. d1"),
        ("- 1. a1 d6\n- 2. d1", "1. a1 d6 2. d1"),
        ("| **White** | **Black** |\n|:-:|:-:|\n| a1 | d6 |", "1. a1 d6"),
        ("No.  White  Black\n1.   a1     d6", "1. a1 d6"),
        ("1;a1;d6\n2;d1;resigns", "1. a1 d6 2. d1 1-0"),
        ("Result: 0-1\n1. a1 d6", "1. a1 d6 0-1"),
        ("0-1\n\n1. a1 d6", "1. a1 d6 0-1"),
        ("1. a1 d6\nWhite wins by resignation.", "1. a1 d6 1-0"),
        ("1. a1 d6\nБелые сдались", "1. a1 d6 0-1"),
        ("1. a1 d6\nDraw?", "1. a1 d6 {Draw?}"),
        ("1. a1 d6\nWhite wins by force", "1. a1 d6 {White wins by force}"),
        ("1. a1 d6\nd6, of course", "1. a1 d6 {d6, of course}"),
        ("1. a1 d6 1-0\n\nd7 was better", "1. a1 d6 {d7 was better} 1-0"),
        ("d6 again\n1. d6 f4", "[Event \"d6 again\"] 1. d6 f4"),
        ("Flying: no\n1. a1", "[Flying \"false\"] 1. a1"),
        ("PiecesCount: 10\n1. a1", "[Variant \"Lasker\"] [PiecesCount \"10\"] 1. a1"),
    ] {
        assert_eq!(exported(text), exported(clean), "{text}");
    }
}

#[test]
fn words_of_other_scripts_keep_their_own_signs() {
    for title in ["第１局，决赛", "Класс1, хорошо"] {
        assert!(exported(&format!("{title}\n1. a1")).contains(title));
    }
}

#[test]
fn settings_give_the_rules_and_closing_words_the_cause() {
    let rules = read("MayFly = false\nNMoveRule = 100\n1. a1")[0].game.rules();
    assert_eq!((rules.flies(), rules.quiet_limit()), (false, Some(100)));
    let lost = read("1. a1 d6\nWhite lost on time").remove(0);
    assert_eq!(lost.outcome().unwrap().reason, Reason::Time);
    assert!(lost.to_string().ends_with("0-1\n"));
}

#[test]
fn what_is_refused_gets_its_true_cause() {
    for (text, cause) in [
        ("1. a1 d6\n\nd7 was better", "move 2, d7: a move within a sentence"),
        ("1. a1 d6 2. d1 d2 3. g1xd2\nd2 is my answer", "move 3, d2: a move within a sentence"),
        ("1. a1 d6 2. d1 d2 3. g1 * d2", "move 3, g1: the mill needs a removal"),
        ("1. a1 *d6*", "move 1, a1 *d6: only a mill"),
        ("1. a1 d6 2. *d1*", "move 2, *d1*: not a morris move"),
        ("* a1 d6\n* d1 d2", "move 1, *: not a morris move"),
        ("PiecesCount = 13\n1. a1", "PiecesCount = 13: Merels does not know"),
        (
            "PiecesCount = 9\nHasDiagonalLines = true\n1. a1",
            "PiecesCount = 9, HasDiagonalLines = true: Merels does not know",
        ),
    ] {
        let said = outcome(text.as_bytes());
        assert!(said.starts_with(&format!("error: {cause}")), "{text}: {said}");
    }
}
