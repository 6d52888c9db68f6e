use std::fs;

use merels_testing::sample_or_all;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::player::Player;

#[test]
fn the_first_saved_format_opens_whole() {
    let mut player = Player::new();
    player.load_fixture("saved-1");
    let view = player.view();
    assert_eq!(view["notices"], json!([]));
    assert_eq!(
        (&view["settings"]["theme"], &view["settings"]["language"]),
        (&json!("dark"), &json!("hu"))
    );
    assert_eq!(view["game"]["turns"], json!(["a1", "d6", "d1"]));
    assert_eq!(view["game"]["redo"], json!(["d2", "g1"]));
    assert_eq!(
        view["game"]["setup"]["rules"],
        json!({"variant": "lasker", "house": ["no-flying", "quiet-100"]})
    );
    let counted = player.count(json!({}));
    assert_eq!(
        (&counted["byOpponent"], &counted["twoPeople"]["draws"]),
        (&json!([["hard", {"wins": 0, "draws": 0, "losses": 1}]]), &json!(1))
    );
}

#[test]
fn a_second_ending_that_the_first_format_had_only_on_the_board_is_kept() {
    let mut player = Player::new();
    // The first ending need not be in the newest file.
    fs::write(player.folder.path().join("games-0002.json"), r#"{"version":1,"games":[]}"#).unwrap();
    player.load_fixture("saved-1-ended-twice");
    player.reopen();
    player.start("nine", None, "white");
    player.reopen();
    let rows = player.listed(json!({}));
    assert_eq!(rows.iter().map(|row| &row["turns"]).collect::<Vec<_>>(), [4, 2]);
    assert_eq!(player.count(json!({}))["twoPeople"], json!({"wins": 0, "draws": 0, "losses": 1}));
}

#[test]
fn a_save_cut_short_between_its_renames_is_finished_on_opening() {
    let mut player = Player::two_people("a1 d6");
    let state = player.folder.path().join("state.json");
    fs::rename(&state, state.with_added_extension("new")).unwrap();
    player.reopen();
    assert_eq!(player.game()["turns"], json!(["a1", "d6"]));
    assert!(state.exists());
}

fn act(player: &Player, action: u8, choice: Index) {
    let legal = player.game()["legal"].take();
    let names = |points: &serde_json::Value| -> Vec<String> {
        serde_json::from_value(points.clone()).unwrap()
    };
    let slides = legal["moves"].as_object().unwrap().iter();
    let mut moves: Vec<String> = slides
        .flat_map(|(from, targets)| {
            names(targets).into_iter().map(move |to| format!("{from}-{to}"))
        })
        .collect();
    moves.extend(names(&legal["placements"]));
    let removals = names(&legal["removals"]);
    // A refused command is part of the test: it must change nothing on the disk either.
    match action {
        0..=2 => drop(player.try_press("undo")),
        3..=4 => drop(player.try_press("redo")),
        5 if choice.index(8) == 0 => drop(player.try_press("resign")),
        _ if !removals.is_empty() => {
            drop(player.remove_man(&removals[choice.index(removals.len())]).unwrap())
        }
        _ if !moves.is_empty() => player.play(&moves[choice.index(moves.len())]),
        _ => drop(player.try_reply()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: sample_or_all(3, 16),
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn reopening_at_any_moment_finds_the_same_game(
        variant in select(&["nine", "six", "twelve", "lasker"][..]),
        level in select(&[None, Some("easy")][..]),
        actions in prop::collection::vec((0..24u8, any::<Index>()), 80),
    ) {
        let mut player = Player::new();
        player.start(variant, level, "random");
        for (action, choice) in actions {
            act(&player, action, choice);
            let before = player.game();
            player.reopen();
            prop_assert_eq!(player.game(), before);
        }
    }
}
