use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Device, Haptic, PlainFiles, Refusal, Session};

/// What the player picks in any dialog that a command opens. By default they cancel it.
#[derive(Default)]
pub struct Picks {
    file: Option<Vec<u8>>,
    folder: Option<PathBuf>,
}

impl Device for Picks {
    fn open_file(&self, _title: String, _most: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.file.clone())
    }

    fn save_file(&self, _title: String, _name: &str, _bytes: &[u8]) -> io::Result<bool> {
        Ok(false)
    }

    fn choose_folder(&self, _title: String) -> Option<String> {
        Some(self.folder.as_ref()?.display().to_string())
    }

    fn haptic(&self, _kind: Haptic) {}
}

pub struct Player {
    pub session: Session,
    pub folder: TempDir,
}

/// A turn as it is written, such as `d6`, `d6-d5` or `g1xd2`: its move, and the man that it takes.
fn taps(turn: &str) -> (Value, Option<&str>) {
    let (step, man) = turn.split_once('x').map_or((turn, None), |(step, man)| (step, Some(man)));
    let mut points = step.rsplit('-');
    (json!({"to": points.next(), "from": points.next()}), man)
}

fn open(folder: &TempDir) -> Session {
    Session::open(folder.path().into(), PlainFiles)
        .with_solution_folder(folder.path().join("solution"))
}

impl Player {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { session: open(&folder), folder }
    }

    pub fn two_people(turns: &str) -> Self {
        let player = Self::new();
        player.start("nine", None, "white");
        player.play(turns);
        player
    }

    pub fn reopen(&mut self) {
        // The old session goes first, as it does when the app closes.
        self.session = Session::open(self.folder.path().into(), PlainFiles);
        self.session = open(&self.folder);
    }

    pub fn load_fixture(&mut self, name: &str) {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
        for file in fixtures.join(name).read_dir().unwrap().map(Result::unwrap) {
            fs::copy(file.path(), self.folder.path().join(file.file_name())).unwrap();
        }
        self.reopen();
    }

    pub fn attempt(&self, command: &str, arguments: Value) -> Result<Value, Refusal> {
        self.session.answer(&Picks::default(), command, &arguments)
    }

    pub fn call(&self, command: &str, arguments: Value) -> Value {
        self.attempt(command, arguments).unwrap()
    }

    /// With the revision that the page would have.
    pub fn attempt_now(&self, command: &str, mut arguments: Value) -> Result<Value, Refusal> {
        arguments["revision"] = self.view()["revision"].take();
        self.attempt(command, arguments)
    }

    pub fn try_press(&self, command: &str) -> Result<Value, Refusal> {
        self.attempt_now(command, json!({}))
    }

    pub fn press(&self, command: &str) -> Value {
        self.try_press(command).unwrap()
    }

    pub fn pick_file(&self, command: &str, bytes: &[u8]) -> Result<Value, Refusal> {
        let picks = Picks { file: Some(bytes.into()), ..Picks::default() };
        self.session.answer(&picks, command, &json!({"title": "Open"}))
    }

    pub fn choose_solution(&self, variant: &str, folder: &Path) -> Result<Value, Refusal> {
        let picks = Picks { folder: Some(folder.into()), ..Picks::default() };
        let arguments = json!({"title": "Choose", "variant": variant});
        self.session.answer(&picks, "choose_solution_folder", &arguments)
    }

    pub fn start(&self, variant: &str, level: Option<&str>, colour: &str) {
        self.try_start(variant, variant != "six", level, colour).unwrap();
    }

    pub fn try_start(
        &self,
        variant: &str,
        flying: bool,
        level: Option<&str>,
        colour: &str,
    ) -> Result<(), Refusal> {
        let rules = json!({"variant": variant, "flying": flying, "quietLimit": "fifty"});
        let setup = json!({"rules": rules, "level": level, "colour": colour});
        self.attempt("new_game", json!({"setup": setup, "keep": false})).map(drop)
    }

    pub fn view(&self) -> Value {
        self.call("view", json!({}))
    }

    pub fn game(&self) -> Value {
        self.view()["game"].take()
    }

    /// Plays written turns as the taps that they are.
    pub fn play(&self, turns: &str) {
        for (step, man) in turns.split_whitespace().map(taps) {
            self.attempt_now("apply_move", step).unwrap();
            if let Some(man) = man {
                self.remove_man(man).unwrap();
            }
        }
    }

    pub fn remove_man(&self, point: &str) -> Result<Value, Refusal> {
        self.attempt_now("remove_man", json!({"point": point}))
    }

    pub fn place_anywhere(&self) {
        self.play(self.game()["legal"]["placements"][0].as_str().unwrap());
        if let Some(man) = self.game()["legal"]["removals"][0].as_str() {
            self.remove_man(man).unwrap();
        }
    }

    pub fn try_reply(&self) -> Result<Value, Refusal> {
        self.attempt_now("ai_reply", json!({"pauseMs": 0}))
    }

    /// Resigns against the computer as soon as the game would count.
    pub fn lose(&self) {
        for _ in 0..2 {
            if self.game()["awaiting"] == "computer" {
                self.reply();
            } else {
                self.place_anywhere();
            }
        }
        self.press("resign");
    }

    pub fn reply(&self) {
        self.try_reply().unwrap();
    }

    pub fn try_study(&self, action: Value) -> Result<Value, Refusal> {
        self.attempt("study_board", json!({"action": action}))
    }

    pub fn study(&self, action: Value) -> Value {
        self.try_study(action).unwrap()
    }

    pub fn study_turn(&self, turn: &str) -> Value {
        let (mut step, man) = taps(turn);
        step["kind"] = json!("move");
        let moved = self.study(step);
        man.map_or(moved, |man| self.study(json!({"kind": "remove", "point": man})))
    }

    pub fn finish_review(&self) -> Value {
        let mut steps = std::iter::repeat_with(|| self.press("review"));
        steps.find(|review| review["complete"] == true).unwrap()
    }

    pub fn export(&self, what: &str) -> String {
        self.call("export", json!({"what": what})).as_str().unwrap().to_owned()
    }

    pub fn listed(&self, filter: Value) -> Vec<Value> {
        let page = self.call("history", json!({"filter": filter, "skip": 0, "count": usize::MAX}));
        page["rows"].as_array().unwrap().clone()
    }

    /// Stores a game that the player lost to Hard, by their third move.
    pub fn with_a_loss() -> Self {
        let player = Self::new();
        let game = json!({
            "id": "lost", "endedAt": 1_798_000_000_000_u64, "level": "hard", "player": "white", "turns": "b6 g4 b4 b2 d6 f6",
            "rules": {"variant": "nine", "flying": true, "quietLimit": "fifty"},
            "outcome": {"winner": "black", "reason": "resignation"}, "usedUndo": false,
        });
        fs::write(
            player.folder.path().join("games-0001.json"),
            json!({"version": 1, "games": [game]}).to_string(),
        )
        .unwrap();
        player
    }

    /// The statistics of the games without help, unless the filter says otherwise.
    pub fn count(&self, mut filter: Value) -> Value {
        filter["assisted"] = json!(filter["assisted"] == true);
        self.call("statistics", json!({"filter": filter}))
    }
}

pub fn ending(case: &str) -> Vec<&'static str> {
    let rows = include_str!("../../../../tests/data/endings.tsv").lines();
    let mut turns =
        rows.filter_map(|row| row.strip_prefix(&format!("{case}\tnine\t"))?.split('\t').next());
    turns.next().unwrap().split(' ').collect()
}
