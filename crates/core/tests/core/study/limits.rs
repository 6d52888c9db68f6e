//! Games and notes that are past a limit of the reader or of the notebook.

use std::collections::HashSet;

use merels_core::{Edition, Refusal};
use merels_records::RecordFault;
use merels_rules::{Game, HouseRule, Rules, Turn, Variant};
use merels_testing::sample_or_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::player::Player;

#[test]
fn an_entry_that_cannot_be_opened_has_a_row_and_spoils_no_export() {
    let player = Player::new(1);
    let record = "[Variant \"Nine Men's Morris\"]\n\n1. a1 a1 *\n";
    let entry = json!({"id": "a", "savedAt": 0, "record": record, "check": crc32fast::hash(record.as_bytes())});
    let volume = json!({"version": 2, "entries": [entry]});
    player.memory.put("notebook-0001", Edition::Latest, volume.to_string());
    assert_eq!(player.search("")["rows"][0]["captions"], json!([{"kind": "unreadable"}]));
    assert_eq!(Player::new(2).restore(&player.export()), 1);
}

#[test]
fn a_game_too_long_to_open_again_is_neither_kept_nor_written() {
    let player = Player::new(1);
    let mut data: Value = serde_json::from_str(&player.export()).unwrap();
    data["game"]["setup"] = json!({"rules": {"variant": "nine", "flying": true, "quietLimit": "unlimited"}, "level": null, "colour": "white"});
    data["game"]["player"] = Value::Null;
    data["game"]["turns"] = json!(endless_game(10_001));
    player.restore(&data.to_string());
    player.study(json!({"kind": "open-current-game"}));
    let keep = ("study_board", json!({"action": {"kind": "keep"}}));
    for (command, arguments) in [keep, ("export", json!({"what": "game"}))] {
        let refused = player.attempt(command, arguments);
        assert!(
            matches!(refused, Err(Refusal::Record(error)) if error.fault == RecordFault::TooLong)
        );
    }
    assert!(player.notebook().is_empty());
}

/// The turns of a game in which nobody closes a mill, and no position comes twice.
fn endless_game(length: usize) -> String {
    let rules = Rules::standard(Variant::Nine).with(HouseRule::QuietNone);
    let mut game = Game::new(rules);
    let (mut random, mut seen) = (StdRng::seed_from_u64(1), HashSet::new());
    while game.turns().len() < length {
        let mut turns = game.legal_turns();
        turns.shuffle(&mut random);
        let position = game.position();
        let is_open = |turn: &&Turn| !turn.takes() && seen.insert(position.after(rules, **turn));
        match turns.iter().find(is_open) {
            Some(&turn) => game.play(turn).unwrap(),
            None => drop(game.undo()),
        }
    }
    rules.board().turns_text(game.turns())
}

#[test]
fn a_change_past_a_limit_is_refused_and_changes_nothing() {
    let player = Player::new(1);
    player.open_text("1. d6 {Short}");
    let edit = json!({"kind": "comment", "text": "a".repeat((1 << 20) + 1)});
    let refused = player.attempt("study_board", json!({"action": {"kind": "edit", "edit": edit}}));
    assert!(
        matches!(refused, Err(Refusal::Record(error)) if error.fault == RecordFault::TooMuchText)
    );
    assert_eq!((player.noted_moves().as_str(), player.notebook().len()), ("1. d6 {Short} *", 0));

    // It takes seconds to read enough games for the notebook's own limit.
    if sample_or_all(false, true) {
        player.open_text(
            &(0..50_001).map(|game| format!("d6 {{{game}}} * ")).collect::<Vec<_>>().concat(),
        );
        assert_eq!(player.attempt("keep_all_games", json!({})), Err(Refusal::NotebookFull));
        assert!(player.notebook().is_empty());
    }
}
