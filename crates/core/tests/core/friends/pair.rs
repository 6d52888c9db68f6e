use merels_core::{LinkFault, Refusal};
use serde_json::{Value, json};

use crate::player::{Player, setup};

pub const SAMPLE: &str = "#game=k3v9x2m7q1&variant=nine&moves=d6.f4.b4&n=3";
/// White leaves Black two men.
pub const TWO_MEN: &str = "d2 b4 f4 e4 d6 e3 e5 d7 f2 g7 f6xd7 d7 b2xd7 b6 d5 g1 d7xb6 g4xe5 \
    d6-b6 g1-d1 f6-d6xd1 e3-d3 d6-f6xg4 d3-e3 d2-d3 e4-e5 f6-d6xe5 e3-f6 d3-d2xg7";

pub fn start_by_link(player: &Player, colour: &str, name: &str) {
    let mut arguments = setup(None);
    arguments["setup"]["colour"] = json!(colour);
    arguments["setup"]["byLink"] = json!(true);
    arguments["names"] = json!({"white": name, "black": ""});
    player.call("new_game", arguments);
}

pub fn link_of(player: &Player) -> String {
    player.game()["link"]["fragment"].as_str().unwrap().to_owned()
}

pub fn send(player: &Player) -> String {
    let link = link_of(player);
    player.call("link_sent", json!({"fragment": link}));
    link
}

pub fn open(player: &Player, text: &str) -> Value {
    player.call("open_link", json!({"text": text}))
}

pub fn open_with(player: &Player, text: &str, answers: &[&str]) -> Value {
    player.call("open_link", json!({"text": text, "answers": answers}))
}

pub fn fault(player: &Player, text: &str) -> LinkFault {
    match player.attempt("open_link", json!({"text": text})) {
        Err(Refusal::Link(fault) | Refusal::LinkToGame { fault, .. }) => fault,
        other => panic!("{text:.100} gave {other:?}"),
    }
}

/// Two friends, each with a device.
pub struct Pair {
    pub white: Player,
    pub black: Player,
}

impl Pair {
    pub fn new() -> Self {
        let pair = Self { white: Player::new(1), black: Player::new(2) };
        start_by_link(&pair.white, "white", "Lions");
        pair
    }

    pub fn after(turns: &str) -> Self {
        let pair = Self::new();
        turns.split_whitespace().for_each(|turn| pair.play(turn));
        pair
    }

    /// Their links have no seats, as in a game that an earlier release began.
    pub fn unseated(turns: &str) -> Self {
        let pair = Self { white: Player::new(1), black: Player::new(2) };
        open(&pair.white, "#game=k3v9x2m7q1&variant=nine&moves=&n=0");
        turns.split_whitespace().for_each(|turn| pair.play(turn));
        pair
    }

    /// Whoever is to move plays the turn and sends it, and the other opens it.
    pub fn play(&self, turn: &str) {
        let (mover, friend) = match self.white.game()["toMove"].as_str() {
            Some("white") => (&self.white, &self.black),
            _ => (&self.black, &self.white),
        };
        mover.play(turn);
        open(friend, &send(mover));
    }
}

pub fn in_play(player: &Player) -> Vec<Value> {
    let games = player.call("games_in_play", json!({}));
    games.as_array().unwrap().iter().map(|game| game["turns"].clone()).collect()
}

pub fn seat_link(player: &Player) -> String {
    player.call("seat_link", json!({})).as_str().unwrap().to_owned()
}
