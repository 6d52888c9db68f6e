use merels_core::{Refusal, Step};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, think};

/// White loses it with d6, and resigns.
fn resigned() -> Player {
    let player = Player::two_people(1, "b6 g4 b4 b2 d6 f6");
    player.press("resign");
    player
}

#[test]
fn the_turning_point_is_the_turn_that_lost_with_the_men_after_it() {
    let found = resigned().press("turning_point");
    assert_eq!(
        json!([found["index"], found["side"], found["turn"]["to"]]),
        json!([4, "white", "d6"])
    );
    let men = json!({"b6": "white", "b4": "white", "d6": "white", "g4": "black", "b2": "black"});
    assert_eq!(found["men"], men);
}

#[test]
fn a_drawn_game_turned_where_a_win_was_last_let_go() {
    let player = Player::new(1);
    player.play_on_from("WW./.../..W/B...../.../.B./..B w 0 0 0", None);
    // White turns the win into a loss, and Black then lets that win go.
    player.play("a7-c4 g1-e3");
    player.press("agree_draw");
    assert_eq!(player.press("turning_point")["turn"]["text"], "g1-e3");
    player.study(json!({"kind": "open-current-game"}));
    assert_eq!(player.call("review", json!({}))["turned_at"], 1);
}

#[test]
fn a_win_that_a_draw_rule_cut_short_turned_at_the_winners_turn() {
    let player = Player::new(1);
    player.play_on_from("WW./.W./..W/B...W./.../.B./..B w 0 0 49", None);
    player.play("f4-f6");
    assert_eq!(player.game()["outcome"]["reason"], "quiet-moves");
    assert_eq!(player.press("turning_point")["index"], 0);

    player.play_on_from("WWW/WW./W../B...W./.../.B./..B w 0 0 0", None);
    player.play("f4-e4 g1-c3 e4-f4 c3-g1 f4-e4 g1-c3 e4-f4 c3-g1");
    assert_eq!(player.game()["outcome"]["reason"], "repetition");
    assert_eq!(player.press("turning_point")["index"], 6);
}

#[test]
fn a_game_that_goes_on_or_was_given_up_while_level_has_none() {
    let player = Player::two_people(1, "d6 f4");
    assert_eq!(player.press("turning_point"), Value::Null);
    player.press("resign");
    assert_eq!(player.press("turning_point"), Value::Null);
    assert_eq!(player.past_games()[0]["usedHelp"], Value::Null);
}

#[test]
fn the_search_for_it_is_called_off_and_then_carries_on() {
    let player = resigned();
    let arguments = player.now(json!({}));
    let steps_left = || {
        let mut step = player.ask("turning_point", arguments.clone());
        let mut steps = 0;
        while let Ok(Step::Think(job)) = step {
            let found = think(&job);
            step = job.finish(&player.host, found);
            steps += 1;
        }
        steps
    };
    let first = player.job("turning_point", arguments.clone());
    let found = think(&first);
    let Ok(Step::Think(second)) = first.finish(&player.host, found) else { panic!("no job") };
    player.study(json!({"kind": "open-lesson", "lesson": "block"}));
    assert_eq!(player.run(*second), Err(Refusal::Stopped));
    // Six positions more, the step that ends the verdicts, and two for the story.
    assert_eq!([steps_left(), steps_left()], [9, 0]);
}

#[test]
fn the_better_move_that_is_shown_is_the_one_that_a_second_try_reveals() {
    let player = Player::two_people(1, "e5 e4 e3 b4 a1 a4 g7 c4xg7");
    player.press("resign");
    player.press("turning_point");
    player.study(json!({"kind": "open-current-game"}));
    let mistakes = player.call("review", json!({}))["mistakes"].take();
    assert!(mistakes.as_array().unwrap().len() > 1);
    for mistake in mistakes.as_array().unwrap() {
        let index = &mistake["index"];
        let shown = player.study(json!({"kind": "show-better", "index": index}));
        player.study(json!({"kind": "find-better", "index": index}));
        let revealed = player.study(json!({"kind": "reveal"}));
        let last = shown["game"]["turns"].as_array().unwrap().last().unwrap();
        assert_eq!(*last, mistake["better"]["text"]);
        assert_eq!(*last, revealed["exercise"]["answer"]["text"]);
        player.study(json!({"kind": "back", "waiting": 0}));
    }
}

#[test]
fn the_review_takes_over_from_it_and_an_undo_outdates_it() {
    let player = resigned();
    player.press("turning_point");
    player.study(json!({"kind": "open-current-game"}));
    let review = player.call("review", json!({}));
    assert_eq!(json!([review["complete"], review["decided_at"]]), json!([true, 4]));
    assert_eq!(json!([review["turning"]["index"], review["mistakes"][0]["index"]]), json!([4, 4]));
    assert_eq!(player.past_games()[0]["decidedIn"], "placing");

    for command in ["undo", "undo", "undo", "resign"] {
        player.press(command);
    }
    assert_eq!(player.press("turning_point"), Value::Null);
}

#[test]
fn the_move_that_the_result_names_comes_back_as_the_puzzle() {
    // White is lost after e3, by a line that no person sees. Then g7 gives a man away.
    let mut player = Player::new(1);
    let game = json!({
        "id": "lost", "endedAt": TODAY, "level": "hard", "player": "white",
        "turns": "e5 e4 e3 b4 a1 a4 g7 c4xg7", "usedUndo": false,
        "rules": {"variant": "nine", "flying": true, "quietLimit": "fifty"},
        "outcome": {"winner": "black", "reason": "resignation"},
    });
    let mut file: Value = serde_json::from_str(&player.export()).unwrap();
    file["games"] = json!([game]);
    player.restore(&file.to_string());
    player.study(json!({"kind": "open-past-game", "id": "lost"}));
    let mut reviews = std::iter::repeat_with(|| player.call("review", json!({})));
    let review = reviews.find(|review| review["complete"] == true).unwrap();
    assert_eq!(json!([review["decided_at"], review["turning"]["turn"]["text"]]), json!([2, "g7"]));

    player.reopen();
    let task = player.study(json!({"kind": "open-puzzle", "which": "mistake"}));
    assert_eq!(task["exercise"]["mistake"], review["turning"]["turn"]);
    assert_eq!(task["game"]["men"].as_object().unwrap().len(), 6);
    let again = player.study(json!({"kind": "move", "to": "g7"}));
    assert_eq!(again["exercise"]["punishment"]["cause"], "open-mill");
    player.study(json!({"kind": "retry"}));
    assert_eq!(player.study(json!({"kind": "move", "to": "c4"}))["exercise"]["stage"], "solved");
}
