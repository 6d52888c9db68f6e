//! When a device holds enough to be worth keeping safe.

use serde_json::json;

use crate::player::Player;

fn finish_games(player: &Player, count: usize) {
    (0..count).for_each(|_| player.finish_a_game("d6 f4"));
}

#[test]
fn the_offer_comes_with_the_third_game_and_returns_thirty_games_after_it_was_put_off() {
    let mut player = Player::new(1);
    player.finish_a_game("d6");
    finish_games(&player, 2);
    assert_eq!(player.call("put_off_keeping", json!({}))["keeping"], "too-early");
    finish_games(&player, 1);
    player.reopen();
    assert_eq!(player.view()["keeping"], "due");
    player.call("put_off_keeping", json!({}));
    player.reopen();
    finish_games(&player, 29);
    assert_eq!(player.view()["keeping"], "put-off");
    finish_games(&player, 1);
    assert_eq!(player.view()["keeping"], "due");
}

#[test]
fn each_entry_of_the_notebook_counts_once() {
    let mut player = Player::new(1);
    player.open_text("1. d6 f4 *");
    for comment in ["One", "Two", "Three"] {
        player.comment(comment);
    }
    player.reopen();
    assert_eq!(player.view()["keeping"], "too-early");
    player.keep_file("1. a1 * 1. g7 *");
    player.reopen();
    assert_eq!(player.view()["keeping"], "due");
}

#[test]
fn what_a_restore_brings_counts_once() {
    let (there, here) = (Player::new(1), Player::new(2));
    finish_games(&there, 2);
    for _ in 0..2 {
        here.restore(&there.export());
    }
    assert_eq!(here.view()["keeping"], "too-early");
    finish_games(&here, 1);
    assert_eq!(here.view()["keeping"], "due");
}
