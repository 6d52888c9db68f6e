use merels_core::Refusal;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, YEAR, keeping, setup};

/// Two devices with the same game on the board.
fn shared_game(turns: &str) -> (Player, Player) {
    let (first, second) = (Player::two_people(1, turns), Player::new(2));
    assert_eq!(second.restore(&first.export()), 1);
    (first, second)
}

/// The turns and the id of each game on a device, in play or past.
fn named_games(player: &Player) -> Vec<(String, Value)> {
    let mut games: Vec<_> = player.past_turns().into_iter().zip(player.past_games()).collect();
    for game in player.call("games_in_play", json!({})).as_array().unwrap() {
        let turns: Vec<String> = serde_json::from_value(game["turns"].clone()).unwrap();
        games.push((turns.join(" "), game.clone()));
    }
    games.sort_by(|a, b| a.0.cmp(&b.0));
    games.into_iter().map(|(turns, mut game)| (turns, game["id"].take())).collect()
}

#[test]
fn the_longer_game_wins_whichever_way_it_travels() {
    let (mut first, second) = shared_game("a1 d1");
    let shorter = first.export();
    second.play("g1 d2");
    assert_eq!(first.restore(&second.export()), 1);
    assert_eq!(second.restore(&shorter), 0);
    first.reopen();
    for player in [&first, &second] {
        assert_eq!(named_games(player), [("a1 d1 g1 d2".into(), second.game()["id"].take())]);
    }
}

#[test]
fn a_game_finished_or_left_elsewhere_replaces_its_beginning_here() {
    for (ends, counted) in [(true, 1), (false, 0)] {
        let (first, second) = shared_game("a1 d1");
        second.play("g1");
        if ends {
            second.press("resign");
        }
        second.start();
        assert_eq!(first.restore(&second.export()), 1);
        assert_eq!((first.turns(), first.game()["outcome"].is_object()), ("a1 d1 g1".into(), ends));
        first.start();
        assert_eq!((first.past_turns(), first.games_counted()), (vec!["a1 d1 g1".into()], counted));
    }
}

#[test]
fn a_game_left_here_and_played_on_elsewhere_is_one_game() {
    let (first, second) = shared_game("a1 d1");
    first.start();
    second.play("g1");
    first.restore(&second.export());
    assert_eq!((first.turns(), first.past_turns()), ("a1 d1 g1".into(), vec![]));
}

#[test]
fn a_mill_that_awaits_its_removal_travels_too() {
    let (first, second) = shared_game("a1 a7 d1 d7");
    second.play("g1");
    first.restore(&second.export());
    assert_eq!(first.game()["awaiting"], "remove");
}

#[test]
fn both_sides_of_a_fork_are_kept_under_ids_that_every_device_agrees_on() {
    let (first, second) = shared_game("a1 d1");
    let parent = first.game()["id"].take();
    first.play("g1 d2");
    second.play("b2");
    let exports = [first.export(), second.export()];
    assert_eq!((first.restore(&exports[1]), second.restore(&exports[0])), (1, 1));
    assert_eq!((first.turns(), second.turns()), ("a1 d1 g1 d2".into(), "a1 d1 b2".into()));

    // The checksum is part of the format: devices with different releases must agree too.
    let fork = format!("{}~{:08x}", parent.as_str().unwrap(), crc32fast::hash(b"a1 d1 g1 d2 "));
    let expected = [("a1 d1 b2".into(), parent), ("a1 d1 g1 d2".into(), json!(fork))];
    assert_eq!(named_games(&first), expected);
    assert_eq!(named_games(&second), expected);
    for order in [[0, 1], [1, 0]] {
        let third = Player::new(3);
        assert_eq!(order.map(|index| third.restore(&exports[index])), [1, 1]);
        assert_eq!(named_games(&third), expected);
    }
}

#[test]
fn a_fork_keeps_its_id_everywhere_once_the_other_side_is_deleted() {
    let (first, second) = shared_game("a1 d1");
    for (player, turn) in [(&first, "b2"), (&second, "g1")] {
        player.play(turn);
        player.press("resign");
    }
    let parent = first.game()["id"].take();
    first.restore(&second.export());
    first.call("delete_game", json!({"id": parent}));
    assert_eq!(second.restore(&first.export()), 0);
    assert_eq!(second.past_games(), first.past_games());
    assert_ne!(second.past_games()[0]["id"], parent);
}

#[test]
fn one_position_ended_in_two_ways_is_two_games() {
    let (first, second) = shared_game("a1 d1");
    first.press("resign");
    second.press("agree_draw");
    assert_eq!(first.restore(&second.export()), 1);
    assert_eq!((first.past_games().len(), first.games_counted()), (2, 2));
}

#[test]
fn a_mill_that_is_open_here_gives_way_only_to_a_game_that_closed_it_too() {
    for (elsewhere, here) in [("g1xa7", "a1 a7 d1 d7 g1xa7"), ("b2", "a1 a7 d1 d7")] {
        let (first, second) = shared_game("a1 a7 d1 d7");
        first.play("g1");
        second.play(elsewhere);
        assert_eq!(first.restore(&second.export()), 1);
        assert_eq!(first.turns(), here);
        assert_eq!(first.view()["otherGames"], usize::from(first.game()["awaiting"] == "remove"));
    }
}

#[test]
fn a_game_taken_back_from_its_ending_arrives_on_the_board() {
    let first = Player::two_people(1, "a1 d1");
    first.press("resign");
    first.press("undo");
    let second = Player::new(2);
    second.restore(&first.export());
    assert_eq!((second.game(), second.past_games()), (first.game(), first.past_games()));
}

#[test]
fn an_ending_on_the_board_travels_only_if_it_was_not_deleted() {
    let first = Player::two_people(1, "a1 d1");
    first.press("resign");
    first.press("undo");
    first.play("g1");
    first.press("resign");
    for left in [1, 0] {
        first.call("delete_game", json!({"id": first.past_games()[left]["id"]}));
        assert_eq!(Player::new(2).restore(&first.export()), left as u64);
    }
}

#[test]
fn an_unplayed_game_that_the_file_has_too_stays_in_play() {
    let first = Player::new(1);
    let unplayed = json!({"id": first.game()["id"]});
    first.call("new_game", keeping(setup(None)));
    first.play("a1");
    let second = Player::new(2);
    second.restore(&first.export());
    second.call("show_game", unplayed);
    first.call("new_game", keeping(setup(None)));
    first.play("d1");
    assert_eq!([(); 2].map(|()| second.restore(&first.export())), [1, 0]);
}

#[test]
fn every_game_in_play_travels() {
    let first = Player::two_people(1, "a1");
    first.call("new_game", keeping(setup(None)));
    first.play("d6");
    let second = Player::new(2);
    assert_eq!(second.restore(&first.export()), 2);
    assert_eq!(second.call("games_in_play", json!({})), first.call("games_in_play", json!({})));
}

#[test]
fn a_reset_covers_the_games_that_were_there_whatever_the_clocks_say() {
    let clocks = [0, TODAY - YEAR, TODAY, TODAY + 50 * YEAR, u64::MAX];
    for (old_clock, new_clock) in clocks.into_iter().flat_map(|old| clocks.map(|new| (old, new))) {
        let (old, mut new) = (Player::new(1), Player::new(2));
        old.set_clock(old_clock);
        for turns in ["a1 f4", "d1 f4", "g1 f4", "a4 f4", "g4 f4"] {
            old.finish_a_game(turns);
        }
        new.set_clock(new_clock);
        new.finish_a_game("d6 f4");
        new.call("reset_statistics", json!({}));
        new.restore(&old.export());
        new.reopen();
        assert_eq!((new.games_counted(), new.past_games().len()), (5, 6));

        new.set_clock(old_clock);
        new.call("reset_statistics", json!({}));
        new.restore(&old.export());
        assert_eq!(new.games_counted(), 0, "{old_clock} {new_clock}");
        new.finish_a_game("d2 f4");
        assert_eq!(new.games_counted(), 1);
        assert_eq!(new.past_turns().last().unwrap(), "d2 f4");
    }
}

#[test]
fn a_reset_elsewhere_leaves_the_statistics_here_alone() {
    let (first, second) = (Player::new(1), Player::new(2));
    first.finish_a_game("a1 f4");
    second.restore(&first.export());
    second.call("reset_statistics", json!({}));
    first.restore(&second.export());
    assert_eq!((first.games_counted(), second.games_counted()), (1, 0));
}

#[test]
fn games_are_listed_as_they_were_played_when_the_clock_goes_back() {
    let player = Player::new(1);
    for (turns, time) in [("a1", TODAY + YEAR), ("d1", TODAY), ("g1", 0)] {
        player.set_clock(time);
        player.finish_a_game(turns);
    }
    assert_eq!(player.past_turns(), ["a1", "d1", "g1"]);
    let other = Player::new(2);
    other.restore(&player.export());
    assert_eq!(other.past_games(), player.past_games());
}

#[test]
fn a_restore_that_runs_out_of_room_changes_nothing() {
    let old = Player::new(1);
    old.finish_a_game("a1");
    let mut data: Value = serde_json::from_str(&old.export()).unwrap();
    let copy = |number: u32| {
        let mut game = data["games"][0].clone();
        game["id"] = json!(number.to_string());
        game
    };
    data["games"] = (0..250).map(copy).collect();

    let new = Player::new(2);
    let before = new.export();
    *new.memory.full_for.lock().unwrap() = Some("games-0002");
    assert!(matches!(new.try_restore(&data.to_string()), Err(Refusal::File(_))));
    assert_eq!(new.export(), before);
    *new.memory.full_for.lock().unwrap() = None;
    assert_eq!(new.restore(&data.to_string()), 250);
}
