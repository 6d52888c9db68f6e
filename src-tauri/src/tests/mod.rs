//! What needs no window. Sessions here are saved through the real store plugin.

mod apple;
mod damage;
#[cfg(target_os = "linux")]
mod disk;
mod exports;
mod kills;
mod shades;

use std::path::{Path, PathBuf};

use merels_session::{GameSetup, Session};
use serde_json::{Value, json};
use tauri::test::{mock_builder, mock_context, noop_assets};

use crate::plugin_store::PluginStore;

fn open(folder: &Path) -> Session {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let app = builder.build(mock_context(noop_assets())).unwrap();
    Session::open(folder.to_owned(), PluginStore::new(app.handle().clone()))
}

fn view(session: &Session) -> Value {
    json!(session.view())
}

fn revision(session: &Session) -> u32 {
    view(session)["revision"].as_u64().unwrap() as u32
}

fn notices(session: &Session) -> Vec<String> {
    let notices = view(session)["notices"].as_array().unwrap().clone();
    notices.iter().map(|notice| notice["kind"].as_str().unwrap().to_owned()).collect()
}

fn two_people() -> GameSetup {
    let rules = json!({"variant": "nine", "flying": true, "quietLimit": "fifty"});
    serde_json::from_value(json!({"rules": rules, "level": null, "colour": "white"})).unwrap()
}

fn place(session: &Session, points: &[&str]) {
    for point in points {
        session.apply_move(revision(session), None, point).unwrap();
    }
}

fn turns(session: &Session) -> Value {
    view(session)["game"]["turns"].clone()
}

/// Games between two people in the statistics, with an undo or without.
fn games_counted(session: &Session) -> u64 {
    let statistics = json!(session.statistics(Default::default()));
    let tally = statistics["twoPeople"].as_object().unwrap().values();
    tally.chain([&statistics["countedApart"]]).map(|count| count.as_u64().unwrap()).sum()
}

/// A folder with one finished game, and `a1 d6 d1` of the next.
fn played_folder() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let session = open(folder.path());
    session.new_game(two_people()).unwrap();
    session.resign(revision(&session)).unwrap();
    session.new_game(two_people()).unwrap();
    place(&session, &["a1", "d6", "d1"]);
    let state = folder.path().join("state.json");
    (folder, state)
}
