//! Today's puzzle and its run of days.

use merels_core::Edition;
use serde_json::{Value, json};

use super::bookmarks::{DAY, miss, studying};
use crate::player::{Player, TODAY};

impl Player {
    pub fn today(&self) -> Value {
        self.call("today", json!({}))["day"].take()
    }

    fn solve_on(&self, days: impl IntoIterator<Item = u64>) {
        for day in days {
            self.set_clock(TODAY + day * DAY);
            self.solve(self.puzzle("daily"));
        }
    }

    /// The run and the best run.
    fn runs_on(&self, day: u64) -> [Value; 2] {
        self.set_clock(TODAY + day * DAY);
        ["run", "best"].map(|key| self.today()[key].take())
    }
}

#[test]
fn the_card_has_the_puzzle_that_opens_and_reads_no_past_games() {
    let mut player = studying();
    player.reopen();
    player.memory.was_listed.store(false, std::sync::atomic::Ordering::Relaxed);
    let today = player.call("today", json!({}));
    player.learning();
    assert!(!player.memory.was_listed.load(std::sync::atomic::Ordering::Relaxed));
    let puzzle = player.puzzle("daily");
    assert_eq!(
        [&today["picture"]["men"], &today["side"], &today["goal"], &today["day"]],
        [
            &puzzle["game"]["men"],
            &puzzle["game"]["toMove"],
            &puzzle["exercise"]["goal"],
            &puzzle["exercise"]["day"]
        ]
    );
    assert_eq!(today["day"]["date"], TODAY / DAY * DAY);
}

#[test]
fn a_day_counts_each_miss_once_and_keeps_how_it_was_first_solved() {
    let mut player = studying();
    player.puzzle("daily");
    miss(&player);
    player.reopen();
    player.act("resume");
    assert_eq!(player.today()["result"], json!({"solved": false, "shown": true, "tries": 1}));
    player.solve(player.act("retry"));
    assert_eq!(player.today()["result"], json!({"solved": true, "shown": true, "tries": 2}));

    player.solve_on([1]);
    player.puzzle("daily");
    miss(&player);
    assert_eq!(player.today()["result"], json!({"solved": true, "shown": false, "tries": 1}));
}

#[test]
fn a_run_lasts_until_a_whole_day_is_missed() {
    let player = studying();
    player.solve_on(0..3);
    assert_eq!([2, 3, 4].map(|day| player.runs_on(day)), [[3, 3], [3, 3], [0, 3]]);
    player.solve_on([4]);
    assert_eq!(player.runs_on(4), [1, 3]);
    assert_eq!(player.today()["week"], json!([false, false, true, true, true, false, true]));
}

#[test]
fn a_clock_that_is_set_back_or_ahead_costs_no_day() {
    let player = studying();
    player.solve_on([5, 6]);
    assert_eq!([5, 4, 0].map(|day| player.runs_on(day)), [[2, 2], [2, 2], [0, 2]]);
    player.solve_on([400, 7]);
    assert_eq!(player.runs_on(7), [3, 3]);
}

#[test]
fn two_devices_make_one_run() {
    let (phone, laptop) = (studying(), studying());
    phone.solve_on([0, 2]);
    laptop.solve_on([1]);
    laptop.set_clock(TODAY + 2 * DAY);
    laptop.puzzle("daily");
    miss(&laptop);
    phone.restore(&laptop.export());
    laptop.restore(&phone.export());
    assert_eq!(phone.runs_on(2), [3, 3]);
    assert_eq!(phone.today(), laptop.today());
    assert_eq!(phone.today()["result"], json!({"solved": true, "shown": false, "tries": 1}));
    assert_eq!(phone.try_restore(&laptop.export()).unwrap()["added"]["progress"], false);
}

#[test]
fn the_day_that_an_early_release_kept_begins_a_run() {
    let kept_by_release = |day: u64| {
        let mut player = studying();
        let mut state: Value =
            serde_json::from_str(&player.memory.text("state", Edition::Latest)).unwrap();
        state["progress"]["daily"] = json!(719_163 + TODAY / DAY + day);
        player.memory.put("state", Edition::Latest, state.to_string());
        player.reopen();
        player.show_board(true);
        player
    };
    let player = kept_by_release(0);
    assert_eq!(player.today()["result"], json!({"solved": true, "shown": false, "tries": 0}));
    player.restore(&kept_by_release(1).export());
    player.solve_on([2]);
    assert_eq!(player.runs_on(2), [3, 3]);
}
