//! What a review and a step through it send, to the page and to a browser's search workers.

use std::sync::atomic::AtomicBool;

use merels_core::{Edition, Step};
use merels_engine::{Analyst, Engine};
use merels_records::Record;
use merels_rules::{Game, HouseRule, Rules, Turn, Variant};
use merels_testing::sample_or_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::player::Player;

/// Random turns that take no man. Six is solved, so its review is quick.
fn long_game(turns: usize) -> String {
    let rules = Rules::standard(Variant::Six).with(HouseRule::QuietNone);
    let (mut game, mut random) = (Game::new(rules), StdRng::seed_from_u64(1));
    while game.turns().len() < turns {
        let mut quiet: Vec<Turn> = game.legal_turns();
        quiet.retain(|turn| !turn.takes());
        match quiet.choose(&mut random) {
            Some(&turn) => game.play(turn).unwrap(),
            None => game = game.up_to(game.turns().len().saturating_sub(10)),
        }
    }
    Record::new(game).to_string()
}

/// The answer, with the bytes of it and of its jobs added to `bytes`.
fn ask(player: &Player, engine: &mut Engine, since: &Value, bytes: &mut usize) -> Value {
    let mut step = player.ask("review", json!({"since": since})).unwrap();
    loop {
        let job = match step {
            Step::Think(job) => job,
            Step::Done(answer) => {
                *bytes += answer.to_string().len();
                return answer;
            }
        };
        let found = job.search.run(&mut Analyst::new(engine, None, &AtomicBool::new(false)));
        *bytes += json!([job.search, found]).to_string().len();
        step = job.finish(&player.host, found).unwrap();
    }
}

#[test]
fn a_review_sends_a_few_kilobytes_a_turn_and_its_parts_add_up_to_the_whole() {
    let (player, turns) = (Player::new(1), sample_or_all(36, 1000));
    player.open_text(&long_game(turns));
    let (mut engine, mut bytes) = (Engine::new(0), 0);
    let mut known = json!({"turns": [], "curve": [], "mistakes": []});
    while known["complete"] != true {
        let mut news = ask(&player, &mut engine, &known["edition"], &mut bytes);
        for (list, count) in [("turns", "turns"), ("curve", "turns"), ("mistakes", "mistakes")] {
            let unchanged = news["unchanged"][count].as_u64().unwrap() as usize;
            let kept = &known[list].as_array().unwrap()[..unchanged];
            news[list] = json!([kept, news[list].as_array().unwrap()].concat());
        }
        known = news;
    }
    let whole = player.call("review", json!({}));
    known["unchanged"] = whole["unchanged"].clone();
    assert_eq!(known, whole);
    assert!(whole["mistakes"].as_array().unwrap().len() > 2);
    // Later in a long game, a step that looks for a reason is given more of the turns before it.
    assert!(bytes < turns * sample_or_all(4_000, 10_000), "{bytes}");
}

#[test]
fn a_step_through_a_long_game_sends_and_saves_as_little_as_in_a_short_one() {
    let player = Player::new(1);
    player.call("note_study_screens", json!({"screens": {"board": true, "setUp": false}}));
    let opened = player.open_text(&long_game(1000));
    let step = json!({"kind": "go-to", "turns": 500, "revision": opened["revision"]});
    let stepped = player.study(step.clone());
    assert_eq!(stepped["steppedTo"], 500);
    let bytes = [stepped.to_string().len(), player.memory.text("study", Edition::Latest).len()];
    assert!(bytes[0] < 3_000 && bytes[1] < 500, "{bytes:?}");
    let outdated = player.study(step);
    assert_eq!(outdated["game"]["turns"].as_array().unwrap().len(), 500);
}
