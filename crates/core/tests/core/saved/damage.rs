use std::collections::HashSet;

use merels_core::{BackupFault, Edition, Refusal};
use merels_testing::sample_or_all;
use serde_json::{Value, json};

use crate::player::{Player, added_games};

const VOLUME: &str = "games-0001";
const BOTH: [Edition; 2] = [Edition::Latest, Edition::Backup];

/// Finished games, of which the third alone has the turns `b2 b4`.
fn with_games(count: usize) -> Player {
    let player = Player::new(1);
    for number in 0..count {
        player.finish_a_game(if number == 2 { "b2 b4" } else { "a1 d1" });
    }
    player.start();
    player.play("d6");
    player
}

fn spoil(player: &Player, name: &str, edition: Edition, from: &str, to: &str) {
    let text = player.memory.text(name, edition);
    assert!(text.contains(from));
    player.memory.put(name, edition, text.replacen(from, to, 1));
}

#[test]
fn one_wrong_character_in_a_volume_and_its_backup_costs_one_game() {
    for wrong in ["b2\"b4", "b2 b2", "b2 b9"].into_iter().take(sample_or_all(1, 3)) {
        let mut player = with_games(100);
        for edition in BOTH {
            spoil(&player, VOLUME, edition, "b2 b4", wrong);
        }
        player.reopen();
        assert_eq!(player.games_counted(), 99);
        let notice =
            json!({"kind": "games-set-aside", "path": "games-0001 Latest", "kept": 99, "lost": 1});
        assert_eq!(player.view()["notices"], json!([notice]));

        player.reopen();
        assert_eq!((player.games_counted(), player.view()["notices"].take()), (99, json!([])));
        assert_eq!(Player::new(2).restore(&player.export()), 100);
    }
}

#[test]
fn no_single_character_of_a_volume_costs_more_than_its_own_game() {
    let mut player = with_games(3);
    let sound = player.memory.text(VOLUME, Edition::Latest);
    let games: HashSet<Value> = player.past_games().into_iter().collect();
    for (index, wrong) in (0..sound.len())
        .step_by(sample_or_all(13, 1))
        .flat_map(|index| ["\"", "}", "{", "x", ""].map(|wrong| (index, wrong)))
    {
        let text = format!("{}{wrong}{}", &sound[..index], &sound[index + 1..]);
        for edition in BOTH {
            player.memory.put(VOLUME, edition, text.clone());
        }
        player.reopen();
        let left = player.past_games();
        assert!(left.iter().filter(|game| games.contains(game)).count() >= 2, "{text}");
        if left.len() < 3 {
            assert_eq!(player.view()["notices"][0]["lost"], 1, "{text}");
        }
    }
}

#[test]
fn damage_in_different_places_of_the_two_editions_costs_nothing() {
    let player = with_games(5);
    spoil(&player, VOLUME, Edition::Latest, "b2 b4", "b2 b2");
    spoil(&player, VOLUME, Edition::Backup, "a1 d1", "a1 a1");
    assert_eq!(player.games_counted(), 5);
    assert_eq!(player.view()["notices"][0]["lost"], 0);
}

#[test]
fn a_game_that_ends_joins_what_is_left_of_a_damaged_volume() {
    let player = with_games(5);
    for edition in BOTH {
        spoil(&player, VOLUME, edition, "b2 b4", "b2\"b4");
    }
    player.play("f4");
    player.press("resign");
    assert_eq!(player.view()["notices"][0]["kept"], 4);
    assert_eq!(player.games_counted(), 5);
}

#[test]
fn a_state_damaged_in_both_editions_keeps_its_sound_parts() {
    let mut player = with_games(3);
    player.call("reset_statistics", json!({}));
    player.call("set_settings", json!({"settings": {"language": "hu"}}));
    player.play("d2");
    let game = player.game();
    for edition in BOTH {
        spoil(&player, "state", edition, "\"version\":", "\"version\";");
    }
    player.reopen();
    assert_eq!(player.view()["notices"][0]["kind"], "partly-restored");
    assert_eq!((player.game(), player.view()["settings"]["language"].take()), (game, json!("hu")));
    assert_eq!((player.games_counted(), player.past_games().len()), (0, 3));
}

#[test]
fn a_game_that_is_sound_under_a_damaged_key_returns_to_the_board() {
    let mut player = with_games(0);
    for edition in BOTH {
        spoil(&player, "state", edition, "\"game\"", "\"gamX\"");
    }
    player.reopen();
    assert_eq!(player.turns(), "d6");
}

#[test]
fn a_game_that_the_backup_has_from_before_its_ending_counts_once() {
    let mut player = with_games(0);
    player.play("f4");
    player.press("resign");
    spoil(&player, "state", Edition::Latest, "{", "[");
    player.reopen();
    player.play("g1");
    player.press("resign");
    assert_eq!(
        (player.past_turns(), player.games_counted()),
        (vec!["d6 f4".into(), "d6 f4 g1".into()], 1)
    );
}

#[test]
fn a_damaged_export_is_refused_and_its_sound_games_can_be_asked_for() {
    let export = with_games(5).export();
    let cut = &export[..export.rfind("\"turns\"").unwrap()];
    for damaged in [&export.replace("b2 b4", "b2 b2"), &export.replace("b2 b4", "b2\"b4"), cut] {
        let player = Player::new(2);
        assert_eq!(player.attempt("restore_offered", json!({})), Err(Refusal::NotFound));
        assert_eq!(player.try_restore(damaged), Err(BackupFault::Damaged.into()));
        assert_eq!(player.games_counted(), 0);

        let restored = player.call("restore_offered", json!({}));
        assert_eq!((added_games(&restored), &restored["lost"]["games"]), (5, &json!(1)));
        assert_eq!((player.games_counted(), player.turns()), (4, "d6".into()));
    }
}
