//! Two friends do anything at all, while their messages are dropped, doubled, delayed and crossed.

use std::collections::BTreeSet;

use merels_core::{Random, SeedableRng};
use merels_testing::sample_or_all;
use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::friends::pair::{seat_link, send};
use crate::friends::room::{GUEST, HOST, RELAY, Room, invitation};
use crate::player::Player;

struct Evening {
    room: Room,
    random: Random,
    clock: Value,
    /// Every link that either has sent by hand.
    links: Vec<(usize, String)>,
}

fn try_to(player: &Player, command: &str, arguments: Value) {
    drop(player.attempt(command, player.now(arguments)));
}

impl Evening {
    fn tap(&mut self, who: usize) {
        let player = &self.room.players[who];
        let legal = player.game()["legal"].take();
        let mut taps = Vec::new();
        let points = |list: &Value| list.as_array().cloned().unwrap();
        taps.extend(
            points(&legal["removals"]).iter().map(|it| ("remove_man", json!({"point": it}))),
        );
        taps.extend(
            points(&legal["placements"]).iter().map(|to| ("apply_move", json!({"to": to}))),
        );
        for (from, targets) in legal["moves"].as_object().unwrap() {
            let step = |to| ("apply_move", json!({"from": from, "to": to}));
            taps.extend(points(targets).into_iter().map(step));
        }
        if let Some((command, arguments)) = taps.choose(&mut self.random).cloned() {
            try_to(player, command, arguments);
        }
    }

    /// Three Men's Morris often ends on the board within a few turns.
    fn challenge(&mut self, who: usize) {
        let player = &self.room.players[who];
        let friend = player.call("friends", json!({}))[0]["id"].clone();
        let colour = ["white", "black"].choose(&mut self.random).unwrap();
        let mut arguments = invitation(colour, self.clock.clone(), json!({"friend": friend}));
        arguments["setup"]["rules"]["variant"] = json!(["three", "nine"].choose(&mut self.random));
        if friend.is_string() {
            try_to(player, "new_game", arguments);
        }
    }

    fn step(&mut self) {
        let who = self.random.random_range(0..self.room.players.len());
        let (roll, number) = (self.random.random_range(0..100), self.random.random_range(0..1_000));
        let player = &self.room.players[who];
        let game = player.game();
        let wish = ["draw", "undo", "undo"][number % 3];
        match roll {
            0..12 if game["outcome"].is_object() => try_to(player, "rematch", json!({})),
            12..16 if game["outcome"].is_object() || game["link"].is_null() => self.challenge(who),
            0..24 => self.tap(who),
            24..26 => try_to(player, "offer_draw", json!({})),
            26..31 => try_to(player, "ask_undo", json!({})),
            31..41 => {
                try_to(player, "answer_friend", json!({"wish": wish, "accepts": number % 4 > 0}))
            }
            41 => try_to(player, "undo", json!({})),
            42 if game["link"].is_object() => try_to(player, "resign", json!({})),
            // Only a relay that keeps its messages can say which of a seat's devices was first.
            43..45 | 53..56 if self.room.players.len() > 2 => {}
            43..45 if game["link"]["fragment"].is_string() => self.links.push((who, send(player))),
            45..50 if !self.links.is_empty() => {
                let back = [0, 0, 1, number][number % 4] % self.links.len();
                let text = &self.links[self.links.len() - 1 - back].1;
                try_to(player, "open_link", json!({"text": text, "relays": [RELAY]}));
            }
            50..52 => self.room.disconnect(who),
            52 => self.room.kill(who),
            53 if number % 4 == 0 => self.room.lose_the_relay(),
            54..56 => self.room.repeat(who, number),
            56..58 => {
                self.room.wait(number as u64 * 12);
                self.room.ping_all();
            }
            58..64 => self.room.connect(who),
            64..76 => _ = self.room.upload(who),
            76..94 => while self.room.download(who) && self.random.random_bool(0.7) {},
            _ => self.room.settle(),
        }
    }

    /// The games that count on any of a seat's devices. A device that was away may lack some.
    fn results(&self, seat: usize) -> BTreeSet<String> {
        let counts = |game: &Value| game["outcome"].is_object() && game["tooShort"] != true;
        let devices = self.room.players.iter().skip(seat).step_by(2);
        devices.flat_map(Player::past_games).filter(counts).map(|game| essence(&game)).collect()
    }

    fn in_play(&self, who: usize) -> Vec<String> {
        let games = self.room.players[who].call("games_in_play", json!({}));
        games
            .as_array()
            .unwrap()
            .iter()
            .filter(|game| game["link"].is_object())
            .map(essence)
            .collect()
    }
}

fn essence(game: &Value) -> String {
    json!([game["id"], game["turns"], game["outcome"]]).to_string()
}

/// The host's second device is the third, and the guest's the fourth.
fn play_evenings(devices: usize) {
    let mut endings = String::new();
    let first = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    for seed in first..first + sample_or_all(12, 120) {
        let clock =
            if seed % 3 == 0 { json!({"seconds": 10, "increment": 2}) } else { Value::Null };
        let mut room = Room::playing(clock.clone(), "");
        (2..devices).for_each(|who| _ = room.add_with_link(&seat_link(&room.players[who - 2])));
        let random = Random::seed_from_u64(seed);
        let mut evening = Evening { room, random, clock, links: Vec::new() };
        for _ in 0..4 {
            (0..40 * devices).for_each(|_| evening.step());
            for who in 0..devices {
                evening.room.disconnect(who);
                evening.room.connect(who);
            }
            evening.room.settle();
            let results = evening.results(HOST);
            assert_eq!(results, evening.results(GUEST), "with seed {seed}");
            for who in 1..devices {
                assert_eq!(evening.in_play(HOST), evening.in_play(who), "with seed {seed}");
            }
            endings.extend(results);
        }
    }
    for reason in ["agreement", "resignation", "time"] {
        assert!(endings.contains(reason), "no game ended by {reason}");
    }
}

#[test]
fn both_friends_always_end_with_the_same_games_and_results() {
    play_evenings(2);
}

#[test]
fn so_they_do_through_a_relay_if_each_plays_on_two_devices() {
    play_evenings(4);
}
