//! Looking back at the game in play.

use serde_json::json;

use crate::player::Player;

const TURNS: [&str; 6] = ["a1", "a7", "d1", "d7", "g1xa7", "b6"];

#[test]
fn each_earlier_board_is_the_one_that_stood_then_with_nothing_to_do_on_it() {
    let (player, replay) = (Player::two_people(1, &TURNS.join(" ")), Player::two_people(2, ""));
    for (turns, next) in TURNS.iter().enumerate() {
        let (earlier, then) = (player.call("look_back", json!({"turns": turns})), replay.game());
        for field in ["men", "white", "black", "toMove", "lastTurn", "turns"] {
            assert_eq!(earlier[field], then[field], "{field} after {turns} turns");
        }
        assert_eq!(earlier["redo"], json!(TURNS[turns..]));
        assert_eq!(earlier["legal"], json!({"placements": [], "moves": {}, "removals": []}));
        replay.play(next);
    }
    assert_eq!(player.call("look_back", json!({"turns": 99}))["turns"], json!(TURNS));
}

#[test]
fn looking_back_changes_nothing_in_a_rated_game_or_an_open_mill() {
    let player = Player::against_easy(1, "a1 a7 d1 d7");
    player.play("g1");
    let before = player.view();
    assert_eq!(before["game"]["stakes"]["counting"], "rated");
    assert_eq!(player.call("look_back", json!({"turns": 4}))["men"].get("g1"), None);
    assert_eq!(player.view(), before);
}
