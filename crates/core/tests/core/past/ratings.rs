//! The player's rating, and Match me.

use merels_core::Edition;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, YEAR, setup};

fn nine(player: &Player) -> Value {
    player.call("ratings", json!({}))[0].take()
}

fn match_me(player: &Player) -> Value {
    let mut matched = setup(Some("easy"));
    matched["setup"]["matched"] = json!(true);
    player.call("new_game", matched)["game"].take()
}

fn reply(player: &Player) {
    player.call("ai_reply", player.now(json!({"pauseMs": 0})));
}

fn open_against(player: &Player, level: &str) {
    player.call("new_game", setup(Some(level)));
    player.play("d6");
    reply(player);
}

fn lose_to(player: &Player, level: &str) {
    open_against(player, level);
    player.press("resign");
}

#[test]
fn a_game_changes_the_rating_of_its_own_variant() {
    let mut player = Player::new(1);
    player.add_rated_games(20, "medium");
    let before = player.call("ratings", json!({}));
    lose_to(&player, "medium");
    player.reopen();
    let after = player.call("ratings", json!({}));
    let change = after[0]["rating"].as_i64().unwrap() - before[0]["rating"].as_i64().unwrap();
    assert!(change < 0);
    let point =
        json!({"games": 21, "rating": after[0]["rating"], "isGuess": false, "endedAt": TODAY});
    let shown = json!([after[0]["change"], after[0]["provisional"], after[0]["curve"][20]]);
    assert_eq!(shown, json!([change, false, point]));
    assert_eq!(after.as_array().unwrap()[1..], before.as_array().unwrap()[1..]);
    player.start();
    assert_eq!(json!([nine(&player)["change"], nine(&player)["games"]]), json!([null, 21]));
}

#[test]
fn a_game_with_any_help_is_unrated() {
    let helps: [fn(&Player); 4] = [
        |player| drop(player.press("undo")),
        |player| drop(player.press("hint")),
        |player| player.set_coach(true),
        |player| player.play_on_from("d6 d2", Some("easy")),
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let player = Player::new(1);
        open_against(&player, "easy");
        help(&player);
        player.press("resign");
        assert_eq!(player.past_games().last().unwrap()["outcome"]["winner"], "black");
        assert_eq!(nine(&player)["games"], 0, "help {index}");
    }
}

#[test]
fn games_between_two_people_and_second_endings_are_unrated() {
    let player = Player::new(1);
    lose_to(&player, "easy");
    let rating = nine(&player)["rating"].take();
    player.press("undo");
    player.press("resign");
    player.finish_a_game("a1 d1");
    assert_eq!(json!([nine(&player)["rating"], nine(&player)["games"]]), json!([rating, 1]));
}

#[test]
fn the_rating_follows_the_order_of_play_whatever_the_clock_says() {
    let career = |times: [u64; 3], levels: [&str; 3]| {
        let player = Player::new(1);
        player.add_rated_games(10, "medium");
        for (time, level) in times.into_iter().zip(levels) {
            player.set_clock(time);
            lose_to(&player, level);
        }
        let curve = nine(&player)["curve"].take();
        curve.as_array().unwrap().iter().map(|at| at["rating"].clone()).collect::<Vec<_>>()
    };
    let (forwards, backwards) = ([TODAY, TODAY + 1, TODAY + 2], [TODAY + YEAR, TODAY, YEAR]);
    let levels = ["hard", "medium", "easy"];
    assert_eq!(career(forwards, levels), career(backwards, levels));
    assert_ne!(career(forwards, levels), career(forwards, ["easy", "medium", "hard"]));
}

#[test]
fn devices_agree_on_the_rating_after_a_restore() {
    let [phone, desktop, fresh] = [1, 2, 3].map(Player::new);
    desktop.set_clock(TODAY - YEAR);
    for (player, level) in [(&phone, "hard"), (&desktop, "medium"), (&phone, "medium")] {
        lose_to(player, level);
        player.start();
    }
    let (from_phone, from_desktop) = (phone.export(), desktop.export());
    phone.restore(&from_desktop);
    desktop.restore(&from_phone);
    fresh.restore(&desktop.export());
    assert_eq!(nine(&phone)["games"], 3);
    assert_eq!([nine(&desktop), nine(&fresh)], [nine(&phone), nine(&phone)]);
}

#[test]
fn the_first_releases_games_against_named_levels_count() {
    let player = Player::new(1);
    player.restore(include_str!("../../../../../tests/fixtures/release-1/export.json"));
    let ratings = player.call("ratings", json!({}));
    let rated: u64 =
        ratings.as_array().unwrap().iter().map(|it| it["games"].as_u64().unwrap()).sum();
    let total = player.call("statistics", json!({"filter": {"assisted": false}}))["total"].take();
    let unaided = ["wins", "draws", "losses"].map(|kind| total[kind].as_u64().unwrap());
    assert!(rated > 0);
    assert_eq!(rated, unaided.iter().sum::<u64>());
}

#[test]
fn resetting_the_statistics_starts_the_rating_afresh() {
    let player = Player::new(1);
    lose_to(&player, "easy");
    player.call("reset_statistics", json!({}));
    assert_eq!(nine(&player)["counting"], "reset");
    player.start();
    assert_eq!(nine(&player), nine(&Player::new(2)));
}

#[test]
fn a_rating_appears_with_the_tenth_rated_game_of_its_variant_and_goes_with_the_games() {
    let rated = |view: Value| view["ratedVariants"].clone();
    let mut player = Player::new(1);
    player.add_rated_games(9, "easy");
    open_against(&player, "easy");
    player.press("hint");
    assert_eq!(rated(player.press("resign")), json!([]));
    assert_eq!(
        json!([nine(&player)["gamesToGo"], nine(&player)["curve"][8]["isGuess"]]),
        json!([1, true])
    );
    lose_to(&player, "easy");
    player.reopen();
    assert_eq!(rated(player.view()), json!(["nine"]));
    assert_eq!(json!([nine(&player)["gamesToGo"], nine(&player)["change"]]), json!([0, null]));

    let mut other = Player::new(2);
    assert_eq!(rated(other.try_restore(&player.export()).unwrap()["view"].take()), json!(["nine"]));
    other.reopen();
    assert_eq!(rated(other.view()), json!(["nine"]));
    assert_eq!(rated(other.call("reset_statistics", json!({}))), json!([]));
    player.call("delete_game", json!({"id": "easy-0"}));
    player.reopen();
    assert_eq!(rated(player.view()), json!([]));
}

#[test]
fn the_player_of_an_earlier_release_keeps_the_rating_that_their_games_bear_out() {
    let mut player = Player::new(1);
    player.add_rated_games(10, "easy");
    let mut state: Value =
        serde_json::from_str(&player.memory.text("state", Edition::Latest)).unwrap();
    state.as_object_mut().unwrap().remove("ratedCounts").unwrap();
    player.memory.put("state", Edition::Latest, state.to_string());
    player.reopen();
    assert_eq!(player.view()["ratedVariants"].as_array().unwrap().len(), 13);
    nine(&player);
    assert_eq!(player.view()["ratedVariants"], json!(["nine"]));
}

#[test]
fn match_me_picks_a_level_for_each_game_and_keeps_it() {
    let mut player = Player::new(1);
    player.add_rated_games(2, "medium");
    let (promised, first) = (nine(&player)["matched"].take(), match_me(&player));
    assert_eq!(first["seats"]["black"]["rating"], promised["rating"]);

    player.play("d6");
    reply(&player);
    player.add_rated_games(10, "easy");
    player.reopen();
    assert_eq!(
        json!([player.game()["id"], player.game()["seats"]]),
        json!([first["id"], first["seats"]])
    );

    player.press("resign");
    let next = nine(&player)["matched"].take();
    assert!(next["number"].as_u64() < promised["number"].as_u64());
    assert_eq!(player.press("rematch")["game"]["setup"]["rating"], next["rating"]);
}

#[test]
fn match_me_stays_within_three_levels_of_the_last_game_however_that_went() {
    let level = |player: &Player| match_me(player)["levelNumber"].take();
    let player = Player::new(1);
    assert_eq!(level(&player), 4);
    player.play("d6");
    assert_eq!(level(&player), 4, "leaving a game is no way up");
    open_against(&player, "hard");
    assert_eq!([level(&player), level(&player)], [15, 15]);
    lose_to(&player, "easy");
    assert!(level(&player).as_u64() <= Some(2));
}

#[test]
fn match_me_learns_from_games_with_help() {
    let player = Player::new(1);
    player.set_coach(true);
    for _ in 0..3 {
        match_me(&player);
        player.play("d6");
        reply(&player);
        player.press("resign");
    }
    assert_eq!(json!([nine(&player)["games"], match_me(&player)["levelNumber"]]), json!([0, 1]));
}

#[test]
fn a_numbered_level_is_listed_under_its_number() {
    let player = Player::new(1);
    player.play("d6");
    reply(&player);
    player.press("resign");
    let record = player.call("export", json!({"what": "game"}));
    assert!(record.as_str().unwrap().contains("[Black \"Merels, level 1\"]"), "{record}");
    lose_to(&player, "easy");
    let statistics = player.call("statistics", json!({"filter": {"assisted": false}}));
    let opponents = statistics["byOpponent"].as_array().unwrap().iter().map(|row| &row[0]);
    assert_eq!(json!(opponents.collect::<Vec<_>>()), json!([1, "easy"]));
    let page = player.call("history", json!({"filter": {"against": 1}, "skip": 0, "count": 9}));
    assert_eq!(json!([page["matching"], page["rows"][0]["against"]]), json!([1, 1]));
}
