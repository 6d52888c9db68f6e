//! The filters of Past games and Statistics, over the games that the releases stored.

use serde_json::{Value, json};

use crate::player::{Player, setup};

const RELEASES: [&str; 2] = [
    include_str!("../../../../../tests/fixtures/release-1/export.json"),
    include_str!("../../../../../tests/fixtures/release-2/export.json"),
];

fn restored(export: &str) -> Player {
    let player = Player::new(1);
    player.restore(export);
    player
}

fn history(player: &Player, filter: Value) -> Value {
    player.call("history", json!({"filter": filter, "skip": 0, "count": 200}))
}

fn statistics(player: &Player, mut filter: Value) -> Value {
    filter["assisted"] = json!(filter["assisted"] == true);
    player.call("statistics", json!({"filter": filter}))
}

fn tally(wins: u32, draws: u32, losses: u32) -> Value {
    json!({"wins": wins, "draws": draws, "losses": losses})
}

#[test]
fn games_between_people_count_together_and_under_no_filter_that_is_about_the_computer() {
    let expected = [json!([tally(2, 15, 10), 7]), json!([tally(3, 4, 2), 1])];
    for (export, expected) in RELEASES.into_iter().zip(expected) {
        let player = restored(export);
        let all = statistics(&player, json!({}));
        assert_eq!(json!([all["twoPeople"], all["countedApart"]]), expected);
        for filter in
            [json!({"against": "easy"}), json!({"side": "white"}), json!({"assisted": true})]
        {
            let found = statistics(&player, filter);
            assert_eq!(json!([found["twoPeople"], found["scores"]]), json!([tally(0, 0, 0), []]));
        }
    }
    let as_black = statistics(&restored(RELEASES[1]), json!({"side": "black"}));
    assert_eq!(
        as_black["scores"],
        json!([{"first": "", "second": "Owls", "tally": tally(1, 0, 0)}])
    );
}

#[test]
fn won_and_lost_find_only_the_players_own_games() {
    let player = restored(RELEASES[1]);
    for ending in ["win", "loss"] {
        let page = history(&player, json!({"ending": ending}));
        let rows = page["rows"].as_array().unwrap();
        assert!(!rows.is_empty() && rows.iter().all(|row| row["player"].is_string()));
    }
    assert_ne!(history(&player, json!({"ending": "draw", "opponent": "person"}))["matching"], 0);
}

#[test]
fn every_level_on_offer_finds_a_game() {
    let player = restored(RELEASES[1]);
    for variant in [json!(null), json!("nine"), json!("six")] {
        let offered = history(&player, json!({"variant": variant}))["levels"].take();
        assert_ne!(offered, json!([]));
        for level in offered.as_array().unwrap() {
            let filter = json!({"variant": variant, "against": level});
            assert_ne!(history(&player, filter)["matching"], 0, "{variant} {level}");
        }
    }
}

#[test]
fn only_what_some_game_has_is_on_offer_and_a_filter_leaves_the_lifetime_alone() {
    let player = Player::against_easy(1, "d6 f4");
    player.press("resign");
    let offered = || {
        let page = history(&player, json!({"ending": "win"}));
        json!([page["variants"], page["opponents"], page["levels"], page["endings"]])
    };
    assert_eq!(offered(), json!([["nine"], [], ["easy"], ["loss"]]));
    player.finish_a_game("d6 f4 b4");
    assert_eq!(offered(), json!([["nine"], ["person"], ["easy"], ["loss"]]));
    assert_eq!(
        statistics(&player, json!({"variant": "six"}))["lifetime"],
        json!({"games": 2, "wins": 0, "variants": ["nine"], "sides": ["white"]})
    );
}

#[test]
fn a_named_level_is_found_by_its_number_too() {
    let player = Player::new(1);
    player.call("new_game", setup(Some("hard")));
    player.play("d6");
    player.call("ai_reply", player.now(json!({"pauseMs": 0})));
    player.press("resign");
    assert_eq!(history(&player, json!({"against": 18}))["matching"], 1);
    let found = statistics(&player, json!({"against": 18}));
    assert_eq!(json!([found["total"], found["levels"]]), json!([tally(0, 0, 1), ["hard"]]));
}
