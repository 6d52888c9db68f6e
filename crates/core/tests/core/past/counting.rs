//! What is rated, helped and counted, as the game's screen, Past games and Statistics each tell it.

use std::sync::atomic::AtomicBool;

use merels_core::{Found, Search};
use merels_engine::{Analyst, Engine};
use merels_rules::{Game, Rules, Side, Variant};
use serde_json::{Value, json};

use crate::player::{Player, keeping, setup};

/// Black has closed three mills, and White none.
const FAR_BEHIND: &str = "a7 b6 g1 d6 c3 f6xa7 a7 b4 e5 b2xa7 a7 f4 a4 f2xa7";

fn rows(player: &Player) -> Vec<Value> {
    let page = player.call("history", json!({"filter": {}, "skip": 0, "count": 9}));
    let rows = page["rows"].as_array().unwrap().iter().rev();
    rows.map(|row| json!([row["ending"], row["counting"]])).collect()
}

fn statistics(player: &Player, assisted: bool) -> Value {
    player.call("statistics", json!({"filter": {"assisted": assisted}}))
}

fn rating(player: &Player) -> Value {
    player.call("ratings", json!({}))[0].take()
}

/// Losses on one's own, losses with help, and rated games.
fn figures(player: &Player) -> Value {
    let [own, helped] = [false, true].map(|it| statistics(player, it)["total"]["losses"].take());
    json!([own, helped, rating(player)["games"]])
}

#[test]
fn every_screen_tells_the_same_of_a_game_that_is_resigned() {
    type Doing = fn(&Player);
    let cases: [(&str, Doing, &str, Value); 6] = [
        ("d6 f4", |_| {}, "rated", json!([1, 0, 1])),
        ("", |_| {}, "too-short", json!([0, 0, 0])),
        ("d6", |_| {}, "too-short", json!([0, 0, 0])),
        ("d6 f4", |player| player.set_coach(true), "helped", json!([0, 1, 0])),
        ("d6 f4", |player| drop(player.press("hint")), "helped", json!([0, 1, 0])),
        ("d6 f4 b4", |player| drop(player.press("undo")), "helped", json!([0, 1, 0])),
    ];
    for (turns, help, counting, expected) in cases {
        let mut player = Player::against_easy(1, turns);
        help(&player);
        assert_eq!(player.game()["stakes"]["ifEndedNow"], counting);
        player.press("resign");
        player.set_coach(false);
        player.reopen();
        assert_eq!(rating(&player)["counting"], counting);
        let other = Player::new(2);
        other.restore(&player.export());
        for device in [&player, &other] {
            assert_eq!(rows(device), [json!(["loss", counting])]);
            assert_eq!(figures(device), expected, "{turns}: {counting}");
        }
    }
}

#[test]
fn an_ending_that_was_too_short_leaves_the_next_to_count_and_a_later_one_is_marked() {
    let mut player = Player::two_people(1, "");
    player.press("resign");
    player.reopen();
    player.press("undo");
    player.play("d6 f4");
    player.press("resign");
    player.press("undo");
    player.press("agree_draw");
    let marks = [["loss", "too-short"], ["loss", "between-people"], ["draw", "later-ending"]];
    assert_eq!(json!(rows(&player)), json!(marks));
    assert_eq!((player.games_counted(), &rating(&player)["isPlayedOn"]), (1, &json!(true)));

    let player = Player::new(2);
    player.press("resign");
    assert_eq!(player.press("undo")["game"]["stakes"]["counting"], "rated");
}

#[test]
fn a_stored_game_that_was_resigned_untouched_stays_rated() {
    let player = Player::new(1);
    player.press("resign");
    let mut stored: Value = serde_json::from_str(&player.export()).unwrap();
    stored["games"][0].as_object_mut().unwrap().remove("tooShort").unwrap();
    let other = Player::new(2);
    other.restore(&stored.to_string());
    assert_eq!(figures(&other), json!([1, 0, 1]));
}

#[test]
fn two_people_choose_hints_and_all_their_games_count() {
    let player = Player::two_people(1, "d6 f4 b4");
    player.call("set_names", player.now(json!({"names": {"white": "Lions", "black": "Owls"}})));
    assert_eq!(player.press("undo")["game"]["stakes"]["hintsAreOff"], true);
    assert_eq!(player.press("hint")["view"], player.view());
    assert_eq!(player.game()["stakes"]["hintsAreOff"], false);
    player.press("resign");
    let tally = json!({"wins": 0, "draws": 0, "losses": 1});
    assert_eq!(statistics(&player, false)["scores"][0]["tally"], tally);
    player.play_on_from("d6 f4", None);
    assert_eq!(player.game()["stakes"]["hintsAreOff"], true);
}

#[test]
fn leaving_a_rated_game_that_is_lost_is_a_loss_by_every_road() {
    let roads: [fn(&Player); 5] = [
        Player::start,
        |player| drop(player.press("rematch")),
        |player| player.play_on_from("a1 d1", Some("easy")),
        |player| drop(player.call("leave_game", json!({"id": player.game()["id"]}))),
        |player| {
            let id = player.game()["id"].take();
            player.call("new_game", keeping(setup(None)));
            assert!(rows(player).is_empty());
            player.call("leave_game", json!({"id": id}));
        },
    ];
    for (index, leave) in roads.into_iter().enumerate() {
        let mut player = Player::against_easy(1, FAR_BEHIND);
        leave(&player);
        assert_eq!(player.view()["leftAsLoss"], true, "road {index}");
        player.reopen();
        assert_eq!(rows(&player), [json!(["loss", "rated"])], "road {index}");
        assert_eq!(figures(&player), json!([1, 0, 1]));
    }
}

#[test]
fn match_me_knows_of_the_loss_that_leaving_has_just_cost() {
    let player = Player::against_easy(1, FAR_BEHIND);
    let before = rating(&player)["matched"].take();
    let mut matched = setup(Some("easy"));
    matched["setup"]["matched"] = json!(true);
    let game = player.call("new_game", matched)["game"].take();
    let after = rating(&player)["matched"].take();
    assert_ne!(after, before);
    assert_eq!(game["setup"]["rating"], after["rating"]);
}

#[test]
fn only_a_plain_loss_counts_and_the_question_does_not_tell_which() {
    for (turns, ending) in [
        ("d6 f4".to_owned(), "unfinished"),
        ("a7 b6 g1 d6 c3 f6xa7".to_owned(), "unfinished"),
        (format!("{FAR_BEHIND} d2"), "loss"),
    ] {
        let player = Player::against_easy(1, &turns);
        assert_eq!(player.game()["stakes"]["leaving"], "loss-if-lost");
        player.start();
        assert_eq!(rows(&player)[0][0], ending, "{turns}");
        assert_eq!(player.view()["leftAsLoss"], ending == "loss");
    }
}

#[test]
fn a_game_is_lost_before_a_blockade_too_and_judging_needs_no_download() {
    let mut game = Game::new(Rules::standard(Variant::Nine));
    let turns =
        "e3 g7 c4 f6 e4 b2 e5xg7 d1 c3 a4 d3xd1 f2 c5xa4 d5 a7 d2xa7 g4 f4xg4 c4-b4 f6-d6 b4-c4xd6";
    turns.split(' ').for_each(|turn| game.play_text(turn).unwrap());
    let is_lost = |game: &Game, side| {
        let search = Search::Lost { game: game.clone(), side };
        assert!(search.data_needed().is_none());
        let (mut engine, stop) = (Engine::without_data(1), AtomicBool::new(false));
        matches!(search.run(&mut Analyst::new(&mut engine, None, &stop)), Ok(Found::Lost(true)))
    };
    assert_eq!(Side::BOTH.map(|side| is_lost(&game, side)), [true, false]);
}

#[test]
fn a_lost_game_costs_nothing_if_it_is_unrated_or_the_next_cannot_start() {
    let player = Player::against_easy(1, FAR_BEHIND);
    assert!(player.attempt("new_game", setup(Some("perfect"))).is_err());
    assert_eq!((rows(&player).len(), player.counting()), (0, json!("rated")));
    player.call("accept_help", json!({"id": player.game()["id"]}));
    player.start();
    assert_eq!(rows(&player), [json!(["unfinished", "unfinished"])]);
}
