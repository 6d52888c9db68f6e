use serde_json::{Value, json};

use crate::player::Player;

/// White wins at once by flying e5 to g7.
const WON: &str = "WW./.../..W/B...../.../.B./..B w 0 0";
/// Neither side can force a win.
const LEVEL: &str = "W../.../..W/B...W./.../.B./..B w 0 0";

fn against_easy(text: &str) -> Player {
    let player = Player::new(1);
    player.play_on_from(text, Some("easy"));
    player
}

fn before(player: &Player, from: &str, to: &str) -> Value {
    player.call("coach_before", player.now(json!({"from": from, "to": to})))
}

#[test]
fn a_third_repetition_in_a_won_game_is_warned_of_before_it_counts() {
    let turns = "e5-c3 g1-d1 c3-e4 d1-g1 e4-c3 g1-d1 c3-e4 d1-g1";
    let player = against_easy(&format!("[FEN \"{WON} 0\"]\n{turns}"));
    assert_eq!(player.game()["drawingMoves"], json!([{"from": "e4", "to": "c3", "removes": []}]));
    let ends = json!({"winner": null, "reason": "repetition"});
    let warning = json!({"was": "win", "exact": true, "falls": true, "why": null, "reply": null, "threats": [], "ends": ends});
    assert_eq!(before(&player, "e4", "c3"), warning);
    assert_eq!((player.turns().as_str(), &player.game()["counted"]), (turns, &Value::Null));

    player.play("e4-c3");
    assert_eq!(player.press("coach"), warning);
}

#[test]
fn the_last_quiet_turn_is_warned_of_only_if_a_win_was_there() {
    let player = against_easy(&format!("{WON} 49"));
    assert_eq!(before(&player, "e5", "c3")["ends"]["reason"], "quiet-moves");
    assert_eq!(before(&player, "e5", "g7"), Value::Null);
    assert_eq!(before(&against_easy(&format!("{LEVEL} 49")), "e5", "c3"), Value::Null);
}

#[test]
fn a_turn_that_lets_the_computer_draw_at_once_is_warned_of() {
    let player = against_easy("WW./.W./..W/B...W./.../.B./..B w 0 0 48");
    assert_eq!(player.game()["drawingMoves"], json!([]));
    player.play("f4-f6");
    let warning = player.press("coach");
    assert_eq!(warning["ends"], json!({"winner": null, "reason": "quiet-moves"}));
    assert!(warning["reply"]["to"].is_string());
}

#[test]
fn a_turn_that_loses_is_not_called_a_draw_because_the_computer_could_take_one() {
    let player = against_easy(&format!("{WON} 48"));
    player.play("a7-c4");
    let warning = player.press("coach");
    assert_eq!(json!([warning["was"], warning["ends"]]), json!(["win", null]));
}

#[test]
fn even_in_a_lost_game_a_turn_that_loses_at_once_is_warned_of() {
    let player = against_easy("BB./B../B../W....B/W.B/B.B/.W. w 0 0 0");
    player.play("c3-c4");
    let warning = player.press("coach");
    assert_eq!(warning["ends"], json!({"winner": "black", "reason": "two-men"}));
    assert_eq!(json!([warning["was"], warning["reply"]["to"]]), json!(["loss", "g7"]));
}

#[test]
fn the_coach_is_silent_on_a_win_and_refuses_an_illegal_move() {
    let player = against_easy(&format!("{WON} 0"));
    let illegal = player.attempt("coach_before", player.now(json!({"from": "e5", "to": "a4"})));
    assert_eq!(json!(illegal.unwrap_err())["cause"], "point-taken");
    player.play("e5-g7xa4");
    assert_eq!(player.press("coach"), Value::Null);
}

#[test]
fn the_coach_gives_the_reviews_reasons_before_and_after_the_game_is_lost() {
    let player = Player::two_people(1, "b4 f4 a7 d2 d7");
    let first = player.press("coach");
    assert_eq!(json!([first["reply"]["text"], first["reply"]["line"]]), json!(["g7", []]));
    let threats = first["threats"].as_array().unwrap().iter();
    let threats: Vec<_> = threats.map(|it| [&it["cause"], &it["first"]["to"]]).collect();
    assert_eq!(threats, [["double-threat", "g4"], ["double-threat", "f2"]]);
    player.play("g7 b6 b2 d6");
    let second = player.press("coach");
    assert_eq!(second["why"]["cause"], "open-mill");
    assert_eq!(json!([second["was"], second["falls"]]), json!(["loss", false]));

    player.press("resign");
    player.press("turning_point");
    player.study(json!({"kind": "open-current-game"}));
    let review = player.call("review", json!({}));
    let why = |index: usize| {
        let mut mistakes = review["mistakes"].as_array().unwrap().iter();
        &mistakes.find(|mistake| mistake["index"] == index).unwrap()["why"]
    };
    assert_eq!([&first["why"], &second["why"]], [why(4), why(8)]);
}

#[test]
fn a_loss_that_the_quiet_limit_will_prevent_is_not_warned_of() {
    let falls = [0, 47].map(|quiet| {
        let player = against_easy(&format!("W../..W/..B/....../W../.B./..B w 0 0 {quiet}"));
        player.play("c3-c4");
        player.press("coach")["falls"].take()
    });
    assert_eq!(falls, [json!(true), Value::Null]);
}

#[test]
fn a_hint_does_not_promise_a_win_that_the_quiet_limit_will_prevent() {
    let player = against_easy("WWW/.../W.W/....../B.B/.../B.B w 0 0 49");
    assert_ne!(player.press("hint")["merit"]["kind"], "keeps-win");
}
