use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use merels_core::{Edition, Found, Job, Refusal, Reply, Request, Step, file_past_games};
use merels_engine::{Analyst, Engine};
use serde_json::{Value, json};

use crate::host::{Memory, MemoryHost, SetClock};

pub const TODAY: u64 = 1_798_000_000_000;
pub const YEAR: u64 = 365 * 24 * 3_600_000;

/// Someone with one device.
pub struct Player {
    pub host: MemoryHost,
    pub memory: Arc<Memory>,
    clock: SetClock,
    seed: u64,
}

/// The arguments of `new_game` or `play_on`.
pub fn setup(level: Option<&str>) -> Value {
    let rules = json!({"variant": "nine", "house": []});
    json!({"setup": {"rules": rules, "level": level, "colour": "white"}, "keep": false})
}

/// The same arguments, for a game that leaves the shown one in play.
pub fn keeping(mut arguments: Value) -> Value {
    arguments["keep"] = json!(true);
    arguments
}

/// How many games and entries a restore added or took further.
pub fn added_games(restored: &Value) -> u64 {
    let kinds = ["pastGames", "gamesInPlay", "continued", "notebook", "edited"];
    kinds.iter().map(|kind| restored["added"][kind].as_u64().unwrap()).sum()
}

pub fn think(job: &Job<Value>) -> Result<Found, Refusal> {
    let mut engine = Engine::new(job.seed).without_time_cap();
    job.search.run(&mut Analyst::new(&mut engine, None, &AtomicBool::new(false)))
}

impl Player {
    /// Players with different numbers give their games different ids.
    pub fn new(number: u64) -> Self {
        let (memory, clock) =
            (Arc::default(), SetClock { time: Arc::new(TODAY.into()), steady: Arc::default() });
        let seed = number << 32;
        Self { host: MemoryHost::open(&memory, &clock, seed), memory, clock, seed }
    }

    pub fn two_people(number: u64, turns: &str) -> Self {
        let player = Self::new(number);
        player.start();
        player.play(turns);
        player
    }

    /// A rated game as White, in which Easy has happened to play Black's share of `turns`.
    pub fn against_easy(number: u64, turns: &str) -> Self {
        let mut player = Self::two_people(number, turns);
        let mut state: Value =
            serde_json::from_str(&player.memory.text("state", Edition::Latest)).unwrap();
        state["game"]["setup"]["level"] = json!("easy");
        state["game"]["player"] = json!("white");
        player.memory.put("state", Edition::Latest, state.to_string());
        player.reopen();
        player
    }

    /// Brings in so many rated games of Nine, won and lost in turn against `level`.
    pub fn add_rated_games(&self, count: u64, level: &str) {
        let game = |number: u64| {
            let winner = ["white", "black"][number as usize % 2];
            json!({
                "id": format!("{level}-{number}"), "endedAt": number, "level": level,
                "player": "white", "rules": setup(None)["setup"]["rules"], "usedUndo": false,
                "turns": "a1 g7", "outcome": {"winner": winner, "reason": "resignation"},
            })
        };
        self.add_past_games((0..count).map(game).collect());
    }

    pub fn add_past_games(&self, games: Vec<Value>) {
        let mut export: Value = serde_json::from_str(&Self::new(99).export()).unwrap();
        export.as_object_mut().unwrap().remove("counts");
        export["games"] = games.into();
        self.restore(&export.to_string());
    }

    pub fn reopen(&mut self) {
        self.seed += 1;
        self.host = MemoryHost::open(&self.memory, &self.clock, self.seed);
    }

    pub fn set_clock(&self, time: u64) {
        self.clock.time.store(time, Ordering::Relaxed);
    }

    pub fn wait(&self, milliseconds: u64) {
        self.clock.steady.fetch_add(milliseconds, Ordering::Relaxed);
    }

    pub fn ask(&self, command: &str, arguments: Value) -> Reply<Value> {
        let reply = Request::parse(command, &arguments)?.handle(&self.host, &self.host);
        file_past_games(&self.host);
        reply
    }

    pub fn job(&self, command: &str, arguments: Value) -> Job<Value> {
        match self.ask(command, arguments).unwrap() {
            Step::Think(job) => *job,
            Step::Done(answer) => panic!("{command} asked for no job: {answer}"),
        }
    }

    pub fn run(&self, job: Job<Value>) -> Result<Value, Refusal> {
        let found = think(&job);
        let step = job.finish(&self.host, found)?;
        file_past_games(&self.host);
        self.settle(step)
    }

    fn settle(&self, step: Step<Value>) -> Result<Value, Refusal> {
        match step {
            Step::Done(answer) => Ok(answer),
            Step::Think(job) => self.run(*job),
        }
    }

    pub fn attempt(&self, command: &str, arguments: Value) -> Result<Value, Refusal> {
        self.settle(self.ask(command, arguments)?)
    }

    pub fn call(&self, command: &str, arguments: Value) -> Value {
        self.attempt(command, arguments).unwrap()
    }

    /// Arguments with the revision that the page would have.
    pub fn now(&self, mut arguments: Value) -> Value {
        arguments["revision"] = self.view()["revision"].take();
        arguments
    }

    pub fn press(&self, command: &str) -> Value {
        self.call(command, self.now(json!({})))
    }

    pub fn view(&self) -> Value {
        self.call("view", json!({}))
    }

    pub fn game(&self) -> Value {
        self.view()["game"].take()
    }

    /// How the shown game will count.
    pub fn counting(&self) -> Value {
        self.game()["stakes"]["counting"].take()
    }

    pub fn set_coach(&self, is_on: bool) {
        let mut settings = self.view()["settings"].take();
        settings["coach"] = json!(is_on);
        self.call("set_settings", json!({"settings": settings}));
    }

    pub fn turns(&self) -> String {
        let turns: Vec<String> = serde_json::from_value(self.game()["turns"].take()).unwrap();
        turns.join(" ")
    }

    pub fn start(&self) {
        self.call("new_game", setup(None));
    }

    /// Plays turns as they are written: `d6`, `d6-d5`, `g1xd2`, `xd2`, `pass`.
    pub fn play(&self, turns: &str) {
        for turn in turns.split_whitespace() {
            let mut parts = turn.split('x');
            match parts.next().unwrap() {
                "" => {}
                "pass" => _ = self.press("pass"),
                step => {
                    let (from, to) =
                        step.split_once('-').map_or((None, step), |(a, b)| (Some(a), b));
                    self.call("apply_move", self.now(json!({"from": from, "to": to})));
                }
            }
            parts.for_each(|man| _ = self.call("remove_man", self.now(json!({"point": man}))));
        }
    }

    pub fn study(&self, action: Value) -> Value {
        self.call("study_board", json!({"action": action}))
    }

    /// Starts a game as White from the end of a record, or from a position.
    pub fn play_on_from(&self, text: &str, level: Option<&str>) {
        self.study(json!({"kind": "open-text", "text": text}));
        self.call("play_on", setup(level));
    }

    pub fn finish_a_game(&self, turns: &str) {
        self.start();
        self.play(turns);
        self.press("resign");
    }

    pub fn export(&self) -> String {
        self.call("export", json!({"what": "everything"})).as_str().unwrap().to_owned()
    }

    pub fn try_restore(&self, text: &str) -> Result<Value, Refusal> {
        self.host.file.replace(text.to_owned());
        self.attempt("restore_file", json!({"title": "Restore"}))
    }

    /// Says how many games were added.
    pub fn restore(&self, text: &str) -> u64 {
        added_games(&self.try_restore(text).unwrap())
    }

    /// The past games as they are exported, oldest first.
    pub fn past_games(&self) -> Vec<Value> {
        let data: Value = serde_json::from_str(&self.export()).unwrap();
        data["games"].as_array().unwrap().clone()
    }

    pub fn past_turns(&self) -> Vec<String> {
        self.past_games().iter().map(|game| game["turns"].as_str().unwrap().to_owned()).collect()
    }

    /// Games between two people in the statistics.
    pub fn games_counted(&self) -> u64 {
        let statistics = self.call("statistics", json!({"filter": {"assisted": false}}));
        let tally = statistics["twoPeople"].as_object().unwrap().values();
        tally.map(|count| count.as_u64().unwrap()).sum()
    }
}
