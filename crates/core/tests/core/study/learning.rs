use std::collections::BTreeSet;

use merels_core::{Learning, daily_puzzle};
use merels_study::{Lesson, Puzzle};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::bookmarks::studying;

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learnt() {
    let (mut learning, puzzle) = (Learning::default(), &Puzzle::shipped()[0]);
    learning.add_mistake(puzzle, 0);
    let (older, mut days) = (learning.clone(), Vec::new());
    for day in 0..100 {
        if let Some(due) = learning.next_mistake(day) {
            days.push(day);
            learning.note_mistake(&due, day != 4, day);
        }
    }
    assert_eq!(days, [0, 1, 4, 5, 6, 9, 16, 37]);
    assert!(!learning.merge(older), "an older copy brought it back");
}

#[test]
fn the_daily_puzzle_goes_through_them_all() {
    let count = Puzzle::shipped().len();
    let ids: BTreeSet<_> =
        (0..count as i32).map(|day| daily_puzzle(739_000 + day).unwrap().id()).collect();
    assert_eq!(ids.len(), count);
}

#[test]
fn puzzles_follow_the_rating_and_only_a_first_try_counts() {
    let mut learning = Learning::default();
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..30 {
        let puzzle =
            learning.next_puzzle(Puzzle::shipped(), learning.rating(), &mut random).unwrap();
        assert!(learning.rating().abs_diff(puzzle.rating.into()) < 100);
        learning.note_puzzle(puzzle, true);
        let rating = learning.rating();
        learning.note_puzzle(puzzle, false);
        assert_eq!(learning.rating(), rating);
    }
    assert!(learning.rating() > Learning::default().rating() + 450);
}

#[test]
fn a_mistake_made_under_a_clock_set_ahead_still_returns() {
    let mut learning = Learning::default();
    learning.add_mistake(&Puzzle::shipped()[0], 50_000);
    assert!(learning.next_mistake(100).is_some());
}

#[test]
fn a_solved_puzzle_still_counts_when_it_has_left_the_set() {
    let player = studying();
    let mut file: Value = serde_json::from_str(&player.export()).unwrap();
    file["progress"]["puzzles"] = json!({"withdrawn": true, "withdrawn and missed": false});
    player.restore(&file.to_string());
    player.solve(player.puzzle("first"));
    let view = player.learning();
    assert_eq!([&view["puzzlesSolved"], &view["puzzles"]], [2, Puzzle::shipped().len() + 1]);
}

#[test]
fn continue_opens_what_was_left_and_otherwise_follows_the_path() {
    let player = studying();
    let next = || player.learning()["next"].take();
    let lesson = |name: &str, index: usize, count: usize| json!({"kind": "lesson", "lesson": name, "index": index, "count": count});
    assert_eq!(
        [&next()["course"], &next()["isResumed"]],
        [&lesson("first-game", 0, 9), &json!(false)]
    );

    let puzzle = player.puzzle("first");
    player.puzzle("daily");
    assert_eq!(
        [&next()["course"], &next()["picture"]["men"], &next()["isResumed"]],
        [&puzzle["exercise"]["course"], &puzzle["game"]["men"], &json!(true)]
    );
    player.solve(player.puzzle("first"));
    assert_eq!(next()["course"], lesson("first-game", 0, 9));

    player.solve(player.study(json!({"kind": "open-lesson", "lesson": "block"})));
    assert_eq!(next()["course"], lesson("block", 1, 4));
    let finish = |lessons: &[Lesson]| {
        let mut file: Value = serde_json::from_str(&player.export()).unwrap();
        let positions = lessons.iter().flat_map(|lesson| lesson.positions());
        file["progress"]["lessons"] = positions.map(|position| position.id).collect();
        player.restore(&file.to_string());
    };
    finish(&[Lesson::Block]);
    assert_eq!(next()["course"], lesson("double-threat", 0, 4));
    finish(&Lesson::ALL[1..]);
    assert_eq!(next()["course"], lesson("first-game", 0, 9));
    finish(&Lesson::ALL);
    assert_eq!(next()["course"], json!({"kind": "puzzle", "which": "rated"}));
}

#[test]
fn every_course_has_a_picture_of_its_own() {
    let view = studying().learning();
    let of_lessons = ["lessons", "themes"].map(|key| view[key].as_array().unwrap());
    let of_lessons = of_lessons.into_iter().flatten().map(|one| &one["picture"]);
    let of_puzzles = ["first", "rated", "streak", "twelve"].map(|kind| &view["pictures"][kind]);
    let men = of_lessons.chain(of_puzzles).map(|picture| &picture["men"]);
    let men = men.filter(|men| men.as_object().is_some_and(|men| men.len() > 2));
    assert_eq!(men.map(Value::to_string).collect::<BTreeSet<_>>().len(), 10 + 9 + 4);
}

#[test]
fn the_rating_means_something_after_ten_puzzles() {
    let mut learning = Learning::default();
    for puzzle in &Puzzle::shipped()[..10] {
        assert!(!learning.has_rating());
        learning.note_puzzle(puzzle, true);
    }
    assert!(learning.has_rating());
}

#[test]
fn a_streak_gets_harder_and_its_best_outlasts_a_miss_and_a_merge() {
    let (mut learning, mut random) = (Learning::default(), StdRng::seed_from_u64(1));
    let mut ratings = Vec::new();
    for _ in 0..100 {
        let puzzle = learning.streak_puzzle(&mut random).unwrap();
        ratings.push(puzzle.rating);
        learning.note_streak(puzzle, true);
    }
    assert!(ratings[..25].is_sorted() && ratings[0] < 400 && ratings[99] > 1500, "{ratings:?}");
    learning.note_streak(&Puzzle::shipped()[0], false);
    let mut other = Learning::default();
    other.merge(learning);
    assert_eq!(
        (other.streak(), other.best_streak(), other.rating()),
        (0, 100, Learning::default().rating())
    );
}
