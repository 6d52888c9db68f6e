//! Three devices do everything in any order, and a plain model says what each must still have.

mod notes;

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
    /// The same, and then what it held back as deleted.
    BringBack(Index),
    /// A fresh export of that device.
    RestoreFrom(usize),
    SetClock(u64),
    Reopen,
    Notes(notes::Action),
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
        1 => any::<Index>().prop_map(Action::BringBack),
        12 => notes::action().prop_map(Action::Notes),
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

#[derive(Clone, Default)]
struct Model {
    /// What has been played here or restored to here, and not deleted or undone since.
    must_have: BTreeSet<Game>,
    /// What has been deleted here, or on a device that was restored to here.
    deleted: BTreeSet<Game>,
    /// The same, for unfinished lines whose last turn was undone.
    undone: BTreeSet<Game>,
    notes: notes::Model,
}

struct Device {
    player: Player,
    model: Model,
}

/// A device's past games with their ids, how many count, and the notebook's comments.
type Holdings = (Vec<(Game, String)>, u64, Vec<String>);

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

    fn all_games(&self) -> Vec<Game> {
        let in_play = self.in_play();
        let unfinished = in_play.iter().map(Game::new).filter(|game| game.ending.is_none());
        self.past().into_iter().map(|(game, _)| game).chain(unfinished).collect()
    }

    fn restore(&mut self, (text, file): &(String, Model), brings_back: bool) {
        let (counted, before) = (self.player.games_counted(), self.all_games());
        let defaults = Player::new(0).view()["settings"].take();
        let held_back = self.player.try_restore(text).unwrap()["deleted"] != 0;
        if brings_back && held_back {
            self.player.call("restore_offered", json!({}));
        }
        let deleted: Vec<&Game> = self.model.deleted.iter().filter(|_| !brings_back).collect();
        let is_in = |games: &[&Game], game: &Game| games.iter().any(|one| one.includes(game));
        for game in self.all_games().iter().filter(|game| is_in(&deleted, game)) {
            assert!(before.iter().any(|here| here.includes(game)), "{game:?} came back");
        }
        let left_out: Vec<&Game> = deleted.into_iter().chain(&self.model.undone).collect();
        let arrived: Vec<Game> =
            file.must_have.iter().filter(|game| !is_in(&left_out, game)).cloned().collect();
        self.model.must_have.extend(arrived);
        self.model.deleted.extend(file.deleted.iter().cloned());
        self.model.undone.extend(file.undone.iter().cloned());
        self.model.notes.restore(&file.notes, brings_back, &defaults);
        assert!(self.player.games_counted() >= counted, "a restore hid a result");

        let once = (self.player.export(), self.player.games_counted());
        assert_eq!(self.player.restore(text), 0);
        let twice = (self.player.export(), self.player.games_counted());
        assert_eq!(twice, once, "restoring twice changed something");
    }

    fn export(&self) -> (String, Model) {
        (self.player.export(), self.model.clone())
    }

    fn check(&self, ever_played: &BTreeSet<Game>) {
        let (past, ids): (Vec<Game>, BTreeSet<String>) = self.past().into_iter().unzip();
        assert_eq!(ids.len(), past.len(), "two games share an id");
        let all = self.all_games();
        self.model.notes.check(&self.player);
        for game in &self.model.must_have {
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
    exports: Vec<(String, Model)>,
    edits: usize,
    ever_played: BTreeSet<Game>,
}

impl World {
    fn new() -> Self {
        let device =
            |number| Device { player: Player::two_people(number, ""), model: Model::default() };
        Self {
            devices: [1, 2, 3].map(device),
            exports: Vec::new(),
            edits: 0,
            ever_played: BTreeSet::new(),
        }
    }

    fn act(&mut self, number: usize, action: &Action) {
        if let Action::RestoreFrom(other) = *action {
            let export = self.devices[other].export();
            self.devices[number].restore(&export, false);
        }
        let device = &mut self.devices[number];
        let before = device.player.game();
        let counted = device.player.games_counted();
        match action {
            Action::Play(choice) => device.tap(*choice),
            Action::Undo => {
                device.try_to("undo");
                let undone = Game::new(&before);
                if undone.turns != Game::new(&device.player.game()).turns {
                    device.model.undone.insert(Game { ending: None, ..undone.clone() });
                }
                if undone.ending.is_none() || undone.turns != Game::new(&device.player.game()).turns
                {
                    device
                        .model
                        .must_have
                        .retain(|game| game.ending.is_some() || !undone.includes(game));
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
                device.model.must_have.retain(|game| !deleted.includes(game));
                assert!(device.past().iter().all(|(game, _)| !deleted.includes(game)));
                device.model.deleted.insert(deleted);
            }
            Action::Reset => {
                device.player.call("reset_statistics", json!({}));
                assert_eq!(device.player.games_counted(), 0);
            }
            Action::Export => self.exports.push(device.export()),
            Action::Restore(index) | Action::BringBack(index) if !self.exports.is_empty() => {
                device.restore(index.get(&self.exports), matches!(action, Action::BringBack(_)));
            }
            Action::Notes(action) => {
                self.edits += 1;
                device.model.notes.act(&device.player, action, self.edits);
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
            | Action::BringBack(_)
            | Action::RestoreFrom(_) => {}
        }
        let shown = Game::new(&device.player.game());
        if shown != Game::new(&before) && !shown.is_empty() {
            device.model.must_have.insert(shown.clone());
        }
        self.ever_played.insert(shown);
        device.check(&self.ever_played);
    }

    /// What each device holds once all have restored everything from all.
    fn meet(&mut self) -> Vec<Holdings> {
        for device in &self.devices {
            for game in device.in_play() {
                device.player.call("show_game", json!({"id": game["id"]}));
                device.try_to("resign");
                self.ever_played.insert(Game::new(&device.player.game()));
            }
        }
        for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            let export = self.devices[from].export();
            self.devices[to].restore(&export, true);
            self.devices[to].check(&self.ever_played);
        }
        self.devices
            .iter()
            .map(|device| {
                (device.past(), device.player.games_counted(), device.model.notes.comments())
            })
            .collect()
    }
}

fn play_through<'a>(steps: impl Iterator<Item = &'a (usize, Action)>) -> Vec<Holdings> {
    let mut world = World::new();
    // An entry that all three have, so that even a short run edits it apart.
    world.act(0, &Action::Notes(notes::Action::Keep));
    for (number, action) in
        [(0, Action::Export), (1, Action::RestoreFrom(0)), (2, Action::RestoreFrom(0))]
    {
        world.act(number, &action);
    }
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
    fn nothing_is_lost_doubled_or_undone_and_no_clock_matters(
        steps in prop::collection::vec((0..3_usize, action()), 0..200),
    ) {
        let devices = play_through(steps.iter());
        for (games, _, comments) in &devices {
            prop_assert_eq!((games, comments), (&devices[0].0, &devices[0].2));
        }
        let with_right_clocks = steps.iter().filter(|(_, action)| !matches!(action, Action::SetClock(_)));
        prop_assert_eq!(play_through(with_right_clocks), devices);
    }
}
