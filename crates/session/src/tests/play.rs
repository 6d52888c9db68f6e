use merels_core::Refusal;
use merels_rules::IllegalTurn;
use serde_json::json;

use super::player::{Player, ending};

#[test]
fn a_first_launch_is_white_against_easy() {
    let game = Player::new().game();
    assert_eq!((&game["player"], &game["setup"]["level"]), (&json!("white"), &json!("easy")));
    assert_eq!((&game["awaiting"], &game["underWay"]), (&json!("place"), &json!(false)));
    assert_eq!(game["legal"]["placements"].as_array().unwrap().len(), 24);
}

#[test]
fn a_mill_waits_for_a_removal_of_exactly_the_exposed_men() {
    let player = Player::two_people("a1 b6 d1 d6 a7 f6xa7 e3 c5 g1");
    let game = player.game();
    assert_eq!(game["legal"], json!({"placements": [], "moves": {}, "removals": ["c5"]}));
    assert_eq!(game["lastTurn"]["mills"], json!([["g1", "d1", "a1"]]));
    assert_eq!(game["white"], json!({"inHand": 4, "lost": 1, "phase": "placing"}));
    assert_eq!(game["men"].as_object().unwrap().values().filter(|&man| man == "white").count(), 4);

    assert_eq!(player.remove_man("d6").unwrap_err(), IllegalTurn::ManInMill.into());
    assert_eq!(player.remove_man("d4").unwrap_err(), Refusal::NoSuchPoint);
    assert_eq!(
        player.attempt_now("apply_move", json!({"to": "g7"})).unwrap_err(),
        IllegalTurn::RemovalNeeded.into()
    );
    assert_eq!(player.game(), game);

    player.remove_man("c5").unwrap();
    assert_eq!(player.game()["turns"][8], "g1xc5");
    assert_eq!(player.game()["lastTurn"]["removes"][0], "c5");
}

#[test]
fn a_double_tap_plays_once() {
    let player = Player::two_people("");
    let revision = player.view()["revision"].take();
    let tap = |to| player.attempt("apply_move", json!({"revision": revision, "to": to}));
    tap("a1").unwrap();
    assert_eq!(tap("d1").unwrap_err(), Refusal::Stale);
    assert_eq!(player.game()["turns"], json!(["a1"]));
}

#[test]
fn redo_replays_what_undo_took_back_until_another_move_is_made() {
    let player = Player::two_people("a1 d6 d1 d2 g1");
    let before = player.game();
    for _ in 0..5 {
        player.press("undo");
    }
    assert_eq!(player.try_press("undo").unwrap_err(), Refusal::NothingToUndo);
    for _ in 0..5 {
        player.press("redo");
    }
    assert_eq!(
        (&player.game()["men"], &player.game()["legal"]),
        (&before["men"], &before["legal"])
    );

    player.press("undo");
    player.play("g7");
    assert_eq!(player.try_press("redo").unwrap_err(), Refusal::NothingToRedo);
}

#[test]
fn the_countdown_starts_ten_turns_before_the_quiet_limit() {
    let turns = ending("quiet-moves");
    let (early, last) = turns.split_at(turns.len() - 11);
    let player = Player::two_people(&early.join(" "));
    assert_eq!(player.game()["quietTurnsLeft"], json!(null));
    for (turn, left) in last.iter().zip((1..=10).rev()) {
        player.play(turn);
        assert_eq!(player.game()["quietTurnsLeft"], left);
    }
}

#[test]
fn only_two_people_agree_a_draw() {
    let alone = Player::new();
    assert_eq!(alone.try_press("agree_draw").unwrap_err(), Refusal::NoDrawWithComputer);
    let pair = Player::two_people("a1");
    pair.press("agree_draw");
    assert_eq!(pair.game()["outcome"], json!({"winner": null, "reason": "agreement"}));
    assert_eq!(pair.try_press("resign").unwrap_err(), IllegalTurn::GameOver.into());
}

#[test]
fn colours_alternate_across_restarts() {
    let mut player = Player::new();
    for side in ["white", "black", "white"] {
        player.start("nine", Some("easy"), "alternating");
        assert_eq!(player.game()["player"], side);
        player.reopen();
    }
}
