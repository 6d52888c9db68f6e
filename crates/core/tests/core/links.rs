use merels_core::{Edition, LinkFault, Refusal};
use serde_json::{Value, json};

use crate::friends::{Pair, TWO_MEN, fault, link_of, open, send, start_by_link};
use crate::player::{Player, setup};

const SAMPLE: &str = "#game=k3v9x2m7q1&variant=nine&moves=d6.f4.b4&n=3";

fn in_play(player: &Player) -> Vec<Value> {
    let games = player.call("games_in_play", json!({}));
    games.as_array().unwrap().iter().map(|game| game["turns"].clone()).collect()
}

#[test]
fn whoever_opens_a_new_game_takes_the_side_to_move_and_sees_the_last_turn_played() {
    let player = Player::new(1);
    let opened = open(&player, &format!("https://example.org/merels/{SAMPLE}"));
    assert_eq!(opened["before"]["turns"], json!(["d6", "f4"]));
    assert_eq!(opened["before"]["awaiting"], "friend");
    assert_eq!((player.game()["player"].take(), in_play(&player).len()), (json!("black"), 1));
    player.play("d2");
    assert_eq!(link_of(&player), "#game=k3v9x2m7q1&variant=nine&moves=d6.f4.b4.d2&n=4");
}

#[test]
fn a_whole_game_ends_alike_on_both_devices_though_both_are_killed_after_every_turn() {
    let mut pair = Pair::new();
    for turn in TWO_MEN.split_whitespace() {
        pair.play(turn);
        pair.white.reopen();
        pair.black.reopen();
    }
    for (player, tally) in [(&pair.white, [1, 0]), (&pair.black, [0, 1])] {
        assert_eq!(player.game()["outcome"], json!({"winner": "white", "reason": "two-men"}));
        let statistics = player.call("statistics", json!({"filter": {}}));
        let score = &statistics["scores"][0]["tally"];
        assert_eq!([&score["wins"], &score["losses"]], tally);
        assert_eq!(statistics["twoPeople"], json!({"wins": 0, "draws": 0, "losses": 0}));
    }
    assert_eq!(pair.white.past_turns(), pair.black.past_turns());
    let record = pair.black.call("export", json!({"what": "game"}));
    assert!(
        record.as_str().unwrap().contains("[White \"Lions\"]\n[Black \"?\"]\n[Result \"1-0\"]")
    );
}

#[test]
fn every_variant_and_house_rule_travels() {
    for variant in ["nine", "six", "twelve", "lasker"] {
        for (flying, limit) in [(true, "fifty"), (false, "hundred"), (true, "unlimited")] {
            let rules = json!({"variant": variant, "flying": flying, "quietLimit": limit});
            let (inviter, friend) = (Player::new(1), Player::new(2));
            let setup = json!({"rules": rules, "level": null, "colour": "black", "byLink": true});
            inviter.call("new_game", json!({"setup": setup}));
            assert_eq!(open(&friend, &send(&inviter))["before"], Value::Null);
            assert_eq!(friend.game()["setup"]["rules"], rules);
            friend.play("a1");
            open(&inviter, &send(&friend));
            assert_eq!(
                (inviter.turns(), inviter.game()["player"].take()),
                ("a1".into(), json!("black"))
            );
        }
    }
}

#[test]
fn a_turn_can_be_taken_back_until_it_is_sent_and_sent_again_after() {
    let pair = Pair::after("d6 f4");
    pair.white.play("a1");
    pair.white.press("undo");
    pair.white.play("b4");
    let link = send(&pair.white);
    assert_eq!(pair.white.attempt("undo", pair.white.now(json!({}))), Err(Refusal::AlreadySent));
    assert_eq!((send(&pair.white), pair.white.game()["assisted"].take()), (link, json!(false)));
}

#[test]
fn the_last_turn_counts_only_once_it_is_sent_and_waits_in_the_list_until_then() {
    let (turns, last) = TWO_MEN.rsplit_once(' ').unwrap();
    let mut pair = Pair::after(turns);
    let id = json!({"id": pair.white.game()["id"]});
    pair.white.play(last);
    pair.white.press("undo");
    pair.white.play(last);
    pair.white.start();
    pair.white.reopen();
    assert_eq!(
        (pair.white.past_games().len(), pair.white.view()["friendsWaiting"].take()),
        (0, json!(1))
    );

    let other_device = Player::new(3);
    other_device.restore(&pair.white.export());
    other_device.call("show_game", id.clone());
    let link = send(&other_device);
    pair.white.restore(&other_device.export());
    assert_eq!((pair.white.past_games().len(), in_play(&pair.white).len()), (1, 1));

    assert_eq!(pair.white.call("latest_endings", json!({}))[0]["id"], id["id"]);
    pair.white.call("show_game", id);
    assert_eq!((send(&pair.white), pair.white.past_games().len()), (link, 1));
}

#[test]
fn a_link_that_is_refused_changes_nothing_and_says_why() {
    let pair = Pair::after("d6 f4 b4 d2");
    let id = pair.white.game()["id"].as_str().unwrap().to_owned();
    let link = |rest: &str| format!("merels://play#game={id}&variant={rest}");
    let before = pair.white.export();
    for (text, expected) in [
        (link("nine&moves=d6.f4&n=2"), LinkFault::Old),
        (link("nine&moves=d6.f4.b4.d2&n=4"), LinkFault::Seen { id: id.clone() }),
        (link("nine&moves=d6.f4.b4&n=3"), LinkFault::Own),
        (link("nine&moves=d6.f4.b4.d2.a1&n=5"), LinkFault::OwnSide),
        (link("nine&end=white-resigns&moves=d6.f4.b4.d2&n=4"), LinkFault::Own),
        (link("nine&end=black-resigns&moves=d6.f4&n=2"), LinkFault::Old),
        (link("nine&moves=d6.f4.b4.g1&n=4"), LinkFault::Rewrites),
        (link("nine&moves=a1.f4.b4.d2.g1.g7&n=6"), LinkFault::Rewrites),
        (link("lasker&moves=d6.f4.b4.d2.g1.g7&n=6"), LinkFault::Rewrites),
        (link("nine&flying=no&moves=d6.f4.b4.d2.g1.g7&n=6"), LinkFault::Rewrites),
        (link("nine&moves=d6.f4.b4.d2.g1.d6&n=6"), LinkFault::Illegal { number: 3 }),
        (link("nine&moves=d6.f4.b4.d2.g1.g7xd6&n=6"), LinkFault::Illegal { number: 3 }),
        (link("nine&moves=d6.f4.b4.d2.g1&n=6"), LinkFault::CutShort),
        (link("nine&moves=d6.f4.b4.d2.g1.g"), LinkFault::CutShort),
        (link("ten&moves=d6.f4&n=2"), LinkFault::Unknown),
        (link("nine&variant=six&moves=d6.f4&n=2"), LinkFault::Damaged),
        (link("nine&offer=draw&end=draw&moves=d6.f4&n=2"), LinkFault::Damaged),
        ("#game=a~b&variant=nine&moves=d6&n=1".into(), LinkFault::Damaged),
        (link(&format!("nine&name={}&moves=d6&n=1", "a".repeat(1 << 20))), LinkFault::TooLong),
        (format!("{SAMPLE} {}", link("nine&moves=d6&n=1")), LinkFault::Several),
        ("https://example.org/merels/".into(), LinkFault::NoLink),
    ] {
        assert_eq!(fault(&pair.white, &text), expected, "{text:.100}");
        assert_eq!(pair.white.export(), before);
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let pair = Pair::after("d2 b4 f4 e4 d6 e3 e5 d7 f2 g7");
    pair.white.play("f6xd7");
    let link = send(&pair.white);
    for end in 0..link.len() {
        let expected = if end < "#game=".len() { LinkFault::NoLink } else { LinkFault::CutShort };
        assert_eq!(fault(&pair.black, &link[..end]), expected);
    }
}

#[test]
fn a_link_reads_as_people_paste_it() {
    let fields = &SAMPLE[1..];
    for text in [
        format!("Your move! https://example.org/{SAMPLE}. See you at 5"),
        format!("\u{FEFF}  <merels://play{SAMPLE}>\r\n"),
        format!("merels://play/{SAMPLE}&utm_source=mail"),
        format!("[https://example.org/{SAMPLE}](https://example.org/{SAMPLE})"),
        format!("game #2: https://example.org/?from=chat%23{fields}"),
        SAMPLE.replace('&', "&amp;"),
        SAMPLE.replace("f4", "f\r\n> 4"),
        SAMPLE.replace("&moves", "&weather=fine&moves"),
        "#variant=nine&moves=D6.F4.B4&game=k3v9x2m7q1&n=3".into(),
        fields.into(),
    ] {
        let player = Player::new(1);
        open(&player, &text);
        assert_eq!(
            (player.turns(), player.game()["id"].take()),
            ("d6 f4 b4".into(), json!("k3v9x2m7q1"))
        );
    }
}

#[test]
fn a_name_is_one_short_line_of_text_and_cannot_add_a_field() {
    let name = "<b>É&n=9#game=x \"🙂\"</b>";
    let (sender, friend) = (Player::new(1), Player::new(2));
    start_by_link(&sender, "white", name);
    sender.play("d6");
    open(&friend, &send(&sender));
    assert_eq!(friend.game()["names"], json!({"white": name, "black": ""}));

    let odd = format!("%E2%80%AEone%0A%00+two{}", "x".repeat(500));
    open(&friend, &SAMPLE.replace("&moves", &format!("&name={odd}&moves")));
    assert_eq!(friend.game()["names"]["white"], format!("one two{}", "x".repeat(23)));
}

#[test]
fn a_game_carries_on_from_its_latest_link_on_any_device() {
    let pair = Pair::after("d6 f4");
    let phone = Player::new(3);
    pair.white.play("b4");
    open(&phone, &send(&pair.white));
    phone.play("d2");
    open(&pair.white, &send(&phone));
    pair.white.play("g4");
    assert_eq!(open(&pair.black, &send(&pair.white))["before"]["turns"][3], "d2");
    assert_eq!(pair.black.turns(), "d6 f4 b4 d2 g4");
}

#[test]
fn an_unsent_turn_is_never_replaced_unasked() {
    let pair = Pair::after("d6 f4");
    let answer =
        |turns: &str| link_of(&pair.black).replace("d6.f4&n=2", &format!("d6.f4.{turns}&n=4"));
    pair.white.play("a1");
    assert_eq!(
        fault(&pair.white, &answer("b4.d2")),
        LinkFault::Unsent { id: pair.white.game()["id"].as_str().unwrap().into() }
    );
    // The friend has it, however it reached them.
    open(&pair.white, &answer("a1.d2"));
    assert_eq!(pair.white.game()["canUndo"], false);
}

#[test]
fn a_resignation_ends_the_game_even_if_a_turn_crosses_it() {
    let pair = Pair::after("d6 f4 b4");
    pair.white.press("resign");
    pair.white.press("undo");
    assert_eq!(pair.white.past_games().len(), 0);
    pair.white.press("resign");
    let resignation = send(&pair.white);
    pair.black.play("d2");
    assert_eq!(fault(&pair.white, &send(&pair.black)), LinkFault::Over);
    let new_device = Player::new(3);
    for player in [&pair.black, &new_device] {
        open(player, &resignation);
        assert_eq!(
            player.past_games()[0]["outcome"],
            json!({"winner": "black", "reason": "resignation"})
        );
        assert_eq!(
            (player.game()["player"].take(), player.turns()),
            (json!("black"), pair.white.turns())
        );
        player.start();
        assert_eq!(fault(player, &resignation), LinkFault::Over);
    }
}

#[test]
fn a_draw_is_offered_with_a_turn_or_after_it_and_needs_an_offer_to_be_accepted() {
    let offer_of = |player: &Player| player.game()["link"]["offer"].take();
    let accept =
        |player: &Player| player.attempt("answer_offer", player.now(json!({"accepts": true})));
    let pair = Pair::after("d6 f4");
    assert_eq!(accept(&pair.white), Err(LinkFault::NoOffer.into()));
    pair.white.press("offer_draw");
    assert_eq!(offer_of(&pair.white), "prepared");
    pair.play("b4");
    assert_eq!([&pair.white, &pair.black].map(offer_of), ["made", "received"]);
    assert_eq!(accept(&pair.white), Err(LinkFault::NoOffer.into()));
    pair.play("d2");
    assert_eq!([&pair.white, &pair.black].map(offer_of), [Value::Null, Value::Null]);
    let forged = link_of(&pair.black).replace("&moves", "&end=draw&moves");
    assert_eq!(fault(&pair.black, &forged), LinkFault::NoOffer);

    pair.white.play("g4");
    pair.black.press("offer_draw");
    open(&pair.white, &send(&pair.black));
    accept(&pair.white).unwrap();
    open(&pair.black, &send(&pair.white));
    for player in [&pair.white, &pair.black] {
        assert_eq!(
            player.past_games()[0]["outcome"],
            json!({"winner": null, "reason": "agreement"})
        );
        assert_eq!(player.past_turns(), ["d6 f4 b4 d2"]);
    }
}

#[test]
fn a_rematch_changes_colours_and_is_one_game_if_both_ask() {
    let pair = Pair::after("d6");
    pair.black.press("resign");
    open(&pair.white, &send(&pair.black));
    pair.white.press("rematch");
    pair.black.press("rematch");
    let invitation = send(&pair.white);
    pair.black.play("a1");
    assert_eq!(fault(&pair.black, &invitation), LinkFault::Old);
    open(&pair.white, &send(&pair.black));
    assert_eq!(in_play(&pair.white), [json!(["a1"])]);
    let game = pair.white.game();
    assert_eq!([&game["player"], &game["names"]["black"]], ["black", "Lions"]);
    assert_eq!(game["link"]["isRematch"], true);
}

#[test]
fn hints_and_analysis_are_off_until_the_ending_is_sent() {
    let pair = Pair::after("d6 f4");
    let analyse = json!({"action": {"kind": "open-current-game"}});
    let asks = [("hint", json!({})), ("coach", json!({})), ("coach_before", json!({"to": "a1"}))];
    for (command, arguments) in asks.into_iter().chain([("study_board", analyse.clone())]) {
        let answer = pair.white.attempt(command, pair.white.now(arguments));
        assert_eq!(answer, Err(Refusal::NoAdviceByLink), "{command}");
    }
    pair.white.press("resign");
    let turning_point = pair.white.attempt("turning_point", pair.white.now(json!({})));
    assert_eq!(turning_point, Err(Refusal::NoAdviceByLink));
    send(&pair.white);
    assert_eq!(pair.white.call("study_board", analyse)["study"]["white"], "Lions");
}

#[test]
fn no_game_ends_another_and_those_that_wait_for_the_player_come_first() {
    let mut player = Player::two_people(1, "a1");
    open(&player, SAMPLE);
    start_by_link(&player, "white", "");
    player.play("g7");
    send(&player);
    player.call("new_game", setup(Some("easy")));
    player.reopen();
    let expected = [json!(["d6", "f4", "b4"]), json!([]), json!(["a1"]), json!(["g7"])];
    assert_eq!((in_play(&player), player.past_games().len()), (expected.to_vec(), 0));

    let busy = Player::two_people(2, "b2");
    player.call("show_game", json!({"id": "k3v9x2m7q1"}));
    let export = player.export();
    assert_eq!([(); 2].map(|()| busy.restore(&export)), [4, 0]);
    assert_eq!((in_play(&busy).len(), busy.past_games().len()), (5, 0));
    assert_eq!(busy.call("games_in_play", json!({}))[0], player.game());
}

#[test]
fn a_restore_tells_the_other_device_that_a_turn_was_sent() {
    let pair = Pair::after("d6 f4");
    pair.white.play("b4");
    let phone = Player::new(3);
    phone.restore(&pair.white.export());
    send(&pair.white);
    phone.restore(&pair.white.export());
    assert_eq!((phone.game(), in_play(&phone).len()), (pair.white.game(), 1));
}

#[test]
fn a_game_that_was_left_is_still_checked_and_comes_back_with_its_latest_link() {
    let player = Player::new(1);
    open(&player, SAMPLE);
    player.call("leave_game", json!({"id": "k3v9x2m7q1"}));
    assert_eq!((player.past_turns(), player.turns()), (vec!["d6 f4 b4".into()], String::new()));
    assert_eq!(fault(&player, &SAMPLE.replace("d6", "a1")), LinkFault::Rewrites);
    open(&player, SAMPLE);
    assert_eq!((player.past_games().len(), player.turns()), (0, "d6 f4 b4".into()));
}

#[test]
fn a_link_needs_room_only_for_a_game_that_is_new() {
    let player = Player::new(1);
    let link = |number: usize| SAMPLE.replace("k3v9x2m7q1", &number.to_string());
    for number in 0..100 {
        open(&player, &link(number));
    }
    let refusal = player.attempt("open_link", json!({"text": link(100)}));
    assert_eq!(refusal, Err(Refusal::TooManyGames));
    open(&player, &link(0).replace("&n=3", ".d2.g4&n=5"));
    assert_eq!(in_play(&player).len(), 100);
}

#[test]
fn a_link_that_no_qr_code_can_hold_is_refused() {
    let code = |length| Player::new(1).attempt("qr_code", json!({"address": "a".repeat(length)}));
    assert_eq!(code(2_953).unwrap()["size"], 177);
    assert_eq!(code(2_954), Err(LinkFault::TooLongForCode.into()));
}

#[test]
fn saved_and_exported_games_by_link_names_and_clocks_open_whole() {
    let (mut saved, restored) = (Player::new(1), Player::new(2));
    for (name, text) in [
        ("state", include_str!("../../../../tests/fixtures/saved-2-people/state.json")),
        ("games-0001", include_str!("../../../../tests/fixtures/saved-2-people/games-0001.json")),
    ] {
        saved.memory.put(name, Edition::Latest, text.to_owned());
    }
    saved.reopen();
    restored.restore(include_str!("../../../../tests/fixtures/data-2.json"));
    for player in [saved, restored] {
        let games = player.call("games_in_play", json!({}));
        let link = |fragment: &str, is_unsent: bool, offer: Value| json!({"fragment": fragment, "isUnsent": is_unsent, "offer": offer, "isRematch": false});
        let ending =
            "#game=third&variant=twelve&flying=no&name=Lions&end=black-resigns&moves=g7&n=1";
        let offer = "#game=second&variant=nine&name=Lions&offer=draw&moves=d6.f4.b4.d2&n=4";
        assert_eq!(games[0]["link"], link(ending, true, Value::Null));
        assert_eq!(
            games[1]["clocks"],
            json!({"white": 302_000, "black": 298_496, "running": "black"})
        );
        assert_eq!(games[2]["link"], link(offer, false, json!("made")));
        assert_eq!(player.past_games()[0]["outcome"], json!({"winner": "white", "reason": "time"}));
        let scores = player.call("statistics", json!({"filter": {}}))["scores"].take();
        assert_eq!([&scores[0]["second"], &scores[1]["second"]], ["Bears", "Owls"]);
    }
}

fn leave(player: &Player) -> Value {
    let id = json!({"id": player.game()["id"]});
    player.call("leave_game", id.clone());
    id
}

#[test]
fn leaving_a_game_withdraws_what_is_unsent_and_gives_no_analysis() {
    let pair = Pair::after("d6 f4");
    pair.white.play("b4");
    pair.white.press("resign");
    let id = leave(&pair.white);
    assert_eq!(
        (pair.white.past_turns(), pair.white.past_games()[0]["outcome"].take()),
        (vec!["d6 f4".into()], Value::Null)
    );
    let review = json!({"action": {"kind": "open-past-game", "id": id["id"]}});
    assert_eq!(pair.white.attempt("study_board", review), Err(Refusal::NoAdviceByLink));
    pair.white.call("show_game", id);
    pair.play("g4");
    assert_eq!(pair.black.turns(), "d6 f4 g4");
}

#[test]
fn a_game_that_was_left_keeps_its_sent_turn_and_its_offer() {
    let pair = Pair::after("d6 f4");
    pair.white.press("offer_draw");
    pair.white.play("b4");
    let offer = send(&pair.white);
    leave(&pair.white);
    open(&pair.white, &link_of(&pair.black));
    assert_eq!(link_of(&pair.white), offer);

    leave(&pair.white);
    open(&pair.black, &offer);
    pair.black.call("answer_offer", pair.black.now(json!({"accepts": true})));
    open(&pair.white, &send(&pair.black));
    assert_eq!(pair.white.past_turns(), ["d6 f4 b4"]);
    assert_eq!(pair.white.past_games()[0]["outcome"]["reason"], "agreement");
}

#[test]
fn a_browser_that_was_seated_by_its_owners_link_takes_the_other_side_once_the_game_is_left() {
    let (pair, browser) = (Pair::after("d6"), Player::new(3));
    open(&browser, &link_of(&pair.white));
    pair.black.play("f4");
    let answer = send(&pair.black);
    assert_eq!(fault(&browser, &answer), LinkFault::OwnSide);
    leave(&browser);
    open(&browser, &answer);
    assert_eq!(browser.game()["player"], "white");
    browser.press("resign");
    send(&browser);
    browser.start();
    assert_eq!(fault(&browser, &answer), LinkFault::Over);
}

#[test]
fn an_unsent_ending_must_be_undone_before_the_friends_turn_comes_in() {
    let pair = Pair::after("d6");
    pair.white.press("resign");
    pair.black.play("f4");
    assert!(matches!(fault(&pair.white, &send(&pair.black)), LinkFault::Unsent { .. }));
    pair.white.press("undo");
    open(&pair.white, &link_of(&pair.black));
    assert_eq!(pair.white.turns(), "d6 f4");
}

#[test]
fn a_restore_drops_what_is_unsent_if_the_game_has_gone_another_way() {
    for unsent in ["turn", "ending"] {
        let (pair, phone) = (Pair::after("d6 f4"), Player::new(3));
        if unsent == "turn" {
            pair.white.play("a1")
        } else {
            drop(pair.white.press("resign"))
        }
        let earlier = pair.white.export();
        phone.restore(&earlier);
        pair.white.press("undo");
        pair.play("b4");
        assert_eq!(pair.white.restore(&earlier), 0);
        phone.restore(&pair.white.export());
        for player in [&pair.white, &phone] {
            assert_eq!(
                (in_play(player), player.past_games()),
                (vec![json!(["d6", "f4", "b4"])], vec![])
            );
        }
    }
}

#[test]
fn a_link_counts_as_sent_though_another_game_has_taken_the_board() {
    let pair = Pair::after("d6 f4");
    pair.white.play("b4");
    let sent = json!({"fragment": link_of(&pair.white)});
    pair.white.start();
    assert_eq!(
        pair.white.call("link_sent", json!({"fragment": "#game=other"}))["friendsWaiting"],
        1
    );
    assert_eq!(pair.white.call("link_sent", sent)["friendsWaiting"], 0);
}
