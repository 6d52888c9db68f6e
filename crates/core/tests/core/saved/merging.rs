//! No older copy undoes an edit, a promotion or a deletion, and a restore says what it did.

use merels_core::{BackupFault, Refusal};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, YEAR, added_games};

fn report(player: &Player, file: &str) -> Value {
    player.try_restore(file).unwrap()
}

fn set(player: &Player, settings: Value) {
    player.call("set_settings", json!({"settings": settings}));
}

/// Two devices with the same entry in the notebook.
fn shared_entry(record: &str) -> (Player, Player) {
    let (first, second) = (Player::new(1), Player::new(2));
    first.keep_file(record);
    second.restore(&first.export());
    (first, second)
}

#[test]
fn a_shortened_comment_outlasts_its_older_copy_and_takes_its_place_elsewhere() {
    let (first, second) = shared_entry("1. d6 {Do not play g7 here} *");
    let older = first.export();
    first.set_clock(TODAY - YEAR);
    first.comment("play g7 here");
    assert_eq!(first.restore(&older), 0);
    assert_eq!(report(&second, &first.export())["added"]["edited"], 1);
    for player in [first, second] {
        assert_eq!(player.notebook(), ["1. d6 {play g7 here} *"]);
    }
}

#[test]
fn looking_at_an_entry_neither_undoes_a_promotion_nor_dates_it() {
    let (first, second) = shared_entry("1. d6 f4 (1... b4) *");
    first.go_to(1);
    first.try_line("b4");
    first.edit(json!({"kind": "promote"}));
    let listed = second.search("");
    second.set_clock(TODAY + YEAR);
    second.open_found("d6");
    second.go_to(0);
    assert_eq!(second.search(""), listed);
    assert_eq!((first.restore(&second.export()), second.restore(&first.export())), (0, 1));
    for player in [first, second] {
        assert_eq!(player.notebook(), ["1. d6 b4 (1... f4) *"]);
    }
}

#[test]
fn a_game_that_is_kept_again_beside_its_edited_copy_arrives_once() {
    for is_shared in [false, true] {
        let (first, second) = shared_entry("1. a1 a4 *");
        let second = if is_shared { second } else { Player::new(3) };
        second.keep_file("1. a1 a4 *");
        first.comment("Mine");
        first.keep_file("1. a1 a4 *");
        second.restore(&first.export());
        let once = second.export();
        assert_eq!((second.restore(&first.export()), second.export()), (0, once));
        let mut entries = second.notebook();
        entries.sort();
        assert_eq!(entries, ["1. a1 a4 *", "1. a1 a4 {Mine} *"]);
    }
}

#[test]
fn a_twin_from_another_device_does_not_return_once_it_is_edited_or_deleted() {
    let (first, second) = (Player::new(1), Player::new(2));
    for player in [&first, &second] {
        player.keep_file("1. a1 a4 *");
    }
    assert_eq!((second.restore(&first.export()), first.restore(&second.export())), (0, 0));
    second.open_found("a1");
    second.comment("Since");
    assert_eq!(second.restore(&first.export()), 0);
    second.call("delete_from_notebook", json!({"id": second.search("")["rows"][0]["id"]}));
    assert_eq!(report(&second, &first.export())["deleted"], 1);
    assert!(second.notebook().is_empty());
}

#[test]
fn versions_that_went_different_ways_are_told_apart_and_each_follows_its_own_edits() {
    let (first, second) = shared_entry("1. d6 *");
    first.comment("Mine");
    second.open_found("d6");
    second.comment("Yours");
    assert_eq!(report(&first, &second.export())["bothVersions"], 1);
    second.comment("Yours, again");
    assert_eq!(report(&first, &second.export())["bothVersions"], 0);
    assert_eq!(first.notebook(), ["1. d6 {Mine} *", "1. d6 {Yours, again} *"]);
    for (words, is_restored) in [("mine", false), ("yours", true)] {
        let captions = first.search(words)["rows"][0]["captions"].take();
        let version = json!({"kind": "version", "isRestored": is_restored, "time": TODAY});
        assert!(captions.as_array().unwrap().contains(&version), "{captions}");
    }
}

#[test]
fn what_was_deleted_stays_deleted_on_the_next_device_too_until_it_is_asked_for() {
    let mut player = Player::two_people(1, "a1 d1");
    player.keep_file("1. d6 *");
    let in_play = player.export();
    player.play("g1");
    player.press("resign");
    player.start();
    let finished = player.export();
    player.call("delete_all_games", json!({}));
    player.call("delete_from_notebook", json!({"id": player.search("")["rows"][0]["id"]}));
    player.reopen();
    let next = Player::new(2);
    next.restore(&player.export());

    for player in [player, next] {
        for older in [&in_play, &finished] {
            let restored = report(&player, older);
            assert_eq!((added_games(&restored), &restored["deleted"]), (0, &json!(2)));
        }
        assert_eq!((player.turns(), player.games_counted()), (String::new(), 0));
        assert_eq!(added_games(&player.call("restore_offered", json!({}))), 2);
        assert_eq!((player.games_counted(), player.notebook().len()), (1, 1));
        assert_eq!(report(&player, &finished)["deleted"], 0);
        assert_eq!(player.attempt("restore_offered", json!({})), Err(Refusal::NotFound));
    }
}

#[test]
fn what_was_done_elsewhere_to_something_deleted_here_arrives() {
    let (first, second) = shared_entry("1. d6 *");
    first.start();
    first.play("a1 d1");
    second.restore(&first.export());
    first.start();
    first.call("delete_all_games", json!({}));
    first.call("delete_from_notebook", json!({"id": first.search("")["rows"][0]["id"]}));
    assert_eq!(second.restore(&first.export()), 0);
    second.play("g1");
    second.open_found("d6");
    second.comment("New");
    assert_eq!(first.restore(&second.export()), 2);
    assert_eq!(
        (first.turns(), first.notebook()),
        ("a1 d1 g1".into(), vec!["1. d6 {New} *".into()])
    );
}

#[test]
fn an_older_copy_takes_back_no_undo_and_no_renaming() {
    let player = Player::two_people(1, "a1 a7 d1 d7");
    let rename = |white: &str| {
        player.call("set_names", player.now(json!({"names": {"white": white, "black": ""}})));
    };
    rename("Lions");
    player.play("g1");
    let with_open_mill = player.export();
    player.call("remove_man", player.now(json!({"point": "a7"})));
    let with_removal = player.export();
    let other = Player::new(2);
    other.restore(&with_open_mill);
    player.press("undo");
    rename("");
    let game = player.game();
    for older in [with_open_mill, with_removal] {
        assert_eq!((player.restore(&older), player.game()), (0, game.clone()));
    }
    assert_eq!(report(&other, &player.export())["added"]["renamed"], 1);
    assert_eq!(other.game()["names"], game["names"]);
}

#[test]
fn a_line_that_was_undone_stays_undone_whatever_becomes_of_its_game() {
    let player = Player::two_people(1, "a1 d1 g1");
    let older = player.export();
    player.press("undo");
    let steps: [fn(&Player); 4] = [
        |player| player.play("b2"),
        |player| drop(player.press("resign")),
        Player::start,
        |player| drop(player.call("delete_all_games", json!({}))),
    ];
    for step in steps {
        step(&player);
        let (before, next) = (player.export(), Player::new(2));
        next.restore(&before);
        assert_eq!((player.restore(&older), next.restore(&older), player.export()), (0, 0, before));
    }
}

#[test]
fn notes_on_one_game_from_two_devices_are_told_apart_and_its_review_keeps_its_own() {
    let (first, second) = (Player::new(1), Player::new(2));
    first.finish_a_game("a1 d1");
    second.restore(&first.export());
    second.set_clock(TODAY + YEAR);
    let review = json!({"kind": "open-past-game", "id": first.past_games()[0]["id"]});
    for (player, words) in [(&first, "Mine"), (&second, "Yours")] {
        player.study(review.clone());
        player.comment(words);
    }
    assert_eq!(report(&first, &second.export())["bothVersions"], 1);
    let captions = first.search("yours")["rows"][0]["captions"].take();
    assert_eq!(captions.as_array().unwrap().last().unwrap()["isRestored"], true);
    assert_eq!(first.study(review)["study"]["notes"]["comment"], "Mine");
}

#[test]
fn the_entry_on_the_board_takes_up_the_edit_that_a_restore_brings() {
    let (first, second) = shared_entry("1. d6 *");
    second.open_found("d6");
    first.comment("Later");
    assert_eq!(second.call("catch_up_study_board", json!({})), Value::Null);
    second.restore(&first.export());
    let view = second.call("catch_up_study_board", json!({}));
    assert_eq!(view["study"]["notes"]["comment"], "Later");
    second.comment("Later still");
    assert_eq!(second.notebook(), ["1. d6 {Later still} *"]);
}

#[test]
fn a_game_in_play_stays_in_play_beside_a_busy_board_and_settings_merge_one_by_one() {
    let (first, second) = (Player::two_people(1, "a1 d1"), Player::two_people(2, "d6"));
    set(&first, json!({"theme": "dark", "sound": false, "board": "plain"}));
    set(&second, json!({"theme": "light", "haptics": false}));
    let older = first.export();
    let restored = report(&second, &older);
    assert_eq!(restored["added"]["gamesInPlay"], 1);
    assert_eq!((&restored["added"]["settings"], &restored["settingsKept"]), (&json!(2), &json!(1)));
    assert_eq!((second.turns(), second.past_games()), ("d6".into(), vec![]));

    set(&second, json!({"sound": true}));
    set(&first, json!({"board": "light-wood"}));
    second.restore(&first.export());
    second.restore(&older);
    let settings = second.view()["settings"].take();
    let chosen = ["theme", "sound", "board", "haptics"].map(|name| &settings[name]);
    assert_eq!(json!(chosen), json!(["light", true, "light-wood", false]));
}

#[test]
fn no_restore_switches_the_coach_on_in_a_rated_game() {
    let (first, second) = (Player::new(1), Player::new(2));
    set(&first, json!({"coach": true}));
    second.add_rated_games(10, "easy");
    second.play("d6");
    second.call("ai_reply", second.now(json!({"pauseMs": 0})));
    let restored = report(&second, &first.export());
    assert_eq!(
        (&restored["settingsKept"], &restored["view"]["ratedGames"]),
        (&json!(1), &json!(1))
    );
}

#[test]
fn a_file_that_is_cut_short_says_all_that_it_lacks() {
    let player = Player::new(1);
    ["a1 d1", "b2 b4", "g1 g4"].into_iter().for_each(|turns| player.finish_a_game(turns));
    player.keep_file("1. d6 * 1. f4 *");
    let export = player.export();
    let lost_before = |export: &str, cut: &str| {
        let other = Player::new(2);
        let refused = other.try_restore(&export[..export.find(cut).unwrap()]);
        assert_eq!(refused, Err(BackupFault::Damaged.into()));
        let lost = other.call("restore_offered", json!({}))["lost"].take();
        json!(["games", "notebook", "progress", "hasUnknownRest"].map(|key| &lost[key]))
    };
    assert_eq!(lost_before(&export, "b2 b4"), json!([2, 2, false, false]));
    assert_eq!(lost_before(&export, "\"progress"), json!([4, 2, true, false]));
    let without_counts = export.replace("\"counts\"", "\"other\"");
    assert_eq!(lost_before(&without_counts, "b2 b4"), json!([1, 0, false, true]));
}

#[test]
fn an_export_that_is_opened_as_a_game_is_offered_as_a_restore() {
    let (export, player) = (Player::two_people(1, "a1 d1").export(), Player::new(2));
    player.host.file.replace(format!("\u{FEFF}{export}"));
    let refused = player.attempt("open_file", json!({"title": "Open"}));
    assert_eq!(refused, Err(Refusal::IsBackup { is_on_offer: true }));
    assert_eq!(player.turns(), "");
    player.call("restore_offered", json!({}));
    assert_eq!(player.turns(), "a1 d1");
}
