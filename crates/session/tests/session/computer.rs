use std::time::Duration;

use merels_session::Refusal;
use serde_json::json;

use crate::Player;

#[test]
fn taps_change_nothing_on_the_computers_turn() {
    let player = Player::new();
    player.play("a1");
    assert_eq!(player.apply_move(1, None, "d1").unwrap_err(), Refusal::ComputersTurn);
    assert_eq!(player.game()["legal"]["placements"], json!([]));
    player.reply();
    assert_eq!(player.ai_reply(2, Duration::ZERO).unwrap_err(), Refusal::PlayersTurn);
}

#[test]
fn undo_and_redo_go_to_the_persons_own_turn() {
    let player = Player::new();
    player.start("nine", Some("medium"), "black");
    player.reply();
    assert_eq!(player.game()["canUndo"], false);
    player.place_anywhere();
    player.reply();
    let turns = player.game()["turns"].clone();

    player.undo(player.revision()).unwrap();
    assert_eq!(player.game()["turns"], json!([turns[0]]));
    player.redo(player.revision()).unwrap();
    assert_eq!(player.game()["turns"], turns);
}

#[test]
fn undo_or_a_new_game_leaves_no_stray_move_whichever_thread_is_first() {
    let interruptions: [fn(&Player); 2] = [
        |player| drop(player.undo(2).unwrap()),
        |player| player.start("six", Some("hard"), "white"),
    ];
    for interrupt in interruptions {
        for pause in [Duration::ZERO, Duration::MAX] {
            let player = Player::new();
            player.start("nine", Some("hard"), "white");
            player.play("a1");
            std::thread::scope(|scope| {
                scope.spawn(|| player.ai_reply(2, pause));
                interrupt(&player);
            });
            assert_eq!(player.game()["turns"], json!([]));
        }
    }
}
