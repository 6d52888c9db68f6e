//! A rematch of a game that began from a chosen position.

use serde_json::{Value, json};

use crate::player::{Player, setup};

const POSITION: &str = "B../.W./B../.B...W/.B./W.B/W.B w 0 0 7";

fn without_id(mut game: Value) -> Value {
    game["id"].take();
    game
}

#[test]
fn it_begins_where_that_game_began_and_is_no_choice_for_new_game() {
    for (start, turn) in [(POSITION, "d6-d5"), ("1. d6 f4 2. d2 b4", "a1")] {
        for level in [Some("easy"), None] {
            let mut player = Player::new(1);
            player.call("new_game", setup(Some("master")));
            player.play_on_from(start, level);
            let first = player.view();
            player.play(turn);
            player.press("resign");
            player.reopen();
            let second = player.press("rematch");
            assert_ne!(second["game"]["id"], first["game"]["id"]);
            assert_eq!(without_id(second["game"].clone()), without_id(first["game"].clone()));
            assert_eq!(second["lastChoice"]["level"], "master");
        }
    }
}

#[test]
fn two_people_change_colours_and_get_fresh_clocks() {
    let player = Player::new(1);
    player.study(json!({"kind": "open-text", "text": "1. d6"}));
    let mut timed = setup(None);
    timed["setup"]["clock"] = json!({"seconds": 10, "increment": 2});
    player.call("play_on", timed);
    player.call("set_names", player.now(json!({"names": {"white": "Lions", "black": "Owls"}})));
    player.play("f4");
    assert_eq!(
        player.game()["clocks"],
        json!({"white": 10_000, "black": 12_000, "running": "white"})
    );
    player.press("resign");
    let game = player.press("rematch")["game"].take();
    assert_eq!(game["names"], json!({"white": "Owls", "black": "Lions"}));
    assert_eq!(game["clocks"], json!({"white": 10_000, "black": 10_000, "running": null}));
    assert_eq!(player.turns(), "d6");
}
