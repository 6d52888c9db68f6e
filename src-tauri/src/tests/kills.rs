//! A child process plays a fixed script and is killed at random. After each kill the files must
//! hold exactly what an unharmed twin has, after the last confirmed step or the one in hand.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use merels_session::Session;
use merels_testing::sample_or_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::{call, call_now, games_counted, notices, open, two_people, view};

const FOLDER: &str = "MERELS_TEST_FOLDER";
const FIRST_STEP: &str = "MERELS_TEST_FIRST_STEP";

/// One command, chosen from the step's number and the game alone.
fn take_step(session: &Session, step: u64) {
    let mut random = StdRng::seed_from_u64(step);
    let game = view(session)["game"].take();
    let roll = random.random_range(0..100);
    let mut pick = |points: &Value| {
        points
            .as_array()
            .unwrap()
            .choose(&mut random)
            .map(|point| point.as_str().unwrap().to_owned())
    };
    let legal = &game["legal"];
    let (command, arguments) = if roll < 8 {
        ("set_settings", json!({"settings": {"language": format!("step-{step}")}}))
    } else if roll < 20 && game["canUndo"] == true {
        ("undo", json!({}))
    } else if roll < 50 && game["canRedo"] == true {
        ("redo", json!({}))
    } else if game["awaiting"] == "nothing" {
        ("new_game", two_people())
    } else if roll > 95 {
        ("resign", json!({}))
    } else if let Some(man) = pick(&legal["removals"]) {
        ("remove_man", json!({"point": man}))
    } else if let Some(to) = pick(&legal["placements"]) {
        ("apply_move", json!({"to": to}))
    } else {
        let (from, targets) = legal["moves"].as_object().unwrap().iter().next().unwrap();
        ("apply_move", json!({"from": from, "to": pick(targets).unwrap()}))
    };
    call_now(session, command, arguments);
}

fn snapshot(session: &Session) -> Value {
    let mut view = view(session);
    view["game"]["id"].take();
    // The twin plays each turn a little later.
    view["game"]["playedAt"] = view["game"]["playedAt"].is_number().into();
    json!([view["game"], view["settings"], games_counted(session)])
}

fn play_until_killed(folder: &Path) {
    let session = open(folder);
    let first: u64 = std::env::var(FIRST_STEP).unwrap().parse().unwrap();
    for step in first.. {
        take_step(&session, step);
        println!("\nconfirmed");
    }
}

/// The child is the test below, told of a folder. Returns how many steps the child confirmed.
fn run_and_kill(folder: &Path, first_step: u64, delay: Duration) -> usize {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--nocapture", "whenever_the_app_is_killed"])
        .env(FOLDER, folder)
        .env(FIRST_STEP, first_step.to_string())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut confirmations = lines.filter(|line| line == "confirmed");
    confirmations.next().expect("the child stopped by itself");
    std::thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    1 + confirmations.count()
}

fn save_in_progress(folder: &Path) -> bool {
    let mut files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.any(|file| file.extension().is_some_and(|extension| extension == "new"))
}

#[test]
fn nothing_is_lost_or_counted_twice_whenever_the_app_is_killed() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return play_until_killed(Path::new(&folder));
    }
    let (folder, twin_folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let twin = open(twin_folder.path());
    call(&twin, "new_game", two_people());
    call(&open(folder.path()), "new_game", two_people());

    let mut random = StdRng::seed_from_u64(1);
    let (mut steps, mut kills, mut kills_during_saves) = (0.., 0, 0);
    let wanted = sample_or_all(10, 200);
    // However few steps each child makes, the sweep must include the end of a game.
    while kills_during_saves < wanted || games_counted(&twin) == 0 {
        kills += 1;
        assert!(kills < 50 * wanted, "the kills keep missing the saves, or no game ends");
        let delay = Duration::from_micros(random.random_range(0..12_000));
        let confirmed = run_and_kill(folder.path(), steps.start, delay);
        kills_during_saves += u32::from(save_in_progress(folder.path()));

        steps.by_ref().take(confirmed).for_each(|step| take_step(&twin, step));
        let survivor = open(folder.path());
        if snapshot(&survivor) != snapshot(&twin) {
            take_step(&twin, steps.next().unwrap());
        }
        assert_eq!(snapshot(&survivor), snapshot(&twin), "after kill {kills}");
        assert!(notices(&survivor).is_empty(), "after kill {kills}");
    }
    println!("{kills} kills, {kills_during_saves} during a save, {} games", games_counted(&twin));
}
