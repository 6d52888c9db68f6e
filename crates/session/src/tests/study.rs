use merels_core::Refusal;
use serde_json::{Value, json};

use super::player::Player;

fn play_on(player: &Player, colour: &str) -> Result<(), Refusal> {
    let setup =
        json!({"rules": player.game()["setup"]["rules"], "level": "easy", "colour": colour});
    player.attempt("play_on", json!({"setup": setup, "keep": false})).map(drop)
}

#[test]
fn a_hint_has_a_true_reason_and_is_remembered() {
    let mut player = Player::two_people("b6 g4 b4");
    let hint = player.press("hint");
    assert_eq!(
        (&hint["text"], &hint["merit"]),
        (&json!("b2"), &json!({"kind": "blocks", "mill": "b2-b4-b6"}))
    );
    player.play("d6 b2");
    assert_eq!(player.press("hint")["to"], "b2");
    player.reopen();
    assert_eq!(player.game()["stakes"]["hintsAreOff"], false);
}

#[test]
fn the_coach_objects_to_a_turn_that_loses_value() {
    let player = Player::two_people("b6 g4 b4 b2");
    assert!(player.press("coach").is_null());
    player.play("d6");
    let warning = player.press("coach");
    assert_eq!(
        json!([warning["was"], warning["exact"], warning["reply"]["text"]]),
        json!(["draw", true, "f6"])
    );
}

#[test]
fn a_review_marks_the_phase_and_the_better_line_can_be_played() {
    let mut player = Player::with_a_loss();
    player.study(json!({"kind": "open-past-game", "id": "lost"}));
    let review = player.finish_review();
    assert_eq!(review["decided_at"], 4);
    let board = player.study(json!({"kind": "show-better", "index": 4}));
    assert_eq!(
        (&board["study"]["fork"], &board["game"]["turns"][4]),
        (&json!(4), &review["turns"][4]["error"]["better"][0])
    );
    player.study(json!({"kind": "go-to", "turns": 4}));
    let board = player.study_turn("d6");
    assert_eq!((&board["study"]["fork"], &board["game"]["redo"]), (&Value::Null, &json!(["f6"])));
    player.reopen();
    assert_eq!(player.count(json!({}))["byDecidingPhase"]["placing"]["losses"], 1);
}

#[test]
fn play_goes_on_from_any_turn_and_survives_reopening() {
    let mut player = Player::with_a_loss();
    player.study(json!({"kind": "open-past-game", "id": "lost"}));
    player.study(json!({"kind": "go-to", "turns": 3}));
    play_on(&player, "white").unwrap();
    player.reply();
    player.reopen();
    assert_eq!(player.try_press("undo").err(), Some(Refusal::NothingToUndo));
    player.place_anywhere();
    player.press("undo");
    assert_eq!(
        (player.game()["turns"].as_array().unwrap().len(), &player.game()["stakes"]["counting"]),
        (4, &json!("helped"))
    );
}

#[test]
fn a_set_up_position_has_values_and_can_be_played_kept_and_exported() {
    let mut player = Player::new();
    let set_up = |position| json!({"kind": "open-position", "rules": player.game()["setup"]["rules"], "position": position});
    let refused = player.try_study(set_up("WW./.../.../....../.../.../BBB b 0 0 0"));
    assert_eq!(
        json!(refused.unwrap_err()),
        json!({"kind": "position", "cause": {"kind": "too-few-men", "detail": "white"}})
    );
    let position = "BB./.../..B/W...../.../.W./..W b 0 0 7";
    player.study(set_up(position));
    let values = player.press("turn_values");
    let value_of = |text| {
        values.as_array().unwrap().iter().find(|found| found["turn"]["text"] == text).unwrap()["value"].clone()
    };
    assert_eq!((value_of("e5-g7xa4"), values.as_array().unwrap().len()), (json!("win"), 56));
    play_on(&player, "black").unwrap();
    player.reopen();
    player.play("e5-g7xa4");
    let exported = player.export("game");
    assert!(exported.contains(position) && exported.ends_with("1... e5-g7xa4 0-1\n"), "{exported}");
    player.study(json!({"kind": "open-past-game", "id": player.listed(json!({}))[0]["id"]}));
    assert_eq!(player.export("studied-game"), exported);
    assert!(play_on(&player, "black").is_err());
}

#[test]
fn a_file_of_games_opens_one_at_a_time_and_a_bad_one_changes_nothing() {
    let player = Player::new();
    let board = player.pick_file("open_file", b"[White \"<b>\"]\n1. d6 *\n\n1. a1 d1 *").unwrap();
    assert_eq!(
        (&board["study"]["number"], &board["study"]["white"]),
        (&json!([0, 2]), &json!("<b>"))
    );
    assert!(matches!(player.pick_file("open_file", b"1. d6 d6"), Err(Refusal::Record(_))));
    assert_eq!(
        player.study(json!({"kind": "open-number", "index": 1}))["game"]["turns"],
        json!(["a1", "d1"])
    );
}
