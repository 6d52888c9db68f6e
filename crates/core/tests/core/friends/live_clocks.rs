//! The clocks of two friends.

use serde_json::{Value, json};

use crate::friends::pair::{open, send};
use crate::friends::room::{GUEST, HOST, Room};

/// White's minute has begun, and the relay has been up for a while.
fn timed() -> Room {
    let mut room = Room::playing(json!({"seconds": 60, "increment": 0}), "d6");
    room.pass(600_000);
    room.play("f4");
    room
}

fn seconds(room: &Room, who: usize) -> [u64; 2] {
    let clocks = room.players[who].call("tick", json!({"isSeen": true}))["game"]["clocks"].take();
    ["white", "black"].map(|side| clocks[side].as_u64().unwrap().div_ceil(1_000))
}

fn outcomes(room: &Room) -> [Value; 2] {
    [HOST, GUEST].map(|who| room.game(who)["outcome"].take())
}

fn lost_on_time(winner: &str) -> [Value; 2] {
    [(); 2].map(|()| json!({"winner": winner, "reason": "time"}))
}

#[test]
fn no_clock_runs_until_both_have_moved_and_nobody_pays_for_the_network() {
    let mut room = timed();
    assert_eq!([seconds(&room, HOST), seconds(&room, GUEST)], [[60, 60]; 2]);
    room.wait(5_000);
    room.players[HOST].play("b4");
    room.wait(1_500);
    room.upload(HOST);
    room.wait(3_000);
    room.settle();
    room.wait(7_000);
    room.play("d2");
    assert_eq!([seconds(&room, HOST), seconds(&room, GUEST)], [[55, 53]; 2]);
}

#[test]
fn both_see_the_flag_of_a_player_who_only_thinks() {
    let mut room = timed();
    room.pass(59_000);
    assert_eq!(outcomes(&room), [Value::Null, Value::Null]);
    room.pass(1_000);
    assert_eq!(outcomes(&room), lost_on_time("black"));
    assert_eq!([seconds(&room, HOST), seconds(&room, GUEST)], [[0, 60]; 2]);
}

#[test]
fn someone_who_vanishes_loses_when_their_time_does_though_they_moved_in_a_tunnel() {
    let mut room = timed();
    room.disconnect(HOST);
    room.players[HOST].play("b4");
    room.pass(60_000);
    assert_eq!(room.game(GUEST)["outcome"], Value::Null);
    room.pass(2_000);
    room.connect(HOST);
    room.settle();
    assert_eq!(outcomes(&room), lost_on_time("black"));
    assert_eq!(room.players[HOST].past_turns(), ["d6 f4"]);
}

#[test]
fn a_killed_app_gains_no_time_and_a_player_who_is_cut_off_claims_nothing() {
    let mut room = timed();
    room.kill(HOST);
    room.wait(20_000);
    room.connect(HOST);
    room.settle();
    assert_eq!(seconds(&room, HOST), [40, 60]);

    room.disconnect(GUEST);
    room.players[HOST].play("b4");
    room.settle();
    room.wait(50_000);
    assert_eq!(seconds(&room, GUEST)[0], 0);
    room.connect(GUEST);
    room.settle();
    assert_eq!((outcomes(&room), seconds(&room, GUEST)), ([Value::Null, Value::Null], [40, 10]));
}

#[test]
fn a_relay_that_was_down_costs_nobody_the_game() {
    let mut room = timed();
    [HOST, GUEST].into_iter().for_each(|who| room.disconnect(who));
    room.wait(10_000);
    room.players[HOST].play("b4");
    room.wait(300_000);
    room.connect(GUEST);
    room.pass(3_000);
    room.connect(HOST);
    room.settle();
    assert_eq!((outcomes(&room), seconds(&room, GUEST)), ([Value::Null, Value::Null], [50, 60]));
}

#[test]
fn a_claim_that_cannot_be_true_is_refused() {
    let mut room = timed();
    let id = room.game(GUEST)["id"].take();
    let lie = json!({"kind": "news", "now": room.now + 100_000, "isHere": true}).to_string();
    room.players[GUEST].call("relay_heard", json!({"id": id, "frame": lie}));
    room.settle();
    assert_eq!(outcomes(&room), [Value::Null, lost_on_time("black")[0].clone()]);
    assert_eq!(room.link(HOST, "hasRefused"), true);
}

#[test]
fn a_relaunch_with_no_connection_gives_no_time_back() {
    let mut room = timed();
    room.wait(50_000);
    assert_eq!(seconds(&room, HOST), [10, 60]);
    room.kill(HOST);
    room.players[HOST].play("b4");
    room.connect(HOST);
    room.settle();
    assert_eq!(seconds(&room, GUEST), [10, 60]);
}

#[test]
fn a_device_that_was_cut_off_loses_no_game_that_its_player_went_on_with_elsewhere() {
    let mut room = timed();
    let link = room.players[HOST].call("seat_link", json!({}));
    let phone = room.add_with_link(link.as_str().unwrap());
    room.disconnect(HOST);
    room.players[phone].play("b4");
    room.settle();
    room.wait(59_000);
    room.players[GUEST].play("d2");
    room.pass(2_000);
    assert_eq!(seconds(&room, HOST)[0], 0);
    room.connect(HOST);
    room.settle();
    assert_eq!(
        (outcomes(&room), room.players[HOST].turns()),
        ([Value::Null, Value::Null], "d6 f4 b4 d2".into())
    );
}

#[test]
fn no_clock_runs_for_a_friend_who_plays_by_link() {
    let mut room = Room::invited(json!({"seconds": 60, "increment": 0}));
    room.play("d6");
    room.disconnect(GUEST);
    room.players[GUEST].play("f4");
    open(&room.players[HOST], &send(&room.players[GUEST]));
    room.players[HOST].play("b4");
    send(&room.players[HOST]);
    room.settle();
    room.pass(600_000);
    assert_eq!(outcomes(&room), [Value::Null, Value::Null]);
}

#[test]
fn leaving_a_game_whose_clocks_run_resigns_it() {
    let mut room = timed();
    assert_eq!(room.game(HOST)["stakes"]["leaving"], "resigned");
    room.act(HOST, "leave_game", json!({"id": room.game(HOST)["id"]}));
    let resigned = json!({"winner": "black", "reason": "resignation"});
    assert_eq!(
        [&room.game(GUEST)["outcome"], &room.players[HOST].past_games()[0]["outcome"]],
        [&resigned; 2]
    );
}

#[test]
fn however_many_games_are_called_off_unheard_the_one_that_the_friend_is_in_is_told() {
    let mut room = timed();
    let call_off = |room: &Room| {
        ["resign", "rematch"].repeat(2).into_iter().for_each(|it| room.begin(HOST, it, json!({})));
    };
    room.disconnect(GUEST);
    call_off(&room);
    room.players[HOST].play("b4");
    room.settle();
    room.disconnect(HOST);
    room.connect(GUEST);
    room.settle();
    room.begin(GUEST, "rematch", json!({}));
    room.players[GUEST].play("a1");
    call_off(&room);
    room.connect(HOST);
    room.settle();
    for player in &room.players {
        let counted = player.past_games().into_iter().filter(|game| game["tooShort"] != true);
        assert_eq!(counted.map(|mut game| game["turns"].take()).collect::<Vec<_>>(), ["d6 f4"]);
    }
}
