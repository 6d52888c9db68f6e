use serde_json::{Value, json};

use crate::player::{Player, TODAY, setup};

fn win_against_easy(player: &Player) {
    player.play_on_from("WW./.../..W/B...../.../.B./..B w 0 0 0", Some("easy"));
    player.play("e5-g7xa4");
}

fn lose_against_easy(player: &Player) {
    player.play_on_from("d6 f4", Some("easy"));
    player.play("b4");
    player.call("ai_reply", player.now(json!({"pauseMs": 0})));
    player.press("resign");
}

fn standings(player: &Player) -> Vec<Value> {
    let statistics = player.call("statistics", json!({"filter": {"assisted": true}}));
    statistics["standings"].as_array().unwrap().clone()
}

#[test]
fn a_past_game_comes_with_its_last_position() {
    let player = Player::new(1);
    player.finish_a_game("a7 b6 d7 d6 g7xd6");
    let page = player.call("history", json!({"filter": {}, "skip": 0, "count": 5}));
    let men = json!({"a7": "white", "d7": "white", "g7": "white", "b6": "black"});
    assert_eq!(page["rows"][0]["men"], men);
}

#[test]
fn standings_follow_the_results_and_keep_both_ends_of_a_long_run() {
    let player = Player::new(1);
    lose_against_easy(&player);
    player.set_clock(TODAY + 5);
    win_against_easy(&player);
    let first = json!({"games": 1, "lead": -1, "endedAt": TODAY});
    assert_eq!(
        standings(&player),
        [first.clone(), json!({"games": 2, "lead": 0, "endedAt": TODAY + 5})]
    );

    for _ in 0..148 {
        win_against_easy(&player);
    }
    let all = standings(&player);
    assert_eq!((all.len(), &all[0], &all[119]["lead"]), (120, &first, &json!(148)));
}

#[test]
fn the_last_choice_outlasts_a_game_for_two_a_studied_position_and_a_launch() {
    let mut player = Player::new(1);
    assert_eq!(player.view()["lastChoice"]["level"], "easy");
    player.call("new_game", setup(Some("hard")));
    player.call("new_game", setup(None));
    player.play_on_from("d6 f4", Some("medium"));
    player.reopen();
    assert_eq!(
        player.view()["lastChoice"],
        json!({"setup": setup(None)["setup"], "level": "hard"})
    );
}

#[test]
fn a_hint_names_the_points_of_its_mill() {
    assert_eq!(Player::two_people(1, "b6 g4 b4").press("hint")["line"], json!(["b2", "b4", "b6"]));
}
