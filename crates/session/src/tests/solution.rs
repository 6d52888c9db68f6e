use std::fs;
use std::path::Path;
use std::time::Duration;

use merels_tables::{Material, SolutionTrouble, Solved};
use serde_json::{Value, json};

use super::player::Player;
use crate::{PlainFiles, Refusal, Session};

fn for_nine(player: &Player, command: &str) -> Value {
    player.call(command, json!({"variant": "nine"}))
}

fn for_twelve(player: &Player, command: &str) -> Value {
    player.call(command, json!({"variant": "twelve"}))
}

fn solution(player: &Player) -> Value {
    for_nine(player, "solution")
}

/// Each variant in which Perfect is on offer under its own rules.
fn perfect_in(player: &Player) -> Vec<String> {
    let variants = player.press("variants");
    let offers = variants.as_array().unwrap().iter().filter(|variant| {
        let allowed = variant["solvedUnder"].as_array().unwrap();
        variant["hasSolution"] == true
            && variant["questions"]
                .as_array()
                .unwrap()
                .iter()
                .all(|asked| allowed.contains(&asked["own"]))
    });
    offers.map(|variant| variant["variant"].as_str().unwrap().to_owned()).collect()
}

/// Every file of a solution by name, with nothing sound in it.
fn hollow_solution(game: Solved, folder: &Path) {
    for table in Material::all(game) {
        fs::write(folder.join(table.file_name()), [0; 64]).unwrap();
    }
}

#[test]
fn without_the_solution_perfect_plays_only_six() {
    let player = Player::new();
    assert_eq!(perfect_in(&player), ["six"]);
    for (variant, flying) in [("nine", true), ("six", true), ("twelve", true)] {
        let refusal = player.try_start(variant, flying, Some("perfect"), "white").unwrap_err();
        assert_eq!(refusal, SolutionTrouble::NotSolved.into());
    }
    player.start("six", Some("perfect"), "black");
    player.reply();
    assert_eq!(player.game()["turns"].as_array().unwrap().len(), 1);
}

#[test]
fn a_build_carries_on_after_closing_and_can_be_paused_and_deleted() {
    let mut player = Player::new();
    assert_eq!(solution(&player)["stage"], "absent");
    for_nine(&player, "build_solution");
    player.play("d6");
    player.reply();
    player.reopen();
    let first_table = player.folder.path().join("solution/nine-3+0-v-3+0.table");
    while !first_table.exists() {
        assert_eq!(solution(&player)["stage"], "building", "{}", solution(&player));
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(solution(&player)["stage"], "building");

    for_nine(&player, "pause_solution");
    player.reopen();
    assert_eq!(solution(&player)["stage"], "paused");
    assert!(solution(&player)["fraction"].as_f64().unwrap() > 0.0);

    assert_eq!(for_nine(&player, "delete_solution")["stage"], "absent");
    assert!(!player.folder.path().join("solution").exists());
}

#[test]
fn a_chosen_folder_must_be_complete_and_is_never_deleted() {
    let (mut player, chosen) = (Player::new(), tempfile::tempdir().unwrap());
    let refusal = player.choose_solution("nine", chosen.path()).unwrap_err();
    assert!(matches!(refusal, Refusal::Solution(SolutionTrouble::Missing { .. })));

    hollow_solution(Solved::Nine, chosen.path());
    player.choose_solution("nine", chosen.path()).unwrap();
    player.reopen();
    assert_eq!(solution(&player)["stage"], "ready");
    assert_eq!(perfect_in(&player), ["nine", "six"]);

    for_nine(&player, "delete_solution");
    assert_eq!(perfect_in(&player), ["six"]);
    assert_eq!(chosen.path().read_dir().unwrap().count(), Material::all(Solved::Nine).len());
}

#[test]
fn perfect_names_a_damaged_file_rather_than_guess() {
    let (player, chosen) = (Player::new(), tempfile::tempdir().unwrap());
    hollow_solution(Solved::Nine, chosen.path());
    player.choose_solution("nine", chosen.path()).unwrap();
    player.start("nine", Some("perfect"), "black");
    // The shipped tables carry it through the first placements.
    let refusal = loop {
        match player.try_reply() {
            Ok(_) => player.place_anywhere(),
            Err(refusal) => break refusal,
        }
    };
    assert!(matches!(refusal, Refusal::Solution(SolutionTrouble::Damaged { .. })), "{refusal}");
    assert_eq!(player.game()["awaiting"], "computer");
    assert_eq!(solution(&player)["trouble"]["kind"], "damaged");
    for_nine(&player, "delete_solution");
    assert_eq!(solution(&player)["trouble"], Value::Null);
}

#[test]
fn twelve_is_built_beside_nine_and_one_build_pauses_the_other() {
    let mut player = Player::new();
    let stages = |player: &Player| {
        [solution(player), for_twelve(player, "solution")].map(|mut view| view["stage"].take())
    };
    for_nine(&player, "build_solution");
    assert_eq!(stages(&player), ["building", "absent"]);
    for_twelve(&player, "build_solution");
    assert_eq!(stages(&player), ["paused", "building"]);
    player.reopen();
    assert_eq!(stages(&player), ["paused", "building"]);
    for_nine(&player, "delete_solution");
    assert_eq!(stages(&player), ["absent", "building"]);
    for_twelve(&player, "delete_solution");
    assert_eq!(stages(&player), ["absent", "absent"]);
    assert!(!player.folder.path().join("solution").exists());

    let six = player.attempt("solution", json!({"variant": "six"}));
    assert_eq!(six, Err(SolutionTrouble::NotSolved.into()));
}

#[test]
fn twelves_chosen_folder_is_kept_and_serves_only_twelve() {
    let mut player = Player::new();
    let chosen = player.folder.path().join("chosen");
    fs::create_dir(&chosen).unwrap();
    hollow_solution(Solved::Twelve, &chosen);
    assert_eq!(player.choose_solution("twelve", &chosen).unwrap()["stage"], "ready");
    assert!(player.choose_solution("nine", &chosen).is_err());
    player.reopen();
    assert_eq!(perfect_in(&player), ["six", "twelve"]);

    player.start("twelve", Some("perfect"), "black");
    while player.try_reply().is_ok() {
        player.place_anywhere();
    }
    assert!(player.game()["turns"].as_array().unwrap().len() >= 8);
    assert_eq!(for_twelve(&player, "solution")["trouble"]["kind"], "damaged");
    assert_eq!(solution(&player)["trouble"], Value::Null);
}

#[test]
fn a_phone_builds_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let session = Session::open(folder.path().into(), PlainFiles);
    let player = Player { session, folder };
    assert_eq!(solution(&player)["stage"], "unavailable");
    assert!(player.attempt("build_solution", json!({"variant": "nine"})).is_err());
}

#[test]
fn settings_and_the_manual_agree_on_the_sizes() {
    let manual = include_str!("../../../../docs/solution.md");
    let player = Player::new();
    let [nine, twelve] =
        ["nine", "twelve"].map(|game| player.call("solution", json!({"variant": game})));
    for (row, key) in [
        ("| Peak memory |", "memoryMegabytes"),
        ("| Free disk space", "peakMegabytes"),
        ("| Size of the finished", "finishedMegabytes"),
    ] {
        let cells = manual.lines().find(|line| line.starts_with(row)).unwrap().split('|');
        for (cell, view) in cells.skip(2).zip([&nine, &twelve]) {
            let gigabytes = view["cost"][key].as_f64().unwrap() / 1000.0;
            assert!(cell.starts_with(&format!(" {gigabytes} GB")), "{row}{cell}is {gigabytes}");
        }
    }
}
