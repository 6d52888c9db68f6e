//! Whatever is on the study board is there again after Back, a reload or a kill.

use merels_core::{Edition, Host, Refusal};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, setup};

pub const DAY: u64 = 24 * 3_600_000;
const TWO_GAMES: &str = "[White \"Öwls\"] 1. d6 f4 2. d2 *\n\n1. a1 a1 *\n\n1. g7 g1 2. d7 *";

/// A view without what counts the changes of one run of the app.
fn shown(mut view: Value) -> Value {
    view["revision"].take();
    view["game"]["id"].take();
    if let Some(exercise) = view["exercise"].as_object_mut() {
        exercise.remove("isResumed");
    }
    view
}

impl Player {
    pub fn show_board(&self, board: bool) {
        self.call("note_study_screens", json!({"screens": {"board": board, "setUp": false}}));
    }

    pub fn act(&self, kind: &str) -> Value {
        self.study(json!({"kind": kind}))
    }

    pub fn puzzle(&self, which: &str) -> Value {
        self.study(json!({"kind": "open-puzzle", "which": which}))
    }

    pub fn last_analysis(&self) -> Value {
        self.study(json!({"kind": "open-analysis", "rules": setup(None)["setup"]["rules"]}))
    }

    fn back(&self, waiting: usize) -> Value {
        self.study(json!({"kind": "back", "waiting": waiting}))
    }

    #[track_caller]
    fn assert_survives_a_kill(&mut self, view: &Value) {
        self.reopen();
        assert_eq!(self.view()["bookmarks"]["open"]["board"], true);
        assert_eq!(shown(self.act("resume")), shown(view.clone()));
    }

    /// Makes the next tap or reply towards the answer, or away from it.
    fn step_in_exercise(&self, view: &Value, answer: &Value) -> Value {
        match view["game"]["awaiting"].as_str().unwrap() {
            "computer" => self.act("reply"),
            "remove" => self.study(json!({"kind": "remove", "point": answer["removes"][0]})),
            _ => self.study(json!({"kind": "move", "from": answer["from"], "to": answer["to"]})),
        }
    }

    /// Plays the answers that a second device is shown, so that none is asked for here.
    pub fn solve(&self, mut view: Value) -> Value {
        let mut answer = Value::Null;
        while view["exercise"]["stage"] != "solved" {
            if !["computer", "remove"].contains(&view["game"]["awaiting"].as_str().unwrap()) {
                let mut other = Player::new(9);
                for name in ["state", "study"] {
                    other.memory.put(
                        name,
                        Edition::Latest,
                        self.memory.text(name, Edition::Latest),
                    );
                }
                other.reopen();
                other.act("resume");
                answer = other.act("reveal")["exercise"]["answer"].take();
            }
            view = self.step_in_exercise(&view, &answer);
        }
        view
    }

    pub fn learning(&self) -> Value {
        self.call("learning", json!({}))
    }
}

pub fn studying() -> Player {
    let player = Player::new(1);
    player.call("dismiss_welcome", json!({}));
    player.show_board(true);
    player
}

#[test]
fn the_part_beside_the_board_survives_a_kill() {
    let mut player = Player::new(1);
    player.last_analysis();
    let screens = json!({"board": true, "setUp": false, "part": "table"});
    player.call("note_study_screens", json!({"screens": screens}));
    player.reopen();
    assert_eq!(player.view()["bookmarks"]["open"], screens);
}

#[test]
fn every_step_of_an_exercise_survives_a_kill() {
    let puzzles =
        ["daily", "streak", "twelve"].map(|which| json!({"kind": "open-puzzle", "which": which}));
    let lesson = json!({"kind": "open-lesson", "lesson": "double-threat"});
    for open in puzzles.into_iter().chain([lesson]) {
        let mut player = studying();
        let mut view = player.study(open);
        let mut answer = Value::Null;
        while view["exercise"]["stage"] != "solved" {
            player.assert_survives_a_kill(&view);
            if !["computer", "remove"].contains(&view["game"]["awaiting"].as_str().unwrap()) {
                view = player.act("reveal");
                player.assert_survives_a_kill(&view);
                answer = view["exercise"]["answer"].clone();
            }
            view = player.step_in_exercise(&view, &answer);
        }
        player.assert_survives_a_kill(&view);
        assert!(player.memory.text("study", Edition::Latest).len() < 1_000);
    }
}

/// The first tap that is no part of the answer, played out.
pub fn miss(player: &Player) -> Value {
    let answer = player.act("reveal")["exercise"]["answer"].take();
    let legal = player.act("retry")["game"]["legal"].take();
    let places = legal["placements"].as_array().unwrap().iter().map(|to| json!({"to": to}));
    let moves = legal["moves"].as_object().unwrap().iter();
    let moves = moves.flat_map(|(from, targets)| {
        targets.as_array().unwrap().iter().map(move |to| json!({"from": from, "to": to}))
    });
    let mut wrong = places.chain(moves).find(|tap| tap["to"] != answer["to"]).unwrap();
    wrong["kind"] = json!("move");
    let mut view = player.study(wrong);
    while view["exercise"]["stage"] == "playing" {
        view =
            player.step_in_exercise(&view, &json!({"removes": view["game"]["legal"]["removals"]}));
    }
    view
}

#[test]
fn a_missed_puzzle_stays_missed_and_leads_on_to_another() {
    let mut player = studying();
    let task = player.puzzle("first");
    assert_eq!(
        json!([task["exercise"]["hasNext"], task["exercise"]["mayAnalyse"]]),
        json!([false, false])
    );
    let missed = miss(&player);
    let learning = player.learning();
    assert_eq!(
        json!([missed["exercise"]["stage"], missed["exercise"]["hasNext"]]),
        json!(["wrong", true])
    );
    let tap = json!({"action": {"kind": "move", "to": "a1"}});
    assert_eq!(player.attempt("study_board", tap), Err(Refusal::TryAgainFirst));
    player.assert_survives_a_kill(&missed);
    player.puzzle("daily");
    assert_eq!(shown(player.puzzle("first")), shown(missed));

    player.solve(player.act("retry"));
    assert_eq!(player.learning(), learning, "a second try counts for nothing");
    assert_eq!(player.act("reveal")["exercise"]["hasNext"], true);
    assert_ne!(player.act("next")["game"]["men"], task["game"]["men"]);
}

#[test]
fn a_streak_that_is_left_goes_on_with_the_same_puzzle() {
    let mut player = studying();
    player.solve(player.puzzle("streak"));
    let second = player.act("next");
    for _ in 0..3 {
        player.puzzle("daily");
        player.show_board(false);
        player.reopen();
        assert_eq!(player.view()["bookmarks"]["open"]["board"], false);
        assert_eq!(shown(player.puzzle("streak")), shown(second.clone()));
    }
    player.act("reveal");
    let anew = player.puzzle("streak")["exercise"]["streak"].take();
    assert_eq!(anew, json!({"length": 0, "best": 1, "isOver": false}));
}

#[test]
fn a_puzzle_of_a_streak_counts_once_in_two_tabs() {
    let mut player = studying();
    let task = player.puzzle("streak");
    let mut other_tab = Player::new(2);
    other_tab.memory = player.memory.clone();
    other_tab.reopen();
    other_tab.solve(other_tab.act("resume"));

    let earlier = std::mem::replace(&mut player.host, Player::new(3).host);
    player.reopen();
    player.host.core().succeed(&mut earlier.core());
    assert_eq!(player.act("retry")["game"]["men"], task["game"]["men"]);
    player.act("reveal");
    assert_eq!(player.learning()["streak"], 1);
}

#[test]
fn a_daily_puzzle_that_is_solved_after_midnight_marks_its_own_day() {
    let mut player = studying();
    let task = player.puzzle("daily");
    player.set_clock(TODAY + DAY);
    player.assert_survives_a_kill(&task);
    player.solve(task.clone());
    assert_eq!(player.today()["result"]["solved"], false);
    player.set_clock(TODAY);
    assert_eq!(player.today()["result"]["solved"], true);
    player.puzzle("daily");
    player.set_clock(TODAY + DAY);
    assert_ne!(player.puzzle("daily")["game"]["men"], task["game"]["men"]);
}

#[test]
fn back_returns_from_an_analysis_to_its_exercise_and_from_that_to_its_review() {
    let mut player = Player::new(1);
    player.play_on_from("BB./.../..B/W...../.../.W./..W w 0 0 0", None);
    player.play("a4-b4 e5-g7xb4");
    player.press("turning_point");
    player.show_board(true);
    player.act("open-current-game");
    player.call("review", json!({}));
    let review = player.study(json!({"kind": "go-to-game", "turns": 1}));
    player.study(json!({"kind": "find-better", "index": 0}));
    let second_try = miss(&player);
    let analysis = player.act("open-exercise-position");
    assert_eq!(analysis["waiting"], 2);
    player.assert_survives_a_kill(&analysis);
    assert_eq!(shown(player.back(1)), shown(second_try));
    assert_eq!(shown(player.back(0)), shown(review.clone()));

    player.puzzle("daily");
    assert_eq!(shown(player.act("open-current-game")), shown(review));
}

#[test]
fn a_files_game_is_there_again_and_a_tap_does_not_save_the_file() {
    let mut player = studying();
    player.open_text(TWO_GAMES);
    player.study(json!({"kind": "open-number", "index": 1}));
    *player.memory.full_for.lock().unwrap() = Some("study-text");
    let looked_at = player.study(json!({"kind": "go-to", "turns": 1}));
    assert_eq!(player.view()["notices"], json!([]));
    player.assert_survives_a_kill(&looked_at);
    *player.memory.full_for.lock().unwrap() = None;

    let varied = player.study(json!({"kind": "play", "turn": "b4"}));
    player.assert_survives_a_kill(&varied);
    player.puzzle("daily");
    assert_eq!(player.view()["bookmarks"]["hasSource"], true);
    assert_eq!(shown(player.act("open-last-source")), shown(varied));
    assert_eq!(player.study(json!({"kind": "open-number", "index": 0}))["study"]["white"], "Öwls");
}

#[test]
fn of_a_large_file_only_the_game_on_the_board_is_saved() {
    let mut player = studying();
    player.open_text(&format!("1. d6 {{{}}} *\n\n1. g7 g1 *", "a".repeat(300_000)));
    player.study(json!({"kind": "open-number", "index": 1}));
    assert!(player.memory.text("study-text", Edition::Latest).len() < 1_000);
    player.reopen();
    assert_eq!(player.act("resume")["game"]["turns"], json!(["g7", "g1"]));
}

#[test]
fn the_last_analysis_opens_whatever_its_variant() {
    let mut player = studying();
    let twelve = json!({"variant": "twelve", "flying": true, "quietLimit": "fifty"});
    let position = "BB./.../..B/W...../.../.W./..W b 0 0 0";
    let pasted =
        player.study(json!({"kind": "open-position", "rules": twelve, "position": position}));
    player.puzzle("daily");
    player.reopen();
    assert_eq!(shown(player.last_analysis()), shown(pasted));
    let mill = player.study(json!({"kind": "move", "from": "e5", "to": "g7"}));
    player.show_board(true);
    player.assert_survives_a_kill(&mill);
    player.study(json!({"kind": "remove", "point": "a4"}));
    let id = player.call("notebook", json!({"search": "", "skip": 0, "count": 1}))["rows"][0]["id"]
        .take();
    player.call("delete_from_notebook", json!({"id": id}));
    assert_eq!(player.last_analysis()["game"]["men"], json!({}));
}

#[test]
fn a_damaged_or_outdated_bookmark_is_harmless() {
    let player = studying();
    let task = player.puzzle("rated");
    let sound = player.memory.text("study", Edition::Latest);
    let with_contents = |contents: String| {
        let contents: Value = serde_json::from_str(&contents).unwrap();
        let check = crc32fast::hash(contents.to_string().as_bytes());
        json!({"version": 1, "check": check, "contents": contents}).to_string()
    };
    let contents = serde_json::from_str::<Value>(&sound).unwrap()["contents"].to_string();
    let reopened = |text: &str| {
        let mut player = Player::new(2);
        player.memory.put("study", Edition::Latest, text.to_owned());
        player.reopen();
        assert_eq!(player.view()["notices"], json!([]));
        player
    };
    let resume = json!({"action": {"kind": "resume"}});
    for text in [
        sound[..sound.len() / 2].to_owned(),
        sound.replace("playing", "solved"),
        r#"{"version": 99}"#.to_owned(),
        with_contents(contents.replace('W', "B")),
        with_contents(contents.replace("rated", "unheard-of")),
    ] {
        let player = reopened(&text);
        assert_eq!(player.attempt("study_board", resume.clone()), Err(Refusal::NotFound), "{text}");
        assert_eq!(shown(player.puzzle("rated")), shown(task.clone()));
    }
    let illegal = with_contents(contents.replace(r#""accepted":"""#, r#""accepted":"a1 a1""#));
    assert_eq!(shown(reopened(&illegal).act("resume")), shown(task));
}

#[test]
fn a_failed_save_is_told_and_made_up_for() {
    let mut player = studying();
    *player.memory.full_for.lock().unwrap() = Some("study");
    let task = player.puzzle("streak");
    assert_eq!(player.view()["notices"], json!([{"kind": "disk-full"}]));
    *player.memory.full_for.lock().unwrap() = None;
    player.play("d6");
    assert_eq!(player.view()["notices"], json!([]));
    player.assert_survives_a_kill(&task);
}

#[test]
fn a_launch_goes_back_to_the_board_only_on_the_day_that_it_was_left() {
    let mut player = Player::new(1);
    player.puzzle("daily");
    player.show_board(true);
    player.reopen();
    assert_eq!(player.view()["bookmarks"]["areFresh"], true);
    player.set_clock(TODAY + DAY);
    let bookmarks = &player.view()["bookmarks"];
    assert_eq!([&bookmarks["areFresh"], &bookmarks["open"]["board"]], [false, true]);
}

#[test]
fn a_glimpse_shows_another_move_and_leaves_the_board_alone() {
    let player = Player::new(1);
    let opened = player.study(json!({"kind": "open-text", "text": "1. d6 f4 (1... b4) 2. a1"}));
    player.show_board(true);
    let glimpse = |step| player.attempt("study_glimpse", json!({"step": step}));
    let variation = &opened["study"]["notes"]["lines"][1]["moves"][0]["id"];
    let aside = glimpse(json!({"kind": "go-to-move", "id": variation})).unwrap();
    assert_eq!(aside["men"], json!({"d6": "white", "b4": "black"}));
    assert_eq!(aside["legal"]["placements"], json!([]));
    let first = glimpse(json!({"kind": "go-to-game", "turns": 1})).unwrap();
    assert_eq!(first["men"], json!({"d6": "white"}));
    assert_eq!(glimpse(json!({"kind": "keep"})), Err(Refusal::NotFound));
    assert_eq!(player.act("resume")["game"]["men"], opened["game"]["men"]);
}

#[test]
fn the_offer_to_learn_outlasts_a_peek_at_it_and_an_untouched_board() {
    let player = Player::new(1);
    let first_board = json!({"setup": player.game()["setup"], "keep": false});
    player.call("new_game", first_board);
    player.study(json!({"kind": "open-lesson", "lesson": "first-game"}));
    assert_eq!(player.view()["welcome"], true);
    player.study(json!({"kind": "move", "from": null, "to": "d6"}));
    assert_eq!(player.view()["welcome"], false);
}
