//! Once the storage works again, the next command makes up for everything.

use serde_json::{Value, json};

use crate::player::Player;

#[test]
fn a_move_saves_the_comment_that_a_full_disk_refused_and_ends_the_warning() {
    for full in ["drafts", "notebook-0001"] {
        let mut player = Player::two_people(1, "");
        player.analyse();
        *player.memory.full_for.lock().unwrap() = Some(full);
        player.comment("Plan");
        if full != "drafts" {
            player.search("");
        }
        assert_eq!(player.notices(), ["disk-full"]);
        *player.memory.full_for.lock().unwrap() = None;
        let view = player.call("apply_move", player.now(json!({"to": "d6"})));
        assert_eq!(view["notices"], json!([]));
        player.reopen();
        assert_eq!(player.notebook(), ["{Plan} *"]);
    }
}

#[test]
fn a_state_that_is_unreadable_at_launch_is_read_as_soon_as_it_can_be() {
    let mut player = Player::two_people(1, "a1 d1");
    *player.memory.unreadable.lock().unwrap() = Some("state");
    player.reopen();
    assert_eq!((player.turns(), player.notices()), (String::new(), vec![json!("unreadable")]));
    *player.memory.unreadable.lock().unwrap() = None;
    assert_eq!((player.turns(), player.notices()), ("a1 d1".into(), vec![]));
}

#[test]
fn what_was_done_while_the_state_was_unreadable_joins_it() {
    let mut player = Player::two_people(1, "a1 d1");
    player.call("set_settings", json!({"settings": {"theme": "dark", "coordinates": false}}));
    *player.memory.unreadable.lock().unwrap() = Some("state");
    player.reopen();
    player.call("set_settings", json!({"settings": {"theme": "light"}}));
    player.finish_a_game("g1 g4");
    player.start();
    player.play("d6");
    let tap = player.now(json!({"to": "f4"}));
    *player.memory.unreadable.lock().unwrap() = None;
    player.call("apply_move", tap);

    player.reopen();
    let in_play = player.call("games_in_play", json!({}));
    let turns: Vec<&Value> =
        in_play.as_array().unwrap().iter().map(|game| &game["turns"]).collect();
    assert_eq!(json!(turns), json!([["d6", "f4"], ["a1", "d1"]]));
    assert_eq!((player.past_turns(), player.games_counted()), (vec!["g1 g4".into()], 1));
    let settings = player.view()["settings"].take();
    assert_eq!((&settings["theme"], &settings["coordinates"]), (&json!("light"), &json!(false)));
}

#[test]
fn drafts_that_are_unreadable_for_a_while_lose_neither_old_notes_nor_new() {
    let mut player = Player::new(1);
    player.open_text("1. d6 *");
    player.comment("Before");
    *player.memory.unreadable.lock().unwrap() = Some("drafts");
    player.reopen();
    player.open_text("1. f4 *");
    assert_eq!(player.comment("Meanwhile")["trouble"]["kind"], "unreadable");
    *player.memory.unreadable.lock().unwrap() = None;
    player.play("d6");
    player.reopen();
    assert_eq!(player.notebook(), ["1. d6 {Before} *", "1. f4 {Meanwhile} *"]);
}
