use merels_core::Edition;
use merels_rules::Game;
use merels_tables::{Tables, Value as Worth};
use serde_json::{Value, json};

use crate::player::{Player, setup};

fn table_after(player: &Player, turns: &str) -> Vec<Value> {
    player.open_text(&format!("[Variant \"nine\"] {turns}"));
    player.call("move_table", json!({"afresh": true, "asked": true})).as_array().unwrap().clone()
}

fn turns_of(row: &Value) -> Vec<&str> {
    row["turns"].as_array().unwrap().iter().map(|turn| turn["text"].as_str().unwrap()).collect()
}

#[test]
fn the_first_move_has_four_kinds() {
    let rows = table_after(&Player::new(1), "");
    let mut kinds: Vec<String> = rows.iter().map(|row| turns_of(row).join(" ")).collect();
    kinds.sort();
    let expected =
        ["a7 g7 g1 a1 c5 e5 e3 c3", "b6 f6 f2 b2", "d6 f4 d2 b4", "d7 g4 d1 a4 d5 e4 d3 c4"];
    assert_eq!(kinds, expected);
}

#[test]
fn an_opening_lists_each_legal_turn_with_what_the_tables_say_best_first() {
    let (player, mut tables) = (Player::new(1), Tables::shipped());
    for opening in ["b6 g4 b4 b2", "a1 d6 d1 f4"] {
        let mut game = Game::new(Default::default());
        opening.split(' ').for_each(|turn| game.play_text(turn).unwrap());
        let rules = game.rules();
        let mut worth = |position| tables.probe(rules, &position).unwrap().unwrap().value;
        let (mut listed, mut order) = (Vec::new(), Vec::new());
        for row in table_after(&player, opening) {
            for text in turns_of(&row) {
                let turn = rules.board().parse_turn(text).unwrap();
                let after = game.position().after(rules, turn);
                let replies = after.turns(rules);
                let losing = replies
                    .iter()
                    .filter(|&&reply| worth(after.after(rules, reply)) == Worth::Win)
                    .count();
                let value = worth(after).reversed();
                let said = ["value", "losingReplies", "replies", "exact", "repliesAreExact"]
                    .map(|key| &row[key]);
                assert_eq!(
                    json!(said),
                    json!([value, losing, replies.len(), true, true]),
                    "{text}"
                );
                listed.push(turn);
                order.push((value, 1000 * losing / replies.len()));
            }
        }
        assert!(order.is_sorted_by(|a, b| a >= b) && order.first() != order.last(), "{order:?}");
        assert_eq!(listed.len(), game.legal_turns().len());
        assert!(game.legal_turns().iter().all(|turn| listed.contains(turn)));
    }
}

#[test]
fn beyond_the_tables_it_says_that_it_estimates() {
    let player = Player::new(1);
    player.open_text("[Variant \"lasker\"] 1. d6");
    let rows = player.call("move_table", json!({"afresh": true, "asked": true}));
    assert!(
        rows.as_array()
            .unwrap()
            .iter()
            .all(|row| row["exact"] == false && row["repliesAreExact"] == false)
    );
}

#[test]
fn own_games_count_with_their_mirror_images_and_kept_games_do_not() {
    let player = Player::new(1);
    // Whoever is to move resigns, so Black's d7 wins the first two and loses the third.
    for turns in ["d6 d7", "f4 e4", "b4 a4 g1", "d6 a1"] {
        player.finish_a_game(turns);
    }
    player.start();
    player.play("d2 d1");
    player.call("new_game", setup(Some("easy")));
    player.play("d2");
    player.press("resign");
    player.open_text("1. d6 d7 1-0");
    player.study(json!({"kind": "keep"}));

    let own = |turns, turn| {
        let rows = table_after(&player, turns);
        let own = &rows.iter().find(|row| turns_of(row).contains(&turn)).unwrap()["own"];
        ["won", "drawn", "lost", "unfinished"].map(|result| own[result].as_u64().unwrap())
    };
    assert_eq!(own("d2", "d3"), [2, 0, 1, 1]);
    assert_eq!(own("", "b4"), [1, 0, 4, 1]);
    assert_eq!(own("", "a1"), [0; 4]);
}

#[test]
fn many_own_games_are_read_only_for_a_table_that_was_asked_for() {
    let player = Player::new(1);
    player.finish_a_game("d6 d7");
    player.open_text("[Variant \"nine\"] 1. d6");
    let has_own = |asked: bool| {
        !player.call("move_table", json!({"afresh": true, "asked": asked}))[0]["own"].is_null()
    };
    assert!(has_own(false));
    let volume = player.memory.text("games-0001", Edition::Latest);
    for name in ["games-0002", "games-0003", "games-0004"] {
        player.memory.put(name, Edition::Latest, volume.clone());
    }
    assert_eq!([has_own(false), has_own(true)], [false, true]);
}
