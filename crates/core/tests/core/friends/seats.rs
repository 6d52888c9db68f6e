//! A seat belongs to whoever took it.

use merels_core::{LinkFault, Refusal};
use merels_rules::Side;
use serde_json::{Value, json};

use crate::friends::pair::{
    Pair, fault, in_play, link_of, open, open_with, seat_link, send, start_by_link,
};
use crate::friends::room::{GUEST, HOST, Room};
use crate::player::Player;

#[test]
fn whoever_joins_first_has_the_seat_and_the_other_is_told_so() {
    let mut room = Room::invited(Value::Null);
    let (link, second) = (link_of(&room.players[HOST]), room.add_guest());
    room.play("d6");
    assert_eq!(room.players[second].turns(), "d6");
    room.act(GUEST, "join", json!({}));
    let third = room.add_with_link(&link);
    for who in [second, third] {
        let player = &room.players[who];
        assert_eq!(
            [room.link(who, "stage"), player.view()["lines"].take()],
            [json!("taken"), json!([])]
        );
        let tap = player.attempt("apply_move", player.now(json!({"to": "a1"})));
        assert_eq!(tap, Err(Refusal::Link(LinkFault::SeatTaken)));
        player.call("leave_game", json!({"id": player.game()["id"]}));
        assert_eq!((player.past_games().len(), player.call("friends", json!({}))), (0, json!([])));
    }
}

#[test]
fn by_link_too_the_second_guest_finds_the_seat_taken() {
    let (pair, second) = (Pair::after("d6"), Player::new(3));
    open(&second, &link_of(&pair.white));
    pair.play("f4");
    second.play("a1");
    assert_eq!(fault(&pair.white, &send(&second)), LinkFault::SeatTaken);
    pair.white.play("b4");
    assert_eq!(fault(&second, &send(&pair.white)), LinkFault::SeatTaken);
}

#[test]
fn a_stranger_who_gets_into_an_empty_relay_plays_no_turn_and_is_not_taken_for_the_friend() {
    let mut room = Room::invited(Value::Null);
    let stranger = room.add_guest();
    room.disconnect(stranger);
    room.act(GUEST, "join", json!({}));
    room.play("d6");
    room.lose_the_relay();
    [HOST, stranger].into_iter().for_each(|who| room.connect(who));
    room.act(stranger, "join", json!({}));
    assert_eq!([room.link(HOST, "reach"), room.link(stranger, "stage")], ["away", "taken"]);
    assert_eq!(room.players[HOST].turns(), "d6");
}

#[test]
fn no_link_that_moves_a_seat_takes_the_place_of_the_players_own() {
    let (pair, browser) = (Pair::after("d6 f4"), Player::new(3));
    open_with(&browser, &link_of(&pair.black), &["receiver"]);
    browser.press("resign");
    send(&browser);
    let before = pair.white.export();
    assert_eq!(fault(&pair.white, &seat_link(&browser)), LinkFault::TheirSeat);
    assert_eq!(pair.white.export(), before);
}

#[test]
fn an_invitation_that_was_left_comes_back_with_its_guest() {
    let mut room = Room::invited(Value::Null);
    room.act(HOST, "leave_game", json!({"id": room.game(HOST)["id"]}));
    room.kill(HOST);
    room.act(GUEST, "join", json!({"name": "Owls"}));
    room.connect(HOST);
    room.settle();
    let game = room.players[HOST].call("games_in_play", json!({}))[0].take();
    assert_eq!([&game["link"]["stage"], &game["names"]["black"]], ["playing", "Owls"]);
}

#[test]
fn nobody_can_end_a_game_in_the_friends_name_with_a_link_that_needs_no_signature() {
    let pair = Pair::new();
    let (invitation, id) = (link_of(&pair.white), pair.white.game()["id"].take());
    open(&pair.black, &invitation);
    "d6 f4".split(' ').for_each(|turn| pair.play(turn));
    let ending =
        format!("game={}&variant=nine&end=white-resigns&moves=d6.f4&n=2", id.as_str().unwrap());
    let carried: String = form_urlencoded::byte_serialize(ending.as_bytes()).collect();
    fault(&pair.black, &invitation.replace("&moves", &format!("&last={carried}&moves")));
    assert_eq!(fault(&pair.black, &ending), LinkFault::Stranger { name: Some("Lions".into()) });
    assert_eq!(pair.black.game()["outcome"], Value::Null);
}

#[test]
fn a_restore_brings_the_seat() {
    let mut room = Room::playing(Value::Null, "d6 f4");
    let phone = room.add_device();
    room.players[phone].restore(&room.players[HOST].export());
    room.connect(phone);
    room.players[phone].play("b4");
    room.settle();
    assert_eq!(room.players[GUEST].turns(), "d6 f4 b4");
}

#[test]
fn the_friend_cannot_play_the_players_turn() {
    let mut room = Room::playing(Value::Null, "d6 f4");
    let mut state: Value = serde_json::from_str(&room.players[GUEST].export()).unwrap();
    state["game"]["turns"] = json!("d6 f4 a1");
    state["game"]["exchange"]["shared"] = json!(3);
    room.players[GUEST].restore(&state.to_string());
    room.players[GUEST].play("d2");
    room.settle();
    assert_eq!(
        (room.players[HOST].turns(), room.link(HOST, "hasRefused")),
        ("d6 f4".into(), json!(true))
    );
    let asked = fault(&room.players[HOST], &link_of(&room.players[GUEST]));
    assert_eq!(asked, LinkFault::PlayedElsewhere { turn: "a1".into() });
}

#[test]
fn a_new_browser_is_asked_whose_seat_it_has_and_the_friend_whether_to_believe_it() {
    let (pair, browser) = (Pair::after("d6 f4 b4"), Player::new(3));
    let link = link_of(&pair.white);
    let whose = LinkFault::WhoseSeat { name: Some("Lions".into()), side: Side::White };
    assert_eq!(fault(&browser, &link), whose);
    let own = Player::new(4);
    open_with(&own, &link, &["sender"]);
    assert_eq!([own.game()["player"].take(), own.game()["awaiting"].take()], ["white", "friend"]);

    open_with(&browser, &link, &["receiver"]);
    browser.play("d2");
    assert_eq!(fault(&pair.white, &send(&browser)), LinkFault::Stranger { name: None });
    open_with(&pair.white, &link_of(&browser), &["same-friend"]);
    pair.white.play("g4");
    let link = send(&pair.white);
    open(&browser, &link);
    assert_eq!(fault(&pair.black, &link), LinkFault::PlayedElsewhere { turn: "d2".into() });
    open_with(&pair.black, &link, &["played-elsewhere"]);
    pair.black.play("a1");
    open(&pair.white, &send(&pair.black));
    assert_eq!(pair.white.turns(), "d6 f4 b4 d2 g4 a1");
}

#[test]
fn a_browser_that_only_looked_at_its_owners_invitation_is_not_bound_by_it() {
    let (pair, browser) = (Pair::after("d6"), Player::new(3));
    open(&browser, &link_of(&pair.white));
    assert_eq!(
        [&browser.game()["names"]["white"], &browser.game()["link"]["stage"]],
        ["Lions", "invited"]
    );
    pair.black.play("f4");
    open_with(&browser, &send(&pair.black), &["receiver"]);
    assert_eq!((browser.game()["player"].take(), in_play(&browser).len()), (json!("white"), 1));
}

#[test]
fn a_friend_is_not_their_name() {
    let host = Player::new(1);
    let play = |friend: &Player| {
        start_by_link(&host, "white", "Lions");
        host.play("d6");
        open(friend, &send(&host));
        friend.call("join", friend.now(json!({"name": "Owls"})));
        friend.play("f4");
        open(&host, &send(friend));
    };
    let resign = |friend: &Player| {
        friend.press("resign");
        open(&host, &send(friend));
    };
    let (one, other) = (Player::new(2), Player::new(3));
    play(&one);
    host.call("set_names", host.now(json!({"names": {"white": "Lions", "black": "Barn owls"}})));
    resign(&one);
    for friend in [&other, &one] {
        play(friend);
        resign(friend);
    }
    let scores = host.call("statistics", json!({"filter": {"assisted": false}}))["scores"].take();
    let row = |index: usize| json!([scores[index]["second"], scores[index]["tally"]["wins"]]);
    assert_eq!([row(0), row(1)], [json!(["Barn owls", 2]), json!(["Owls", 1])]);
    assert_eq!(host.call("friends", json!({})).as_array().unwrap().len(), 2);
}
