//! Draws that the player offers, and the computer's resignation.

use merels_core::Refusal;
use serde_json::{Value, json};

use crate::player::{Player, setup};

/// Black, to move, is four men behind.
const HOPELESS: &str = "WWW/W../B../W...W./B.B/.W./W.B b 0 0 0";
/// Three men each, and no mill in sight.
const LEVEL: &str = "W../.../..W/B...W./.../.B./..B w 0 0 0";

fn against(level: &str, position: &str) -> Player {
    let player = Player::new(1);
    player.play_on_from(position, Some(level));
    player
}

fn kind_of(refused: Result<Value, Refusal>) -> Value {
    json!(refused.unwrap_err())["kind"].take()
}

fn attempt(player: &Player, command: &str) -> Result<Value, Refusal> {
    player.attempt(command, player.now(json!({})))
}

fn reply(player: &Player) -> Value {
    player.call("ai_reply", player.now(json!({"pauseMs": 0})))["game"].take()
}

#[test]
fn a_draw_is_taken_in_a_level_or_a_lost_game_at_any_level() {
    let lost = HOPELESS.replace(" b ", " w ");
    for (level, position) in [("easy", LEVEL), ("master", LEVEL), ("hard", &lost)] {
        let player = against(level, position);
        let agreed = json!({"winner": null, "reason": "agreement"});
        assert_eq!(player.press("offer_draw")["game"]["outcome"], agreed);
        assert_eq!(player.past_games()[0]["outcome"], agreed);
    }
}

#[test]
fn a_draw_is_declined_while_the_computer_is_winning() {
    let player = against("easy", "BBB/B../W../B...B./W.W/.B./B.W w 0 0 0");
    let before = player.view();
    assert_eq!(kind_of(attempt(&player, "offer_draw")), "draw-declined");
    assert_eq!(player.view(), before);
}

#[test]
fn with_a_man_more_the_computer_plays_on_for_a_while() {
    let after_quiet_turns = |count| format!("W../..B/..W/B...W./.../.B./..B w 0 0 {count}");
    let early = against("easy", &after_quiet_turns(4));
    assert_eq!(kind_of(attempt(&early, "offer_draw")), "draw-declined");
    let late = against("easy", &after_quiet_turns(20));
    assert_eq!(late.press("offer_draw")["game"]["outcome"]["reason"], "agreement");
}

#[test]
fn a_draw_cannot_be_offered_too_early_out_of_turn_or_to_a_person() {
    let player = Player::new(1);
    player.call("new_game", setup(Some("master")));
    assert_eq!(kind_of(attempt(&player, "offer_draw")), "draw-too-early");
    player.play("d6");
    assert_eq!(kind_of(attempt(&player, "offer_draw")), "computers-turn");
    player.start();
    assert_eq!(kind_of(attempt(&player, "offer_draw")), "no-computer");
}

#[test]
fn whites_win_at_the_start_of_twelve_earns_no_draw() {
    let (player, mut twelve) = (Player::new(1), setup(Some("master")));
    twelve["setup"]["rules"]["variant"] = json!("twelve");
    player.call("new_game", twelve);
    assert_eq!(kind_of(attempt(&player, "offer_draw")), "draw-too-early");
    player.play("a7");
    reply(&player);
    assert_eq!(kind_of(attempt(&player, "offer_draw")), "draw-too-early");
}

#[test]
fn a_move_withdraws_an_offer_that_is_being_weighed() {
    let player = against("easy", LEVEL);
    let job = player.job("offer_draw", player.now(json!({})));
    player.play("e5-c3");
    assert!(player.run(job).is_err());
    assert_eq!(player.game()["outcome"], Value::Null);
}

#[test]
fn the_computer_offers_to_resign_a_hopeless_game_and_the_offer_outlasts_a_restart() {
    let mut player = against("medium", HOPELESS);
    assert_eq!(reply(&player)["resignation"], "offered");
    player.reopen();
    assert_eq!(player.game()["resignation"], "offered");
    let game = player.press("accept_resignation")["game"].take();
    let won = json!({"winner": "white", "reason": "resignation"});
    assert_eq!(json!([game["outcome"], game["resignation"]]), json!([won, null]));
    assert_eq!(player.past_games()[0]["outcome"], won);
}

#[test]
fn the_player_may_play_it_out_and_is_not_asked_again() {
    let mut player = against("medium", HOPELESS);
    reply(&player);
    assert_eq!(player.call("play_it_out", json!({}))["game"]["resignation"], "standing");
    player.reopen();
    player.play("f4-g4");
    assert_eq!(player.game()["resignation"], Value::Null);
    assert_eq!(reply(&player)["resignation"], "standing");
    assert_eq!(player.press("accept_resignation")["game"]["outcome"]["winner"], "white");
}

#[test]
fn a_move_declines_the_offer_and_an_undo_ends_it() {
    let player = against("medium", HOPELESS);
    reply(&player);
    player.play("f4-g4");
    assert_eq!(reply(&player)["resignation"], "standing");
    assert_eq!(player.press("undo")["game"]["resignation"], Value::Null);
    assert_eq!(kind_of(attempt(&player, "accept_resignation")), "no-offer");
}

#[test]
fn the_computer_does_not_resign_a_game_that_is_open() {
    let player = against("medium", &LEVEL.replace(" w ", " b "));
    assert_eq!(reply(&player)["resignation"], Value::Null);
    assert_eq!(kind_of(attempt(&player, "accept_resignation")), "no-offer");
}
