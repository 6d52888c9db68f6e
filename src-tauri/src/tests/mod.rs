//! What needs no window. Sessions here are saved through the real store plugin.

mod apple;
mod damage;
#[cfg(target_os = "linux")]
mod disk;
mod exports;
mod kills;
mod shades;

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use merels_session::{Device, Haptic, Session};
use serde_json::{Value, json};
use tauri::test::{mock_builder, mock_context, noop_assets};

use crate::plugin_store::PluginStore;

fn open(folder: &Path) -> Session {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let app = builder.build(mock_context(noop_assets())).unwrap();
    Session::open(folder.to_owned(), PluginStore::new(app.handle().clone()))
}

/// The player cancels each one.
#[derive(Default)]
struct Dialogs {
    suggested_name: RefCell<String>,
}

impl Device for Dialogs {
    fn open_file(&self, _title: String, _most: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn save_file(&self, _title: String, name: &str, _bytes: &[u8]) -> io::Result<bool> {
        self.suggested_name.replace(name.into());
        Ok(false)
    }

    fn choose_folder(&self, _title: String) -> Option<String> {
        None
    }

    fn haptic(&self, _kind: Haptic) {}
}

fn call(session: &Session, command: &str, arguments: Value) -> Value {
    session.answer(&Dialogs::default(), command, &arguments).unwrap()
}

fn view(session: &Session) -> Value {
    call(session, "view", json!({}))
}

/// With the revision that the page would have.
fn call_now(session: &Session, command: &str, mut arguments: Value) -> Value {
    arguments["revision"] = view(session)["revision"].take();
    call(session, command, arguments)
}

fn press(session: &Session, command: &str) -> Value {
    call_now(session, command, json!({}))
}

fn statistics(session: &Session) -> Value {
    call(session, "statistics", json!({"filter": {"assisted": false}}))
}

fn notices(session: &Session) -> Vec<String> {
    let notices = view(session)["notices"].as_array().unwrap().clone();
    notices.iter().map(|notice| notice["kind"].as_str().unwrap().to_owned()).collect()
}

/// The arguments of `new_game`.
fn two_people() -> Value {
    let rules = json!({"variant": "nine", "flying": true, "quietLimit": "fifty"});
    let setup = json!({"rules": rules, "level": null, "colour": "white"});
    json!({"setup": setup, "keep": false})
}

fn place(session: &Session, points: &[&str]) {
    for point in points {
        call_now(session, "apply_move", json!({"to": point}));
    }
}

fn turns(session: &Session) -> Value {
    view(session)["game"]["turns"].clone()
}

/// Games between two people in the statistics, with an undo or without.
fn games_counted(session: &Session) -> u64 {
    let statistics = statistics(session);
    let tally = statistics["twoPeople"].as_object().unwrap().values();
    tally.chain([&statistics["countedApart"]]).map(|count| count.as_u64().unwrap()).sum()
}

/// A folder with one finished game, and `a1 d6 d1` of the next.
fn played_folder() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let session = open(folder.path());
    call(&session, "new_game", two_people());
    place(&session, &["g1", "g4"]);
    press(&session, "resign");
    call(&session, "new_game", two_people());
    place(&session, &["a1", "d6", "d1"]);
    let state = folder.path().join("state.json");
    (folder, state)
}
