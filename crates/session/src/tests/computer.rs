use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use merels_core::{Refusal, Request, Step};
use serde_json::json;

use super::player::{Picks, Player};

#[test]
fn taps_change_nothing_on_the_computers_turn() {
    let player = Player::new();
    player.play("a1");
    assert_eq!(
        player.attempt_now("apply_move", json!({"to": "d1"})).unwrap_err(),
        Refusal::ComputersTurn
    );
    assert_eq!(player.game()["legal"]["placements"], json!([]));
    player.reply();
    assert_eq!(player.try_reply().unwrap_err(), Refusal::PlayersTurn);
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

    player.press("undo");
    assert_eq!(player.game()["turns"], json!([turns[0]]));
    player.press("redo");
    assert_eq!(player.game()["turns"], turns);
}

#[test]
fn undo_or_a_new_game_leaves_no_stray_move_whichever_thread_is_first() {
    let interruptions: [fn(&Player); 2] = [
        |player| drop(player.call("undo", json!({"revision": 2}))),
        |player| player.start("six", Some("hard"), "white"),
    ];
    for interrupt in interruptions {
        for pause in [0, u64::MAX] {
            let player = Player::new();
            player.start("nine", Some("hard"), "white");
            player.play("a1");
            std::thread::scope(|scope| {
                scope
                    .spawn(|| player.attempt("ai_reply", json!({"revision": 2, "pauseMs": pause})));
                interrupt(&player);
            });
            assert_eq!(player.game()["turns"], json!([]));
        }
    }
}

#[test]
fn a_command_that_outdates_a_running_job_stops_its_search_and_ends_its_pause() {
    for (command, refusal) in [("undo", Refusal::Stale), ("suspend", Refusal::Stopped)] {
        let player = Player::new();
        player.play("a1");
        let host = &player.session.host;
        let reply = Request::AiReply { revision: 1, pause_ms: 0 }.handle(host, &Picks::default());
        let Ok(Step::Think(job)) = reply else { panic!("no job") };
        let running = host.jobs.begin(job.ticket.clone());
        player.view();
        assert!(!running.stop.load(Ordering::Relaxed));

        std::thread::scope(|scope| {
            scope.spawn(|| player.press(command));
            running.wait_until(Instant::now() + Duration::from_secs(3_600));
        });
        assert!(running.stop.load(Ordering::Relaxed));
        assert_eq!(running.called_off.get(), Some(&refusal));
    }
}
