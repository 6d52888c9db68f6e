//! One seat on two devices.

use merels_core::LinkFault;
use serde_json::{Value, json};

use crate::friends::pair::{fault, open, seat_link, send};
use crate::friends::room::{GUEST, HOST, Room, invitation};

const PHONE: usize = 2;

/// The host is to move, and has the game on a phone too.
fn with_phone(clock: Value) -> Room {
    let mut room = Room::playing(clock, "d6 f4");
    room.add_with_link(&seat_link(&room.players[HOST]));
    room
}

/// The phone takes its connection for sound, but nothing passes until it has been made anew.
fn without_the_phone(room: &mut Room) {
    while [HOST, GUEST].into_iter().any(|who| room.upload(who) | room.download(who)) {}
}

fn reconnect_the_phone(room: &mut Room) {
    room.kill(PHONE);
    room.connect(PHONE);
    room.settle();
}

fn assert_all_play_on(room: &Room, turns: &str) {
    for player in &room.players {
        assert_eq!((player.turns(), player.game()["outcome"].take()), (turns.into(), Value::Null));
        assert!(player.past_games().iter().all(|game| game["outcome"].is_null()));
    }
}

#[test]
fn a_seat_moves_to_another_device_and_both_of_them_follow_the_game() {
    let mut room = Room::playing(Value::Null, "d6 f4");
    let link = seat_link(&room.players[HOST]);
    room.play("b4 d2");
    let phone = room.add_with_link(&link);
    assert_eq!(room.game(phone)["names"], json!({"white": "Lions", "black": "Owls"}));
    room.players[phone].play("g4");
    room.settle();
    room.play("a1");

    room.players[HOST].play("g7");
    room.players[phone].play("b6");
    room.settle();
    room.act(phone, "resign", json!({}));
    for player in &room.players {
        assert_eq!(player.past_turns(), ["d6 f4 b4 d2 g4 a1 g7"]);
    }
    assert_eq!(fault(&room.players[GUEST], &link), LinkFault::TheirSeat);
}

#[test]
fn a_device_that_is_behind_spoils_nothing_that_the_other_has_played() {
    let mut room = Room::playing(Value::Null, "d6 f4");
    let phone = room.add_with_link(&seat_link(&room.players[HOST]));
    room.act(HOST, "leave_game", json!({"id": room.game(HOST)["id"]}));
    [HOST, GUEST].into_iter().for_each(|who| room.disconnect(who));
    room.players[phone].play("b4");
    room.settle();
    for who in [HOST, GUEST] {
        room.connect(who);
        room.settle();
    }
    assert_eq!(room.players[GUEST].turns(), "d6 f4 b4");
}

#[test]
fn a_challenge_from_a_device_that_is_behind_gives_way_to_the_game_that_is_under_way() {
    for extra_draws in 0..4 {
        let mut room = Room::playing(Value::Null, "d6 f4");
        let phone = room.add_with_link(&seat_link(&room.players[HOST]));
        room.act(HOST, "resign", json!({}));
        room.disconnect(phone);
        [HOST, GUEST].into_iter().for_each(|who| room.act(who, "rematch", json!({})));
        room.play("a1 g7 a4");
        // Each new game draws a number, and the challenge's id is the next.
        (0..extra_draws).for_each(|_| room.players[phone].start());
        let friend = room.players[phone].call("friends", json!({}))[0]["id"].take();
        room.players[phone]
            .call("new_game", invitation("white", Value::Null, json!({"friend": friend})));
        room.connect(phone);
        room.settle();
        assert!(room.players.iter().all(|player| player.turns() == "a1 g7 a4"));
    }
}

#[test]
fn of_an_ending_and_a_move_on_two_devices_the_first_to_reach_the_relay_stands() {
    let accept = json!({"wish": "draw", "accepts": true});
    for (command, arguments) in [("resign", json!({})), ("answer_friend", accept)] {
        for first in [HOST, PHONE] {
            let mut room = with_phone(Value::Null);
            room.act(GUEST, "offer_draw", json!({}));
            room.players[HOST].play("b4");
            room.begin(PHONE, command, arguments.clone());
            room.upload(first);
            room.settle();
            if first == HOST {
                assert_all_play_on(&room, "d6 f4 b4");
                room.act(GUEST, "resign", json!({}));
            }
            let turns = if first == HOST { "d6 f4 b4" } else { "d6 f4" };
            let outcome = room.game(GUEST)["outcome"].take();
            for player in &room.players {
                assert_eq!(player.past_turns(), [turns]);
                assert_eq!(player.past_games()[0]["outcome"], outcome);
            }
        }
    }
}

#[test]
fn a_flag_that_falls_on_a_phone_that_was_cut_off_unawares_costs_nothing() {
    let mut room = with_phone(json!({"seconds": 60, "increment": 0}));
    room.wait(40_000);
    room.players[HOST].play("b4");
    without_the_phone(&mut room);
    room.wait(40_000);
    let view = room.players[PHONE].call("tick", json!({"isSeen": true}));
    assert_eq!(view["game"]["outcome"]["reason"], "time");
    room.begin(PHONE, "rematch", json!({}));
    reconnect_the_phone(&mut room);
    assert_all_play_on(&room, "d6 f4 b4");
}

#[test]
fn an_ending_that_never_reached_the_relay_does_not_count_once_the_next_game_has_begun() {
    let mut room = with_phone(Value::Null);
    room.begin(PHONE, "resign", json!({}));
    for (who, command) in [(GUEST, "resign"), (HOST, "rematch"), (GUEST, "rematch")] {
        room.begin(who, command, json!({}));
        without_the_phone(&mut room);
    }
    reconnect_the_phone(&mut room);
    let phone = &room.players[PHONE];
    assert_eq!(phone.game()["id"], room.game(HOST)["id"]);
    assert_eq!(phone.past_games()[0]["outcome"], Value::Null);
    phone.restore(&room.players[HOST].export());
    assert_eq!(phone.past_games().len(), 1);
    assert_eq!(phone.past_games()[0]["outcome"]["winner"], "white");
}

#[test]
fn a_move_that_the_friend_had_first_as_a_link_stands_on_both_devices() {
    let mut room = with_phone(Value::Null);
    [GUEST, PHONE].into_iter().for_each(|who| room.disconnect(who));
    room.players[PHONE].play("g4");
    open(&room.players[GUEST], &send(&room.players[PHONE]));
    room.players[HOST].play("b4");
    room.settle();
    reconnect_the_phone(&mut room);
    assert_eq!(room.players[PHONE].turns(), "d6 f4 b4");
    room.connect(GUEST);
    room.players[GUEST].play("a1");
    room.settle();
    assert_all_play_on(&room, "d6 f4 g4 a1");
}

#[test]
fn a_backup_from_before_the_relay_had_an_ending_keeps_that_result() {
    let mut room = Room::playing(Value::Null, "d6 f4");
    room.begin(HOST, "resign", json!({}));
    let backup = room.players[HOST].export();
    room.settle();
    [HOST, GUEST].into_iter().for_each(|who| room.act(who, "rematch", json!({})));
    room.add_device();
    room.players[PHONE].restore(&backup);
    reconnect_the_phone(&mut room);
    assert_eq!(room.players[PHONE].past_games()[0]["outcome"]["winner"], "black");
}
