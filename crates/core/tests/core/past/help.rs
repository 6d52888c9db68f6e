//! Help in a rated game, from another board.

use merels_core::Refusal;
use serde_json::{Value, json};

use crate::player::{Player, keeping, setup};

const PLAYED: &str = "d6 f4 b4 d2 a7 g1 c5 e3";
const MIRRORED: &str = "d6 b4 f4 d2 g7 a1 e5 c3";

fn with_a_rating(turns: &str) -> Player {
    let player = Player::against_easy(1, turns);
    player.add_rated_games(10, "easy");
    player
}

fn open(player: &Player, text: &str) {
    player.study(json!({"kind": "open-text", "text": text}));
}

/// What values, the table of moves and the review are each refused with. None of them is run.
fn refusals(player: &Player) -> [Option<Refusal>; 3] {
    ["turn_values", "move_table", "review"]
        .map(|command| player.ask(command, json!({"afresh": true, "asked": true})).err())
}

fn would_unrate(id: &Value) -> Option<Refusal> {
    Some(Refusal::WouldUnrate(id.as_str().unwrap().to_owned()))
}

#[test]
fn advice_near_a_rated_game_is_refused_until_the_player_accepts_it() {
    let mut player = with_a_rating(PLAYED);
    let id = player.game()["id"].take();
    let [record, position] =
        ["game", "position"].map(|what| player.call("export", json!({"what": what})));
    let further = format!("{PLAYED} a4 a1 d7");
    let other_colours = "f4 d6 d2 b4 g1 a7 e3 c5";
    let a_turn_short = PLAYED.rsplit_once(' ').unwrap().0;
    let copied = [record.as_str().unwrap(), position.as_str().unwrap()];
    player.call("new_game", keeping(setup(None)));
    player.reopen();
    for text in copied.into_iter().chain([MIRRORED, &further, other_colours, a_turn_short]) {
        open(&player, text);
        assert_eq!(refusals(&player), [(); 3].map(|()| would_unrate(&id)), "{text}");
    }
    player.call("accept_help", json!({"id": id}));
    assert_eq!(refusals(&player), [None, None, None]);
    player.reopen();
    player.call("show_game", json!({"id": id}));
    assert_eq!(player.counting(), "helped");
}

#[test]
fn an_empty_board_another_game_and_a_shared_opening_are_no_help() {
    let player = with_a_rating("d6 f4");
    player.study(json!({"kind": "open-position", "rules": setup(None)["setup"]["rules"]}));
    assert_eq!(refusals(&player), [None, None, None]);
    for text in ["d6", "a1 d1", PLAYED] {
        open(&player, text);
        assert_eq!(refusals(&player), [None, None, None], "{text}");
    }
    open(&player, "d6 f4");
    assert_eq!(refusals(&player)[0], would_unrate(&player.game()["id"]));
    assert_eq!(player.counting(), "rated");
}

#[test]
fn a_second_game_from_the_same_position_gives_no_free_advice() {
    let player = with_a_rating(PLAYED);
    let id = player.game()["id"].take();
    open(&player, MIRRORED);
    assert_eq!(player.ask("play_on", keeping(setup(Some("master")))).err(), would_unrate(&id));
    player.call("play_on", keeping(setup(None)));
    assert_eq!(player.ask("hint", player.now(json!({}))).err(), would_unrate(&id));
    player.call("show_game", json!({"id": id}));
    player.call("play_on", setup(Some("master")));
    assert_eq!(player.past_turns()[10..], [PLAYED]);
}

#[test]
fn help_that_was_taken_with_the_coach_on_outlasts_the_coach() {
    let player = with_a_rating(PLAYED);
    for (takes_help, counting) in [(false, "rated"), (true, "helped")] {
        player.set_coach(true);
        assert_eq!((player.counting(), &player.view()["ratedGames"]), (json!("helped"), &json!(0)));
        open(&player, if takes_help { PLAYED } else { "a1" });
        assert_eq!(refusals(&player), [None, None, None]);
        player.set_coach(false);
        assert_eq!(player.counting(), counting);
    }
}

#[test]
fn a_newcomer_gets_advice_unasked_and_the_game_counts_as_helped() {
    let player = Player::against_easy(1, PLAYED);
    assert_eq!((player.counting(), &player.view()["ratedGames"]), (json!("rated"), &json!(0)));
    open(&player, PLAYED);
    assert_eq!(refusals(&player), [None, None, None]);
    assert_eq!(player.counting(), "helped");
}
