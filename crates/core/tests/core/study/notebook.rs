//! Notes on the study board, and the notebook that keeps them.

use std::sync::atomic::Ordering;

use merels_core::{Edition, Refusal};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, added_games};

const FILE: &str = "[Event \"Spring cup\"] [White \"Lions\"] [Date \"2026.03.07\"]\n\
    1. d6 {Zugzwang {soon} f4 (1... b4) 1-0\n\n1. a1 a1 *\n\n[Black \"Öwls\"] 1. g7 g1 *";

#[test]
fn an_unfinished_record_is_no_draw_on_the_board_in_the_notebook_or_in_an_export() {
    let player = Player::new(1);
    let text = include_str!("../../../../../tests/data/misread/unfinished-past-50.pgn");
    assert_eq!(player.open_text(text)["study"].get("outcome"), Some(&Value::Null));
    player.comment("Adjourned");
    assert_eq!(player.search("adjourned")["rows"][0]["captions"][2]["kind"], "length");
    assert_eq!(player.open_found("adjourned")["study"].get("outcome"), Some(&Value::Null));
    for what in ["studied-game", "notes", "notebook"] {
        let exported = player.call("export", json!({"what": what}));
        assert!(exported.as_str().unwrap().contains("[Result \"*\"]"), "{exported}");
    }
}

#[test]
fn a_bare_result_is_no_resignation_unless_the_game_was_played_here() {
    let player = Player::two_people(1, "d6 f4");
    assert_eq!(player.open_text("1. d6 f4 0-1")["study"]["isReasonKnown"], false);
    player.press("resign");
    assert_eq!(player.study(json!({"kind": "open-current-game"}))["study"]["isReasonKnown"], true);
}

#[test]
fn an_analysis_keeps_every_variation_and_reopens_where_it_was_left() {
    let mut player = Player::new(1);
    player.analyse();
    assert_eq!(player.search("")["kept"], 0);
    player.try_line("d6 f4 d2");
    for other in ["b4", "a1"] {
        player.go_to(1);
        player.try_line(other);
    }
    player.comment("A corner");
    player.edit(json!({"kind": "mark", "mark": "?"}));
    player.reopen();

    let view = player.analyse();
    assert_eq!(
        (&view["game"]["turns"], &view["study"]["turns"]),
        (&json!(["d6", "a1"]), &json!([]))
    );
    let tree = "1. d6 f4 (1... b4) (1... a1? {A corner}) 2. d2 *";
    assert_eq!(player.noted_moves(), tree);
    player.edit(json!({"kind": "promote"}));
    player.go_to(0);
    player.reopen();
    assert_eq!(player.analyse()["game"]["redo"], json!(["d6", "a1"]));
    assert_eq!(player.notebook(), ["1. d6 a1? {A corner} (1... f4 2. d2) (1... b4) *"]);
}

#[test]
fn deletions_are_undone_latest_first_and_spare_what_was_written_since() {
    let player = Player::new(1);
    player.open_text("1. d6 f4 (1... b4 {Kept}) 2. d2 0-1");
    player.edit(json!({"kind": "delete"}));
    player.go_to(1);
    player.try_line("b4");
    let view = player.edit(json!({"kind": "delete"}));
    assert_eq!(
        (&view["study"]["turns"], &view["study"]["outcome"]),
        (&json!(["d6", "f4"]), &Value::Null)
    );
    player.comment("Since");
    assert_eq!(player.noted_moves(), "1. d6 {Since} 1... f4 *");

    assert_eq!(player.edit(json!({"kind": "undo-delete"}))["game"]["turns"], json!(["d6", "b4"]));
    let view = player.edit(json!({"kind": "undo-delete"}));
    assert_eq!(view["study"]["notes"]["canUndoDelete"], false);
    assert_eq!(player.notebook(), ["1. d6 {Since} 1... f4 (1... b4 {Kept}) 2. d2 0-1"]);
}

#[test]
fn notes_on_an_own_game_come_back_with_it_as_it_goes_on() {
    let mut player = Player::two_people(1, "d6 f4");
    player.study(json!({"kind": "open-current-game"}));
    player.go_to(1);
    assert_eq!(player.search("")["kept"], 0, "looking is no change");
    player.try_line("b4");
    player.play("d2");
    player.press("resign");
    player.reopen();

    player.study(json!({"kind": "open-past-game", "id": player.past_games()[0]["id"]}));
    player.comment("The end");
    assert_eq!(player.notebook(), ["1. d6 f4 (1... b4) 2. d2 {The end} 1-0"]);
    assert_eq!((player.past_turns(), player.games_counted()), (vec!["d6 f4 d2".to_owned()], 1));
}

#[test]
fn notes_on_a_second_ending_open_with_its_row() {
    let player = Player::new(1);
    player.finish_a_game("a1 d6 g7");
    player.press("undo");
    player.press("undo");
    player.play("g1");
    player.press("resign");
    player.study(json!({"kind": "open-current-game"}));
    player.comment("Second");
    player.study(json!({"kind": "open-past-game", "id": player.past_games()[1]["id"]}));
    assert_eq!(player.noted_moves(), "1. a1 d6 2. g1 {Second} 1-0");
}

#[test]
fn notes_return_to_their_game_when_its_moves_do() {
    let mut player = Player::new(1);
    player.finish_a_game("d6 f4");
    let id = player.past_games()[0]["id"].take();
    let review = |player: &Player| player.study(json!({"kind": "open-past-game", "id": id}));
    review(&player);
    player.comment("Mine");
    assert_eq!(player.edit(json!({"kind": "delete"}))["study"]["id"], Value::Null);
    assert_eq!(player.edit(json!({"kind": "undo-delete"}))["study"]["id"], id);
    assert_eq!(review(&player)["study"]["notes"]["comment"], "Mine");

    player.go_to(1);
    player.try_line("b4");
    player.edit(json!({"kind": "promote"}));
    player.reopen();
    player.open_found("mine");
    player.go_to(1);
    player.try_line("f4");
    player.edit(json!({"kind": "promote"}));
    review(&player);
    assert_eq!(player.noted_moves(), "1. d6 f4 {Mine} (1... b4) 0-1");
}

#[test]
fn a_game_resigned_before_any_move_and_a_question_mark_come_back_as_they_were() {
    let mut player = Player::new(1);
    player.open_text("[Result \"0-1\"] 0-1");
    player.try_line("d6 f4");
    let details = json!({"name": "?", "white": "?", "black": null, "date": "?"});
    let before = player.edit(json!({"kind": "describe", "details": details}))["study"].take();
    player.reopen();
    let after = player.open_found("d6")["study"].take();
    assert_eq!(
        (&after["outcome"]["winner"], &after["notes"]["details"]),
        (&json!("black"), &details)
    );
    assert_eq!((&after["turns"], &after["notes"]), (&before["turns"], &before["notes"]));
    assert_eq!(player.analyse()["game"]["turns"], json!([]));
}

#[test]
fn a_search_finds_the_words_that_the_page_gives_a_row() {
    let player = Player::new(1);
    assert_eq!(player.keep_file("1. d6 f4 0-1 1. d6 f4 0-1 [Date \"1999.01.01\"] 1. a1 *"), 2);
    let words_for = |caption: &Value| match caption["kind"].as_str().unwrap() {
        "result" => format!("{} wins", caption["winner"].as_str().unwrap()),
        "length" => format!("{} move", caption["turns"]),
        "saved" => "Jan 2, 2027".to_owned(),
        _ => String::new(),
    };
    let captions = player.call("notebook_captions", json!({}));
    let worded: Vec<Value> =
        captions.as_array().unwrap().iter().map(|one| json!([one, words_for(one)])).collect();
    for (search, found) in [("Black wins", 1), ("jan 2 d6", 1), ("1 move", 1), ("white wins", 0)] {
        let asked = json!({"search": search, "worded": worded, "skip": 0, "count": 9});
        assert_eq!(player.call("notebook", asked)["matching"], found, "{search}");
    }
}

#[test]
fn a_row_knows_the_player_and_the_computer_and_the_record_keeps_its_names() {
    let player = Player::against_easy(1, "d6 f4");
    player.press("resign");
    player.study(json!({"kind": "open-past-game", "id": player.game()["id"]}));
    player.comment("Too soon");
    let captions = |player: &Player| player.search("soon")["rows"][0]["captions"].take();
    let computer = json!({"kind": "computer", "side": "black", "level": "easy"});
    let own = captions(&player);
    assert_eq!(own[0], json!({"kind": "you", "side": "white"}));
    assert_eq!((&own[2], &own[4]), (&json!({"kind": "own-result", "value": "loss"}), &computer));

    let record = player.call("export", json!({"what": "notebook"}));
    assert!(record.as_str().unwrap().contains("[Black \"Merels, easy\"]"), "{record}");
    let reader = Player::new(2);
    reader.open_text(record.as_str().unwrap());
    reader.call("keep_all_games", json!({}));
    let foreign = captions(&reader);
    assert_eq!((&foreign[0]["kind"], &foreign[4]), (&json!("unnamed"), &computer));
}

#[test]
fn a_rows_date_is_read_as_far_as_it_is_known() {
    for (date, expected) in [
        ("2026.03.07", json!({"kind": "dated", "year": 2026, "month": 3, "day": 7})),
        ("1999.??.??", json!({"kind": "dated", "year": 1999, "month": null, "day": null})),
        ("07.03.2026", Value::Null),
        ("2026.13.01", Value::Null),
        ("last spring", Value::Null),
    ] {
        let player = Player::new(1);
        player.open_text(&format!("[Date \"{date}\"] 1. d6 *"));
        player.comment("Dated");
        assert_eq!(player.search("")["rows"][0]["captions"][3], expected, "{date}");
    }
}

#[test]
fn a_files_sound_games_are_kept_once_and_stay_out_of_the_statistics() {
    let player = Player::new(1);
    let study = player.open_text(FILE)["study"].take();
    assert_eq!((&study["number"], &study["faults"][0]["game"]), (&json!([0, 2]), &json!(2)));
    assert_eq!([(); 2].map(|()| player.keep_file(FILE)), [2, 0]);
    player.study(json!({"kind": "open-number", "index": 1}));
    player.comment("Seen");
    player.study(json!({"kind": "open-number", "index": 0}));
    player.study(json!({"kind": "open-number", "index": 1}));
    assert_eq!(player.noted_moves(), "1. g7 g1 {Seen} *");
    player.open_text(FILE);
    player.study(json!({"kind": "keep"}));

    assert_eq!((player.notebook().len(), player.games_counted()), (2, 0));
    for (words, found) in [
        ("LIONS cup", 1),
        ("öwls", 1),
        ("2026.03", 1),
        ("{soon", 1),
        ("g7 seen", 1),
        ("nine", 2),
        ("white", 0),
    ] {
        assert_eq!(player.search(words)["matching"], found, "{words}");
    }
}

#[test]
fn a_deleted_entry_stays_deleted_until_it_is_put_back() {
    let mut player = Player::new(1);
    player.keep_file(FILE);
    let before = player.notebook();
    let delete = |player: &Player| {
        player.call("delete_from_notebook", json!({"id": player.search("lions")["rows"][0]["id"]}))
    };
    delete(&player);
    player.go_to(1);
    assert_eq!(player.notebook(), before[1..]);
    player.call("restore_to_notebook", json!({}));
    assert_eq!(player.search("lions")["matching"], 1);
    delete(&player);
    player.reopen();
    assert_eq!(player.notebook(), before[1..]);
}

#[test]
fn neither_a_launch_nor_a_tap_touches_the_filed_entries() {
    let mut player = Player::new(1);
    player.play("d6");
    player.keep_file(FILE);
    player.memory.was_listed.store(false, Ordering::Relaxed);
    player.reopen();
    assert!(!player.memory.was_listed.load(Ordering::Relaxed));
    player.open_found("lions");
    player.memory.was_listed.store(false, Ordering::Relaxed);
    let filed = player.memory.text("notebook-0001", Edition::Latest);
    player.try_line("d2");
    assert!(!player.memory.was_listed.load(Ordering::Relaxed));
    assert_eq!(player.memory.text("notebook-0001", Edition::Latest), filed);
    assert!(player.memory.text("drafts", Edition::Latest).contains("2. d2"));
}

#[test]
fn the_notebook_travels_and_only_diverging_copies_are_both_kept() {
    let (phone, desk) = (Player::new(1), Player::new(2));
    phone.analyse();
    phone.try_line("d6");
    let first = phone.export();
    assert_eq!([(); 2].map(|()| desk.restore(&first)), [1, 0]);
    desk.analyse();
    desk.try_line("f4");
    assert_eq!((desk.restore(&first), phone.restore(&desk.export())), (0, 1));
    assert_eq!(phone.notebook(), ["1. d6 f4 *"]);

    for (player, comment) in [(&phone, "Mine"), (&desk, "Yours")] {
        player.set_clock(TODAY + 1);
        player.analyse();
        player.comment(comment);
    }
    assert_eq!([(); 2].map(|()| phone.restore(&desk.export())), [1, 0]);
    assert_eq!([(); 2].map(|()| desk.restore(&phone.export())), [1, 0]);
    assert_eq!(phone.notebook(), ["1. d6 f4 {Mine} *", "1. d6 f4 {Yours} *"]);
    assert_eq!(desk.notebook(), ["1. d6 f4 {Yours} *", "1. d6 f4 {Mine} *"]);
}

#[test]
fn a_restore_that_fails_adds_nothing_to_the_notebook() {
    let (source, mut target) = (Player::new(1), Player::new(2));
    source.keep_file(FILE);
    (0..101).for_each(|_| source.finish_a_game("d6"));
    *target.memory.full_for.lock().unwrap() = Some("games-0001");
    assert!(matches!(target.try_restore(&source.export()), Err(Refusal::File(_))));
    assert!(target.notebook().is_empty());
    target.reopen();
    assert!(target.notebook().is_empty());
}

#[test]
fn a_full_disk_is_told_and_made_up_for() {
    let mut player = Player::new(1);
    player.analyse();
    *player.memory.full_for.lock().unwrap() = Some("drafts");
    assert_eq!(player.comment("Plan")["trouble"]["kind"], "disk-full");
    *player.memory.full_for.lock().unwrap() = Some("notebook-0001");
    player.call("suspend", json!({}));
    assert_eq!((player.notebook().len(), player.notices()), (1, vec![json!("disk-full")]));
    player.open_text(FILE);
    assert!(matches!(player.attempt("keep_all_games", json!({})), Err(Refusal::File(_))));

    *player.memory.full_for.lock().unwrap() = None;
    player.reopen();
    assert_eq!((player.notebook(), player.notices()), (vec!["{Plan} *".to_owned()], vec![]));
}

#[test]
fn damage_costs_at_most_the_entry_that_it_is_in() {
    let many_comments = "1. a1 {1} a4 {2} 2. b2 {3} b4 {4} 3. c3 {5} g4 {6} 4. d1 {7} d2 {8} *";
    for (editions, notice, kept) in [
        (&[Edition::Latest][..], "restored", 3),
        (&[Edition::Latest, Edition::Backup], "notes-set-aside", 2),
    ] {
        let mut player = Player::new(1);
        player.keep_file(&format!("{FILE}\n{many_comments}"));
        let exported = player.export();
        for &edition in editions {
            let text = player.memory.text("notebook-0001", edition);
            player.memory.put("notebook-0001", edition, text.replace("g7 g1", "g7 g7"));
        }
        player.reopen();
        assert_eq!((player.notebook().len(), player.notices()), (kept, vec![json!(notice)]));
        assert_eq!(player.search("g4")["matching"], 1);

        let other = Player::new(2);
        assert!(other.try_restore(&exported.replace("g7 g1", "g7 g7")).is_err());
        let restored = other.call("restore_offered", json!({}));
        assert_eq!((added_games(&restored), &restored["lost"]["notebook"]), (2, &json!(1)));
    }
}

#[test]
fn a_newer_volume_is_left_alone() {
    let player = Player::new(1);
    player.memory.put("notebook-0001", Edition::Latest, r#"{"version": 99}"#.into());
    assert_eq!(player.keep_file(FILE), 2);
    assert_eq!(player.notices(), ["newer-notes"]);
    assert_eq!(player.memory.text("notebook-0001", Edition::Latest), r#"{"version": 99}"#);
}

#[test]
fn a_saved_and_an_exported_notebook_open_whole() {
    let (saved, restored) = (Player::new(1), Player::new(2));
    for (name, text) in [
        (
            "notebook-0001",
            include_str!("../../../../../tests/fixtures/saved-2-notebook/notebook-0001.json"),
        ),
        ("drafts", include_str!("../../../../../tests/fixtures/saved-2-notebook/drafts.json")),
    ] {
        saved.memory.put(name, Edition::Latest, text.to_owned());
    }
    restored.restore(include_str!("../../../../../tests/fixtures/data-1-notebook.json"));
    for player in [saved, restored] {
        assert_eq!(player.analyse()["game"]["turns"], json!(["d6", "b4"]));
        assert_eq!(
            player.notebook(),
            ["1. a1 {<b>&#125;} 1... a4 1-0", "1. g7 *", "1. d6 f4 (1... b4! {Später}) *"]
        );
        assert_eq!(player.open_found("cup")["study"]["notes"]["details"]["white"], "Lions");
    }
}
