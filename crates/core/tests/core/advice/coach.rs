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
    assert_eq!(player.game()["drawingMoves"], json!([{"from": "e4", "to": "c3", "removes": null}]));
    let ends = json!({"winner": null, "reason": "repetition"});
    let warning = json!({"was": "win", "exact": true, "reply": null, "ends": ends});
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
