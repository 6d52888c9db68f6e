//! Which levels are beaten, and where a game leads.

use serde_json::{Value, json};

use crate::player::{Player, setup};

fn beaten(player: &Player) -> Value {
    player.call("ratings", json!({}))[0]["beaten"].take()
}

fn win(id: &str, changes: Value) -> Value {
    let mut game = json!({
        "id": id, "endedAt": 1, "level": "easy", "player": "white", "usedUndo": false,
        "rules": setup(None)["setup"]["rules"], "turns": "a1 g7",
        "outcome": {"winner": "white", "reason": "resignation"},
    });
    game.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    game
}

/// Plays the shown game out by the hints, against a computer that is too weak to hold it.
fn win_by_hints(player: &Player) -> Value {
    while player.game()["outcome"].is_null() {
        match player.attempt("hint", player.now(json!({}))) {
            Ok(hint) => player.play(hint["text"].as_str().unwrap()),
            Err(_) => drop(player.call("ai_reply", player.now(json!({"pauseMs": 0})))),
        }
    }
    assert_eq!(player.game()["outcome"]["winner"], "white");
    player.view()
}

#[test]
fn a_whole_game_that_was_won_ticks_its_level_for_as_long_as_it_is_kept() {
    let player = Player::new(1);
    player.add_past_games(vec![
        win("named", json!({"level": "medium"})),
        win("numbered", json!({"rating": 250})),
        win("again", json!({"rating": 250, "usedHelp": true})),
        win("undone", json!({"usedUndo": true})),
        win("lost", json!({"level": "hard", "player": "black"})),
        win("given", json!({"level": "master", "usedHelp": true, "hadGivenTurns": true})),
        win("twelve", json!({"level": "hard", "rules": {"variant": "twelve", "flying": true, "quietLimit": "fifty"}})),
    ]);
    player.call("reset_statistics", json!({}));
    assert_eq!(beaten(&player), json!({"alone": [1, 11], "withHelp": [2]}));
    player.call("delete_game", json!({"id": "numbered"}));
    assert_eq!(beaten(&player), json!({"alone": [11], "withHelp": [1, 2]}));
}

#[test]
fn a_win_leads_to_the_next_level_which_becomes_the_last_choice() {
    let mut player = Player::new(1);
    assert_eq!(player.view()["climb"], Value::Null);
    let next = win_by_hints(&player)["climb"]["next"].take();
    assert_eq!(beaten(&player), json!({"alone": [], "withHelp": [1]}));
    player.reopen();
    assert_eq!(player.view()["lastChoice"]["setup"], next["setup"]);
    let game =
        player.call("new_game", json!({"setup": next["setup"], "keep": false}))["game"].take();
    assert_eq!(
        json!([next["number"], game["levelNumber"], game["against"]]),
        json!([2, 2, "easy"])
    );
    let view = player.call("leave_game", json!({"id": game["id"]}));
    assert_eq!(view["lastChoice"]["setup"], next["setup"]);
}

#[test]
fn a_win_from_a_chosen_position_is_no_step_on_the_ladder() {
    let player = Player::new(1);
    player.play_on_from("b6 a7 d6 g1 f6xa7 c3 b4 e5 b2xg1 a1", Some("easy"));
    assert_eq!(win_by_hints(&player)["climb"], Value::Null);
    let other = Player::new(2);
    other.restore(&player.export());
    assert_eq!(beaten(&other), json!({"alone": [], "withHelp": []}));
}
