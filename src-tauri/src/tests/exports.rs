use std::fs;

use serde_json::json;

use super::{Dialogs, open};
use crate::device::export::{lend, media_type, replace};

#[test]
fn an_older_file_is_replaced_whole_and_nothing_is_left_beside_it() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (chosen, older) = (folder.path().join("game.pgn"), elsewhere.path().join("game.pgn"));
    fs::write(&older, "older").unwrap();
    fs::hard_link(&older, &chosen).unwrap();

    replace(&chosen, b"newer").unwrap();
    assert_eq!(fs::read_to_string(chosen).unwrap(), "newer");
    assert_eq!(fs::read_to_string(older).unwrap(), "older");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_lent_file_is_written_before_it_is_copied_and_gone_afterwards() {
    let documents = tempfile::tempdir().unwrap();
    let path = documents.path().join("game.pgn");
    fs::write(&path, "left by an export that was cut short").unwrap();

    assert_eq!(lend(&path, b"1. d6", || fs::read_to_string(&path).unwrap()).unwrap(), "1. d6");
    assert!(!path.exists());
    assert!(lend(&path.join("no folder"), b"1. d6", || panic!("nothing to copy")).is_err());
}

#[test]
fn each_export_has_the_media_type_of_its_name() {
    let (folder, dialogs) = (tempfile::tempdir().unwrap(), Dialogs::default());
    let session = open(folder.path());
    let types = ["game", "position", "everything"].map(|what| {
        session.answer(&dialogs, "save_file", &json!({"what": what, "title": "Save"})).unwrap();
        media_type(&dialogs.suggested_name.take())
    });
    assert_eq!(types, ["application/x-chess-pgn", "text/plain", "application/json"]);
}
