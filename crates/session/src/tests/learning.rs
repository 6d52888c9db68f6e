use merels_core::Refusal;
use merels_rules::Side;
use merels_study::{Lesson, Puzzle};
use serde_json::{Value, json};

use super::player::Player;

fn learning(player: &Player) -> Value {
    player.press("learning")
}

fn solve_as_shown(player: &Player) -> Value {
    loop {
        let answer = player.study(json!({"kind": "reveal"}))["exercise"]["answer"]["text"].take();
        let view = player.study_turn(answer.as_str().unwrap());
        if view["exercise"]["stage"] == "solved" {
            return view;
        }
        player.study(json!({"kind": "reply"}));
    }
}

#[test]
fn the_first_game_is_offered_once() {
    for leave in [
        |player: &Player| player.play("d6"),
        |player: &Player| drop(player.press("dismiss_welcome")),
    ] {
        let mut player = Player::new();
        assert_eq!(player.view()["welcome"], true);
        leave(&player);
        player.reopen();
        assert_eq!(player.view()["welcome"], false);
    }
}

#[test]
fn a_lesson_refutes_a_wrong_try_and_resumes_where_it_was_left() {
    let mut player = Player::new();
    let open = json!({"kind": "open-lesson", "lesson": "first-game"});
    player.study(open.clone());
    assert_eq!(player.study_turn("a1")["exercise"]["stage"], "solved");
    player.reopen();
    assert_eq!(player.study(open)["exercise"]["name"], "block");
    assert_eq!(player.study_turn("g1")["game"]["awaiting"], "computer");
    let wrong = player.study(json!({"kind": "reply"}))["exercise"].take();
    assert_eq!(
        (&wrong["stage"], &wrong["refutation"]["merit"]["mill"]),
        (&json!("wrong"), &json!("b2-b4-b6"))
    );
    player.study(json!({"kind": "retry"}));
    while solve_as_shown(&player)["exercise"]["hasNext"] == true {
        player.study(json!({"kind": "next"}));
    }
    let progress =
        ["lesson", "solved", "positions"].map(|key| learning(&player)["lessons"][0][key].take());
    assert_eq!(json!(progress), json!(["first-game", 9, 9]));
    assert_eq!(player.game()["turns"], json!([]));
}

#[test]
fn a_shown_answer_lowers_the_rating_once_and_the_daily_puzzle_is_everyones() {
    let (mut player, other) = (Player::new(), Player::new());
    let daily = json!({"kind": "open-puzzle", "which": "daily"});
    player.study(json!({"kind": "open-puzzle", "which": "rated"}));
    let change = solve_as_shown(&player)["exercise"]["ratingChange"].as_i64().unwrap();
    player.reopen();
    assert!((-22..=-18).contains(&change) && learning(&player)["rating"] == 700 + change);
    assert_eq!(player.study(daily.clone())["game"]["men"], other.study(daily)["game"]["men"]);
    solve_as_shown(&player);
    let is_solved = |player: &Player| player.press("today")["day"]["result"]["solved"].take();
    assert_eq!([is_solved(&player), is_solved(&other)], [true, false]);
}

#[test]
fn the_turn_that_lost_a_reviewed_game_comes_back_once() {
    let mut player = Player::with_a_loss();
    for _ in 0..2 {
        player.study(json!({"kind": "open-past-game", "id": "lost"}));
        player.finish_review();
    }
    player.reopen();
    assert_eq!(learning(&player)["mistakesDue"], 1);
    let view = player.study(json!({"kind": "open-puzzle", "which": "mistake"}));
    assert_eq!(
        view["game"]["men"],
        json!({"b6": "white", "b4": "white", "g4": "black", "b2": "black"})
    );
    player.study_turn("d6");
    assert_eq!(player.study(json!({"kind": "reply"}))["exercise"]["stage"], "wrong");
    assert_eq!(
        (&learning(&player)["mistakesDue"], &learning(&player)["mistakes"]),
        (&json!(0), &json!(1))
    );
}

fn play_out(player: &Player, mut view: Value) -> Value {
    while view["game"]["awaiting"] == "computer" {
        view = player.study(json!({"kind": "reply"}));
    }
    view
}

fn shipped_puzzle(view: &Value) -> &'static Puzzle {
    let is_shown = |puzzle: &&Puzzle| {
        let (position, board) = (puzzle.game.position(), puzzle.game.rules().board());
        let men = Side::BOTH.into_iter().flat_map(|side| {
            position.men(side).iter().map(move |point| (board.point_text(point), json!(side)))
        });
        view["game"]["men"] == Value::Object(men.collect())
            && view["game"]["toMove"] == json!(position.to_move())
    };
    Puzzle::shipped().iter().chain(Puzzle::of_twelve()).find(is_shown).unwrap()
}

/// Plays the solution, without asking for it.
fn solve(player: &Player, mut view: Value) -> Value {
    let puzzle = shipped_puzzle(&view);
    for &turn in puzzle.solution.iter().step_by(2) {
        view = play_out(player, player.study_turn(&puzzle.game.rules().board().turn_text(turn)));
    }
    view
}

#[test]
fn twelves_puzzles_are_played_on_its_board_and_counted_apart() {
    let mut player = Player::new();
    let view = player.study(json!({"kind": "open-puzzle", "which": "twelve"}));
    assert_eq!(view["game"]["setup"]["rules"]["variant"], "twelve");
    assert_eq!(solve(&player, view)["exercise"]["stage"], "solved");
    let next = player.study(json!({"kind": "next"}));
    assert_eq!(next["game"]["setup"]["rules"]["variant"], "twelve");
    player.reopen();
    let counts =
        ["twelveSolved", "twelve", "puzzlesSolved"].map(|key| learning(&player)[key].take());
    assert_eq!(counts, [1, 100, 0]);
    assert!(learning(&player)["rating"].as_i64().unwrap() > 700);
}

#[test]
fn a_streak_survives_reopening_and_ends_at_the_first_miss() {
    let mut player = Player::new();
    let open = json!({"kind": "open-puzzle", "which": "streak"});
    let mut ratings = Vec::new();
    for length in 1..=8 {
        player.reopen();
        let view = player.study(open.clone());
        ratings.push(shipped_puzzle(&view).rating);
        let streak = solve(&player, view)["exercise"]["streak"].take();
        assert_eq!(streak, json!({"length": length, "best": length, "isOver": false}));
    }
    assert!(ratings.is_sorted() && ratings[0] < ratings[7], "{ratings:?}");
    player.study(json!({"kind": "next"}));
    let missed = player.study(json!({"kind": "reveal"}))["exercise"]["streak"].take();
    assert_eq!(missed, json!({"length": 8, "best": 8, "isOver": true}));
    let again = player.study(json!({"kind": "next"}))["exercise"]["streak"].take();
    assert_eq!(again, json!({"length": 0, "best": 8, "isOver": false}));
    assert_eq!(learning(&player)["rating"], 700);
}

#[test]
fn a_theme_gives_only_its_own_puzzles_and_counts_them() {
    let player = Player::new();
    let mut view = player.study(json!({"kind": "open-theme", "lesson": "running-mill"}));
    for _ in 0..3 {
        assert_eq!(shipped_puzzle(&view).lesson, Some(Lesson::RunningMill));
        assert!(solve(&player, view)["exercise"]["motif"].is_object());
        view = player.study(json!({"kind": "next"}));
    }
    let themes = learning(&player)["themes"].take();
    let begun = themes.as_array().unwrap().iter().filter(|theme| theme["solved"] != 0);
    let begun: Vec<_> = begun.map(|theme| json!([theme["lesson"], theme["solved"]])).collect();
    assert_eq!(begun, [json!(["running-mill", 3])]);
}

#[test]
fn a_save_shows_its_threat_and_what_a_wrong_turn_loses_to() {
    let player = Player::new();
    let mut view = player.study(json!({"kind": "open-puzzle", "which": "first"}));
    while view["exercise"]["threat"].is_null() {
        solve(&player, view);
        view = player.study(json!({"kind": "next"}));
    }
    let (puzzle, rating) = (shipped_puzzle(&view), learning(&player)["rating"].take());
    let shown = play_out(&player, player.study(json!({"kind": "show-idea"})));
    assert_eq!(shown["game"]["turns"], json!([view["exercise"]["threat"]["first"]["text"]]));
    assert_eq!(player.study(json!({"kind": "retry"}))["game"]["men"], view["game"]["men"]);
    assert_eq!(learning(&player)["rating"], rating);

    let wrong = puzzle.steps[0].answers.iter().find(|(_, answer)| !answer.is_right()).unwrap().0;
    let end = play_out(&player, player.study_turn(&puzzle.game.rules().board().turn_text(wrong)));
    assert_eq!(end["exercise"]["punishment"]["cause"], "open-mill");
    assert!(
        end["exercise"]["stage"] == "wrong" && end["game"]["lastTurn"]["removes"][0].is_string()
    );
}

#[test]
fn a_lessons_example_plays_out_and_solves_nothing() {
    let player = Player::new();
    let task = player.study(json!({"kind": "open-lesson", "lesson": "double-threat"}));
    let example = play_out(&player, player.study(json!({"kind": "show-idea"})));
    assert_eq!(example["game"]["turns"], json!(["f6", "d6", "f2xd6"]));
    assert!(player.try_study(json!({"kind": "move", "to": "a7"})).is_err());
    assert_eq!(player.study(json!({"kind": "retry"}))["game"]["men"], task["game"]["men"]);
    assert!(learning(&player)["lessons"].as_array().unwrap().iter().all(|one| one["solved"] == 0));
}

#[test]
fn a_review_waits_while_the_player_tries_again_or_takes_the_lesson() {
    let player = Player::with_a_loss();
    player.study(json!({"kind": "open-past-game", "id": "lost"}));
    let review = player.finish_review();
    assert_eq!(review["decided_at"], 4);

    let task = player.study(json!({"kind": "find-better", "index": 4}));
    assert_eq!(
        json!([task["exercise"]["mistake"]["text"], task["exercise"]["answer"]]),
        json!(["d6", null])
    );
    assert_eq!(play_out(&player, player.study_turn("d6"))["exercise"]["stage"], "wrong");
    solve_as_shown(&player);
    let back = player.study(json!({"kind": "back", "waiting": 0}));
    assert_eq!(back["game"]["turns"].as_array().unwrap().len(), 5);
    assert_eq!(player.press("review"), review);

    let game = player.study(json!({"kind": "open-text", "text": "a1 b4 g7 a4 e3 c4xe3"}));
    player.finish_review();
    let lesson = player.study(json!({"kind": "learn-about", "index": 4}));
    assert_eq!(lesson["exercise"]["course"]["lesson"], "block");
    assert_eq!(player.study(json!({"kind": "back", "waiting": 0}))["study"], game["study"]);
    let not_a_mistake = json!({"kind": "show-why", "index": 5});
    assert_eq!(player.try_study(not_a_mistake).err(), Some(Refusal::NotFound));
}
