//! Three devices do everything in any order, and a plain model says what each must still have.

use std::collections::BTreeSet;

use merels_testing::sample_or_all;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, YEAR, keeping, setup};

#[derive(Clone, Debug)]
enum Action {
    /// One of the first few legal points, so that devices often agree and often fork.
    Play(usize),
    Undo,
    Redo,
    Resign,
    AgreeDraw,
    NewGame,
    AddGame,
    ShowGame(Index),
    Delete(Index),
    Reset,
    Export,
    /// Any export so far, however old.
    Restore(Index),
    /// A fresh export of that device.
    RestoreFrom(usize),
    SetClock(u64),
    Reopen,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        16 => (0..3_usize).prop_map(Action::Play),
        4 => Just(Action::Undo),
        1 => Just(Action::Redo),
        2 => Just(Action::Resign),
        1 => Just(Action::AgreeDraw),
        2 => Just(Action::NewGame),
        1 => Just(Action::AddGame),
        1 => any::<Index>().prop_map(Action::ShowGame),
        1 => any::<Index>().prop_map(Action::Delete),
        1 => Just(Action::Reset),
        1 => Just(Action::Export),
        2 => any::<Index>().prop_map(Action::Restore),
        6 => (0..3_usize).prop_map(Action::RestoreFrom),
        3 => prop_oneof![Just(0), TODAY - YEAR..TODAY + YEAR, Just(TODAY + 99 * YEAR)].prop_map(Action::SetClock),
        1 => Just(Action::Reopen),
    ]
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    /// The id that it had when it was first played.
    origin: String,
    turns: Vec<String>,
    ending: Option<String>,
}

impl Game {
    /// From a view of a game in play, or from an exported past game.
    fn new(game: &Value) -> Self {
        let turns = match game["turns"].as_str() {
            Some(text) => text.split_whitespace().map(String::from).collect(),
            None => serde_json::from_value(game["turns"].clone()).unwrap(),
        };
        let ending = Some(&game["outcome"]).filter(|end| !end.is_null()).map(Value::to_string);
        Self { origin: game["id"].as_str().unwrap()[..16].to_owned(), turns, ending }
    }

    fn includes(&self, other: &Self) -> bool {
        let goes_on = self.origin == other.origin && self.turns.starts_with(&other.turns);
        self == other || goes_on && other.ending.is_none()
    }

    fn is_empty(&self) -> bool {
        self.turns.is_empty() && self.ending.is_none()
    }
}

struct Device {
    player: Player,
    /// What has been played here or restored to here, and not deleted or undone since.
    must_have: BTreeSet<Game>,
}

impl Device {
    /// In an order that no clock affects.
    fn past(&self) -> Vec<(Game, String)> {
        let games = self.player.past_games();
        let mut games: Vec<_> = games
            .iter()
            .map(|game| (Game::new(game), game["id"].as_str().unwrap().to_owned()))
            .collect();
        games.sort();
        games
    }

    fn in_play(&self) -> Vec<Value> {
        self.player.call("games_in_play", json!({})).as_array().unwrap().clone()
    }

    fn tap(&self, choice: usize) {
        let legal = self.player.game()["legal"].take();
        for (kind, command) in [("placements", "apply_move"), ("removals", "remove_man")] {
            let points = legal[kind].as_array().unwrap();
            if let Some(point) = points.get(choice).or(points.first()) {
                self.player.call(command, self.player.now(json!({"to": point, "point": point})));
            }
        }
    }

    fn try_to(&self, command: &str) {
        let _ = self.player.attempt(command, self.player.now(json!({})));
    }

    fn restore(&mut self, (text, games): &(String, BTreeSet<Game>)) {
        let counted = self.player.games_counted();
        self.player.restore(text);
        self.must_have.extend(games.iter().cloned());
        assert!(self.player.games_counted() >= counted, "a restore hid a result");

        let all = |player: &Player| {
            (player.export(), player.call("statistics", json!({"filter": {"assisted": false}})))
        };
        let once = all(&self.player);
        assert_eq!(self.player.restore(text), 0);
        assert_eq!(all(&self.player), once, "restoring twice changed something");
    }

    fn export(&self) -> (String, BTreeSet<Game>) {
        (self.player.export(), self.must_have.clone())
    }

    fn check(&self, ever_played: &BTreeSet<Game>) {
        let (past, ids): (Vec<Game>, BTreeSet<String>) = self.past().into_iter().unzip();
        assert_eq!(ids.len(), past.len(), "two games share an id");
        let in_play = self.in_play();
        let unfinished = in_play.iter().map(Game::new).filter(|game| game.ending.is_none());
        let all: Vec<Game> = past.iter().cloned().chain(unfinished).collect();
        for game in &self.must_have {
            assert!(all.iter().any(|kept| kept.includes(game)), "{game:?} is lost");
        }
        for game in &past {
            assert!(ever_played.contains(game), "{game:?} was never played");
            let copies = all.iter().filter(|other| other.includes(game)).count();
            assert_eq!(copies, 1, "{game:?} is doubled");
        }
    }
}

struct World {
    devices: [Device; 3],
    exports: Vec<(String, BTreeSet<Game>)>,
    ever_played: BTreeSet<Game>,
}

impl World {
    fn new() -> Self {
        let device =
            |number| Device { player: Player::two_people(number, ""), must_have: BTreeSet::new() };
        Self { devices: [1, 2, 3].map(device), exports: Vec::new(), ever_played: BTreeSet::new() }
    }

    fn act(&mut self, number: usize, action: &Action) {
        if let Action::RestoreFrom(other) = *action {
            let export = self.devices[other].export();
            self.devices[number].restore(&export);
        }
        let device = &mut self.devices[number];
        let before = device.player.game();
        let counted = device.player.games_counted();
        match action {
            Action::Play(choice) => device.tap(*choice),
            Action::Undo => {
                device.try_to("undo");
                let undone = Game::new(&before);
                if undone.ending.is_none() || undone.turns != Game::new(&device.player.game()).turns
                {
                    device.must_have.retain(|game| game.ending.is_some() || !undone.includes(game));
                }
            }
            Action::Redo => device.try_to("redo"),
            Action::Resign => device.try_to("resign"),
            Action::AgreeDraw => device.try_to("agree_draw"),
            Action::NewGame => device.player.start(),
            Action::AddGame => drop(device.player.call("new_game", keeping(setup(None)))),
            Action::ShowGame(index) if !device.in_play().is_empty() => {
                device.player.call("show_game", json!({"id": index.get(&device.in_play())["id"]}));
            }
            Action::Delete(index) if !device.past().is_empty() => {
                let (deleted, id) = index.get(&device.past()).clone();
                device.player.call("delete_game", json!({"id": id}));
                device.must_have.retain(|game| !deleted.includes(game));
                assert!(device.past().iter().all(|(game, _)| !deleted.includes(game)));
            }
            Action::Reset => {
                device.player.call("reset_statistics", json!({}));
                assert_eq!(device.player.games_counted(), 0);
            }
            Action::Export => self.exports.push(device.export()),
            Action::Restore(index) if !self.exports.is_empty() => {
                device.restore(index.get(&self.exports))
            }
            Action::SetClock(time) => device.player.set_clock(*time),
            Action::Reopen => {
                device.player.reopen();
                assert_eq!(
                    (device.player.game(), device.player.games_counted()),
                    (before.clone(), counted)
                );
            }
            Action::ShowGame(_)
            | Action::Delete(_)
            | Action::Restore(_)
            | Action::RestoreFrom(_) => {}
        }
        let shown = Game::new(&device.player.game());
        if shown != Game::new(&before) && !shown.is_empty() {
            device.must_have.insert(shown.clone());
        }
        self.ever_played.insert(shown);
        device.check(&self.ever_played);
    }

    /// Each device's past games and how many count, once all have restored from all.
    fn meet(&mut self) -> Vec<(Vec<(Game, String)>, u64)> {
        for device in &self.devices {
            for game in device.in_play() {
                device.player.call("show_game", json!({"id": game["id"]}));
                device.try_to("resign");
                self.ever_played.insert(Game::new(&device.player.game()));
            }
        }
        for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            self.act(to, &Action::RestoreFrom(from));
        }
        self.devices.iter().map(|device| (device.past(), device.player.games_counted())).collect()
    }
}

fn play_through<'a>(
    steps: impl Iterator<Item = &'a (usize, Action)>,
) -> Vec<(Vec<(Game, String)>, u64)> {
    let mut world = World::new();
    for (number, action) in steps {
        world.act(*number, action);
    }
    world.meet()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: sample_or_all(2, 16),
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_game_is_lost_or_doubled_and_no_clock_matters(
        steps in prop::collection::vec((0..3_usize, action()), 0..160),
    ) {
        let devices = play_through(steps.iter());
        prop_assert_eq!(&devices[0].0, &devices[1].0);
        prop_assert_eq!(&devices[0].0, &devices[2].0);
        let with_right_clocks = steps.iter().filter(|(_, action)| !matches!(action, Action::SetClock(_)));
        prop_assert_eq!(play_through(with_right_clocks), devices);
    }
}
