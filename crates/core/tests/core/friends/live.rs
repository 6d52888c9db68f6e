//! Playing a friend through a relay.

use merels_core::{Edition, Refusal};
use serde_json::{Value, json};

use crate::friends::pair::{TWO_MEN, in_play, link_of, open, send};
use crate::friends::room::{GUEST, HOST, RELAY, Room, invitation};
use crate::player::Player;

const BOTH: [usize; 2] = [HOST, GUEST];

fn untimed(turns: &str) -> Room {
    Room::playing(Value::Null, turns)
}

fn answer(wish: &str, accepts: bool) -> Value {
    json!({"wish": wish, "accepts": accepts})
}

fn score(room: &Room, who: usize) -> Value {
    room.players[who].call("score", json!({}))
}

#[test]
fn one_short_invitation_is_all_that_a_whole_game_and_its_rematch_take() {
    let mut room = Room::invited(Value::Null);
    let invitation = link_of(&room.players[HOST]);
    assert!(RELAY.len() + invitation.len() < 240, "{invitation}");
    assert_eq!(BOTH.map(|who| room.link(who, "stage")), ["inviting", "invited"]);
    assert_eq!(room.game(GUEST)["names"]["white"], "Lions");
    room.act(GUEST, "join", json!({"name": "Owls"}));
    assert_eq!(room.game(HOST)["names"]["black"], "Owls");
    room.play(TWO_MEN);
    assert_eq!(score(&room, HOST), json!({"wins": 1, "draws": 0, "losses": 0}));

    room.act(GUEST, "rematch", json!({}));
    assert_eq!(
        [room.link(HOST, "hasNext"), room.link(GUEST, "stage")],
        [json!(true), json!("challenging")]
    );
    room.act(HOST, "rematch", json!({}));
    assert_eq!(room.game(HOST)["player"], "black");
    room.play("d6 f4");
    room.act(HOST, "resign", json!({}));
    assert_eq!(
        BOTH.map(|who| score(&room, who)),
        [(); 2].map(|()| json!({"wins": 1, "draws": 0, "losses": 1}))
    );
}

#[test]
fn the_relay_can_read_nothing_and_gets_one_message_for_a_turn() {
    let mut room = untimed("");
    let before = room.stored.len();
    room.play("d6 f4 b4");
    assert_eq!(room.stored.len(), before + 3);
    let id = room.game(HOST)["id"].as_str().unwrap().to_owned();
    let seen =
        format!("{:?}{}", room.stored, room.players[HOST].call("connection", json!({"id": id})));
    let key = room.players[HOST].export().split("\"key\":\"").nth(1).unwrap()[..22].to_owned();
    for secret in ["Lions", "d6.f4", &id, &key] {
        assert!(!seen.contains(secret), "{secret}");
    }
}

#[test]
fn each_sees_whether_the_other_is_there_and_a_turn_waits_for_one_who_is_not() {
    let mut room = untimed("d6");
    assert_eq!(BOTH.map(|who| room.link(who, "reach")), ["here", "here"]);
    room.kill(HOST);
    room.players[GUEST].play("f4");
    room.settle();
    assert_eq!(BOTH.map(|who| room.link(who, "reach")), ["connecting", "away"]);
    room.disconnect(GUEST);
    room.connect(HOST);
    room.settle();
    assert_eq!(
        (room.players[HOST].turns(), room.link(GUEST, "reach")),
        ("d6 f4".into(), json!("lost"))
    );
}

#[test]
fn with_no_relay_the_game_goes_on_by_link_and_then_by_itself_again() {
    let mut room = untimed("d6 f4");
    room.lose_the_relay();
    room.players[HOST].play("b4");
    assert_eq!(room.link(HOST, "isUnsent"), true);
    open(&room.players[GUEST], &send(&room.players[HOST]));
    room.connect(GUEST);
    room.settle();
    room.players[GUEST].play("d2");
    assert_eq!(
        [room.link(GUEST, "reach"), room.link(GUEST, "isUnsent")],
        [json!("by-hand"), json!(true)]
    );
    room.connect(HOST);
    room.settle();
    room.play("g4");
    assert_eq!(BOTH.map(|who| room.players[who].turns()), ["d6 f4 b4 d2 g4"; 2]);
}

#[test]
fn a_lost_relay_gets_the_ending_again_from_a_game_that_has_left_the_board() {
    let mut room = untimed("d6 f4");
    room.disconnect(GUEST);
    room.act(HOST, "resign", json!({}));
    room.players[HOST].start();
    room.lose_the_relay();
    room.kill(HOST);
    BOTH.into_iter().for_each(|who| room.connect(who));
    room.settle();
    assert_eq!(room.game(GUEST)["outcome"], json!({"winner": "black", "reason": "resignation"}));
}

#[test]
fn a_move_is_taken_back_only_if_the_friend_agrees() {
    let mut room = untimed("d6 f4 b4");
    let host = |room: &Room, command| {
        room.players[HOST].attempt(command, room.players[HOST].now(json!({})))
    };
    assert_eq!(host(&room, "undo"), Err(Refusal::AlreadySent));
    room.act(HOST, "ask_undo", json!({}));
    assert_eq!(BOTH.map(|who| room.link(who, "undo")), ["made", "received"]);
    room.act(GUEST, "answer_friend", answer("undo", false));
    assert_eq!(room.link(HOST, "settled"), "undo-declined");
    assert_eq!(host(&room, "ask_undo"), Err(Refusal::AlreadyAsked));

    room.play("d2 g4 a1");
    room.act(HOST, "ask_undo", json!({}));
    room.act(GUEST, "answer_friend", answer("undo", true));
    assert_eq!(BOTH.map(|who| room.players[who].turns()), ["d6 f4 b4 d2"; 2]);
    assert_eq!(BOTH.map(|who| room.link(who, "settled")), ["undone"; 2]);
    let before = room.players[HOST].export();
    room.play("g7");
    assert_eq!(room.players[GUEST].turns(), "d6 f4 b4 d2 g7");
    assert_eq!(room.players[HOST].restore(&before), 0);
}

#[test]
fn no_copy_from_before_a_move_was_taken_back_brings_it_back() {
    let mut room = untimed("d6 f4 b4 d2");
    let (before, phone) = (room.players[HOST].export(), Player::new(9));
    room.act(HOST, "ask_undo", json!({}));
    room.act(GUEST, "answer_friend", answer("undo", true));
    room.play("a1");
    room.players[HOST].restore(&before);
    phone.restore(&before);
    phone.restore(&room.players[HOST].export());
    for player in [&room.players[HOST], &phone] {
        assert_eq!(
            (in_play(player), player.past_games()),
            (vec![json!(["d6", "f4", "a1"])], vec![])
        );
    }
}

#[test]
fn both_are_told_once_of_an_offer_that_crosses_a_move_or_is_declined() {
    let mut room = untimed("d6 f4 b4");
    room.begin(HOST, "offer_draw", json!({}));
    room.players[GUEST].play("d2");
    room.settle();
    assert_eq!(BOTH.map(|who| room.link(who, "settled")), ["draw-lapsed", "draw-crossed"]);
    room.play("g4");
    assert_eq!(BOTH.map(|who| room.link(who, "settled")), [Value::Null, Value::Null]);

    room.act(HOST, "offer_draw", json!({}));
    let offer = link_of(&room.players[HOST]);
    room.act(GUEST, "answer_friend", answer("draw", false));
    assert_eq!(room.link(HOST, "settled"), "draw-declined");
    assert!(room.players[GUEST].attempt("open_link", json!({"text": offer})).is_err());
    assert_eq!(room.link(GUEST, "offer"), Value::Null);
}

#[test]
fn a_friend_is_challenged_again_with_no_link_and_crossed_challenges_make_one_game() {
    let mut room = untimed("d6 f4");
    room.act(HOST, "resign", json!({}));
    let challenge = |room: &Room, who: usize, variant: &str| {
        let friend = room.players[who].call("friends", json!({}))[0]["id"].take();
        let mut arguments = invitation("white", Value::Null, json!({"friend": friend}));
        arguments["setup"]["rules"]["variant"] = json!(variant);
        room.players[who].call("new_game", arguments);
    };
    room.players[GUEST].start();
    challenge(&room, HOST, "six");
    room.settle();
    let waiting = room.players[GUEST].call("games_in_play", json!({}))[0].take();
    assert_eq!(
        [&waiting["link"]["stage"], &waiting["setup"]["rules"]["variant"]],
        ["challenged", "six"]
    );
    room.act(GUEST, "show_game", json!({"id": waiting["id"]}));
    room.act(GUEST, "resign", json!({}));
    assert_eq!(room.link(HOST, "stage"), "called-off");

    challenge(&room, HOST, "twelve");
    challenge(&room, GUEST, "lasker");
    room.settle();
    assert_eq!(room.game(HOST)["id"], room.game(GUEST)["id"]);
    assert_ne!(room.game(HOST)["player"], room.game(GUEST)["player"]);
    assert_eq!(in_play(&room.players[HOST]).len(), 1);
    assert_eq!(score(&room, GUEST), json!({"wins": 1, "draws": 0, "losses": 0}));
}

#[test]
fn a_damaged_save_keeps_the_game_and_its_seat() {
    let mut room = Room::playing(json!({"seconds": 60, "increment": 0}), "d6 f4 b4");
    room.act(GUEST, "offer_draw", json!({}));
    room.act(HOST, "ask_undo", json!({}));
    room.players[HOST].start();
    let memory = &room.players[HOST].memory;
    let damaged = memory.text("state", Edition::Latest).replace("\"unfiled\"", "?");
    for edition in [Edition::Latest, Edition::Backup] {
        memory.put("state", edition, damaged.clone());
    }
    room.players[HOST].reopen();
    room.disconnect(HOST);
    room.connect(HOST);
    room.players[GUEST].play("d2");
    room.settle();
    assert_eq!(in_play(&room.players[HOST])[0], json!(["d6", "f4", "b4", "d2"]));
}

#[test]
fn no_link_makes_the_app_connect_to_another_relay_unasked() {
    let room = Room::invited(Value::Null);
    let guest = Player::new(9);
    open(&guest, &link_of(&room.players[HOST]));
    assert_eq!(
        [&guest.view()["lines"], &guest.game()["link"]["reach"]],
        [&json!([]), &json!("offered")]
    );
    let id = json!({"id": guest.game()["id"]});
    assert_eq!(guest.attempt("connection", id.clone()), Err(Refusal::NotFound));
    guest.press("allow_relay");
    let address = guest.call("connection", id)["address"].take();
    assert!(address.as_str().unwrap().starts_with("wss://merels.example/relay/"));
}

#[test]
fn a_friend_who_is_forgotten_is_no_longer_connected_to_and_their_games_stay() {
    let mut room = untimed("d6 f4");
    room.act(HOST, "resign", json!({}));
    let host = &room.players[HOST];
    host.call("forget_friend", json!({"id": host.game()["id"]}));
    assert_eq!(
        [host.view()["lines"].take(), host.call("friends", json!({}))],
        [json!([]), json!([])]
    );
    assert_eq!(host.past_turns(), ["d6 f4"]);
}

#[test]
fn a_stored_seat_finds_its_mailbox_and_opens_what_waits_there() {
    let sample = include_str!("../../../../../tests/fixtures/version-3/live-mailbox.json");
    let (sample, player): (Value, _) = (serde_json::from_str(sample).unwrap(), Player::new(9));
    player.restore(include_str!("../../../../../tests/fixtures/version-3/live-export.json"));
    let id = player.game()["id"].take();
    assert_eq!(player.call("connection", json!({"id": id})), sample["connection"]);
    let view = player.call("relay_heard", json!({"id": id, "frame": sample["frame"].to_string()}));
    assert_eq!((player.turns(), &view["lines"][0]["post"]), ("d6 f4 b4 d2".into(), &Value::Null));
    assert_eq!(view["game"]["link"]["settled"], "draw-declined");
    assert_eq!(
        view["game"]["clocks"],
        json!({"white": 303_000, "black": 303_999, "running": "white"})
    );
}

#[test]
fn a_wish_about_a_turn_that_an_ending_has_cut_off_spoils_no_message() {
    let mut room = Room::playing(Value::Null, "d6 f4");
    room.players[HOST].play("b4");
    room.begin(HOST, "ask_undo", json!({}));
    room.act(GUEST, "resign", json!({}));
    assert_eq!([room.players[HOST].past_turns(), room.players[GUEST].past_turns()], [["d6 f4"]; 2]);
    assert_eq!(room.link(GUEST, "hasRefused"), false);
}

#[test]
fn an_ending_outlasts_the_players_challenge_when_that_gives_way_to_the_friends() {
    for extra_draws in 0..4 {
        let mut room = Room::playing(Value::Null, "d6 f4");
        room.disconnect(HOST);
        for who in [GUEST, HOST] {
            room.begin(who, "resign", json!({}));
            send(&room.players[who]);
            // Each new game draws a number, and the challenge's id is the next.
            (0..extra_draws).for_each(|_| room.players[who].start());
            let friend = room.players[who].call("friends", json!({}))[0]["id"].take();
            let challenge = invitation("black", Value::Null, json!({"friend": friend}));
            room.players[who].call("new_game", challenge);
            room.settle();
        }
        room.connect(HOST);
        room.download(HOST);
        let next = room.players[HOST].call("games_in_play", json!({}))[0]["id"].take();
        room.players[HOST].call("show_game", json!({"id": next}));
        room.act(HOST, "join", json!({}));
        let outcomes = [HOST, GUEST].map(|who| room.players[who].past_games()[0]["outcome"].take());
        assert_eq!(outcomes, [(); 2].map(|()| json!({"winner": "black", "reason": "resignation"})));
    }
}
