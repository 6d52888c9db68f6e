use std::sync::atomic::Ordering;

use merels_core::{Host, Refusal, Request};
use serde_json::{Value, json};

use crate::player::{Player, keeping, setup};

fn computer_to_move() -> Player {
    let player = Player::new(1);
    player.play("d6");
    player
}

fn reply_arguments(player: &Player) -> Value {
    player.now(json!({"pauseMs": 60_000}))
}

#[test]
fn a_dropped_reply_leaves_the_computer_to_move() {
    let player = computer_to_move();
    let job = player.job("ai_reply", reply_arguments(&player));
    assert_eq!(job.pause_ms, 3_000);
    drop(job);
    assert_eq!(player.game()["awaiting"], "computer");
    player.call("ai_reply", reply_arguments(&player));
    assert_eq!(player.game()["turns"].as_array().unwrap().len(), 2);
}

#[test]
fn a_reply_is_refused_once_the_game_has_changed() {
    for (command, arguments) in [
        ("undo", json!({})),
        ("resign", json!({})),
        ("new_game", setup(None)),
        ("new_game", keeping(setup(None))),
    ] {
        let player = computer_to_move();
        let job = player.job("ai_reply", reply_arguments(&player));
        let game = player.call(command, player.now(arguments))["game"].take();
        assert_eq!(job.ticket.check(&player.host.core()), Err(Refusal::Stale));
        assert_eq!(player.run(job), Err(Refusal::Stale));
        assert_eq!(player.game(), game);
    }
}

#[test]
fn of_two_replies_to_one_turn_only_the_first_is_played() {
    let player = computer_to_move();
    let [first, second] = [(); 2].map(|()| player.job("ai_reply", reply_arguments(&player)));
    player.run(first).unwrap();
    assert_eq!(player.run(second), Err(Refusal::Stale));
}

#[test]
fn an_undo_that_crosses_the_reply_takes_back_both_turns() {
    let player = computer_to_move();
    let seen = reply_arguments(&player);
    player.call("ai_reply", seen.clone());
    assert_eq!(player.call("undo", seen)["game"]["turns"], json!([]));
}

#[test]
fn suspending_stops_the_reply_and_keeps_the_computers_turn() {
    let player = computer_to_move();
    let job = player.job("ai_reply", reply_arguments(&player));
    player.call("suspend", json!({}));
    assert_eq!(player.run(job), Err(Refusal::Stopped));
    assert_eq!(player.game()["awaiting"], "computer");
}

#[test]
fn a_question_stops_a_reply_that_is_being_thought_of_or_has_yet_to_arrive() {
    let player = computer_to_move();
    let late = reply_arguments(&player);
    let job = player.job("ai_reply", late.clone());
    player.call("hold_game", json!({}));
    assert_eq!(player.run(job), Err(Refusal::Stale));
    assert_eq!(player.attempt("ai_reply", late), Err(Refusal::Stale));
    assert_eq!(player.turns(), "d6");
}

#[test]
fn a_newer_hint_replaces_an_older_and_only_one_that_is_given_counts_as_help() {
    let player = Player::new(1);
    let [older, newer] = [(); 2].map(|()| player.job("hint", player.now(json!({}))));
    assert_eq!(player.run(older), Err(Refusal::Stopped));
    assert_eq!(player.counting(), "rated");
    let hint = player.run(newer).unwrap();
    assert_eq!(player.counting(), "helped");
    player.play(hint["to"].as_str().unwrap());
}

#[test]
fn values_are_wanted_for_a_position_and_a_review_for_a_game() {
    let player = Player::new(1);
    player.study(json!({"kind": "open-text", "text": "1. d6 f4 2. d2 b4"}));
    let values = player.job("turn_values", json!({}));
    let [first, overlapping, late] = [(); 3].map(|()| player.job("review", json!({})));
    player.study(json!({"kind": "go-to", "turns": 1}));
    assert_eq!(values.ticket.check(&player.host.core()), Err(Refusal::Stale));

    player.run(first).unwrap();
    let review = player.call("review", json!({}));
    assert_eq!(review["turns"].as_array().unwrap().len(), 1);
    assert_eq!(player.run(overlapping).unwrap()["turns"], review["turns"]);

    player.study(json!({"kind": "open-text", "text": "1. a1"}));
    assert_eq!(player.run(late), Err(Refusal::Stale));
}

#[test]
fn a_turn_in_an_exercise_shows_only_with_its_ruling() {
    let player = Player::new(1);
    let opened = player.study(json!({"kind": "open-lesson", "lesson": "block"}));
    assert_eq!(opened["game"]["setup"]["level"], Value::Null);
    let answer = player.study(json!({"kind": "reveal"}))["exercise"]["answer"].take();
    let turn = json!({"action": {"kind": "move", "from": answer["from"], "to": answer["to"]}});
    drop(player.job("study_board", turn.clone()));
    let [first, double_tap] = [(); 2].map(|()| player.job("study_board", turn.clone()));
    assert_eq!(player.run(first).unwrap()["game"]["turns"], json!([answer["text"]]));
    assert_eq!(player.run(double_tap), Err(Refusal::Stale));
}

#[test]
fn play_goes_on_while_the_past_games_are_being_read() {
    let player = Player::new(1);
    let reading = player.host.archive();
    player.finish_a_game("d6");
    player.finish_a_game("d2");
    drop(reading);
    assert_eq!(player.past_turns(), ["d6", "d2"]);
}

#[test]
fn launching_and_moving_read_no_past_games() {
    let mut player = Player::new(1);
    player.finish_a_game("d6");
    player.start();
    player.memory.was_listed.store(false, Ordering::Relaxed);
    player.reopen();
    player.play("a1 d1");
    assert!(!player.memory.was_listed.load(Ordering::Relaxed));
}

#[test]
fn a_request_that_cannot_be_read_names_the_cause() {
    let cause = |command, arguments| Request::parse(command, &arguments).unwrap_err().to_string();
    assert!(cause("fly", json!({})).ends_with("no such command: fly"));
    assert!(cause("ai_reply", json!({"revision": 1})).contains("pauseMs: invalid type: null"));
    assert!(cause("delete_game", json!({})).contains("id: invalid type: null"));
    assert!(cause("undo", json!("text")).contains("revision"));
}
