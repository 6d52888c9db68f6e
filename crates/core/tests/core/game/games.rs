use merels_core::{Refusal, Search};
use merels_engine::Strength;
use serde_json::{Value, json};

use crate::player::{Player, keeping, setup};

fn in_play(player: &Player) -> Vec<Value> {
    let games = player.call("games_in_play", json!({}));
    games.as_array().unwrap().iter().map(|game| game["turns"].clone()).collect()
}

#[test]
fn an_added_game_keeps_the_other_in_play_and_a_new_one_replaces_only_the_shown() {
    let mut player = Player::two_people(1, "a1 d1");
    let first = json!({"id": player.game()["id"]});
    player.call("new_game", keeping(setup(None)));
    player.play("g7");
    player.start();
    player.play("d6");
    player.reopen();
    assert_eq!(in_play(&player), [json!(["d6"]), json!(["a1", "d1"])]);
    assert_eq!(player.past_turns(), ["g7"]);

    player.press("resign");
    player.call("show_game", first);
    player.play("g1");
    assert_eq!(in_play(&player), [json!(["a1", "d1", "g1"])]);
    assert_eq!(player.past_turns(), ["g7", "d6"]);
    assert_eq!(player.attempt("show_game", json!({"id": "none"})), Err(Refusal::NotFound));
}

#[test]
fn a_game_is_dated_by_its_last_turn_and_not_by_being_shown() {
    let mut player = Player::new(1);
    player.set_clock(1000);
    player.start();
    assert_eq!(player.game()["playedAt"], 1000);
    player.set_clock(2000);
    player.play("d6");
    let first = json!({"id": player.game()["id"]});
    player.set_clock(3000);
    player.call("new_game", keeping(setup(None)));
    player.reopen();
    player.set_clock(4000);
    player.call("show_game", first);
    assert_eq!(player.game()["playedAt"], 2000);
}

#[test]
fn only_an_untouched_board_that_nobody_chose_is_blank() {
    let player = Player::new(1);
    let is_blank = || player.game()["isBlank"] == true;
    assert!(is_blank());
    player.play("d6");
    assert!(!is_blank());
    player.start();
    assert!(!is_blank());
    player.call("leave_game", json!({"id": player.game()["id"]}));
    assert!(is_blank());
}

#[test]
fn a_hundred_games_can_be_in_play() {
    let player = Player::new(1);
    for _ in 1..100 {
        player.call("new_game", keeping(setup(None)));
    }
    assert_eq!(player.attempt("new_game", keeping(setup(None))), Err(Refusal::TooManyGames));
    assert_eq!(in_play(&player).len(), 100);
}

#[test]
fn a_rating_sets_the_strength_and_is_kept_beside_its_level() {
    let mut player = Player::new(1);
    let mut rated = setup(Some("master"));
    rated["setup"]["rating"] = json!(1_700);
    player.call("new_game", rated);
    player.play("d6");
    player.reopen();
    let seat = json!({"kind": "computer", "level": "medium", "rating": 1_700});
    assert_eq!(player.game()["seats"]["black"], seat);
    let job = player.job("ai_reply", player.now(json!({"pauseMs": 0})));
    let rated = Strength::rated(1_700);
    assert!(matches!(job.search, Search::ComputersTurn { strength, .. } if strength == rated));
    player.press("resign");
    let kept = player.past_games().remove(0);
    assert_eq!((&kept["level"], &kept["rating"]), (&json!("medium"), &json!(1_700)));
}

#[test]
fn a_second_ending_is_kept_and_only_the_first_counts() {
    let mut player = Player::two_people(1, "a1 d1");
    player.press("resign");
    player.press("undo");
    player.play("g1 d2");
    player.press("agree_draw");
    player.start();
    player.reopen();
    assert_eq!(player.past_turns(), ["a1 d1", "a1 d1 g1 d2"]);
    let games = player.past_games();
    assert_eq!(games[1]["outcome"]["reason"], "agreement");
    assert_ne!(games[0]["id"], games[1]["id"]);
    let counted = player.call("statistics", json!({"filter": {"assisted": false}}));
    assert_eq!(counted["twoPeople"], json!({"wins": 0, "draws": 0, "losses": 1}));
    assert_eq!(player.games_counted(), 1);

    player.call("delete_game", json!({"id": games[0]["id"]}));
    assert_eq!(player.past_games(), games[1..]);
}

#[test]
fn turns_played_after_an_ending_are_kept_when_the_game_is_left() {
    let player = Player::two_people(1, "a1 d1");
    for _ in 0..3 {
        player.press("resign");
        player.press("undo");
    }
    player.play("g1");
    player.start();
    assert_eq!(player.past_turns(), ["a1 d1", "a1 d1 g1"]);
}

#[test]
fn a_past_game_opens_and_is_deleted_alone_or_with_all_the_others() {
    let player = Player::new(1);
    for turns in ["a1", "d1", "g1"] {
        player.finish_a_game(turns);
    }
    let id = player.past_games()[1]["id"].clone();
    let opened = player.study(json!({"kind": "open-past-game", "id": id}));
    assert_eq!(opened["game"]["turns"], json!(["d1"]));
    player.call("delete_game", json!({"id": id}));
    assert_eq!(player.past_turns(), ["a1", "g1"]);
    player.call("delete_all_games", json!({}));
    assert_eq!(player.past_games(), [] as [Value; 0]);
}
