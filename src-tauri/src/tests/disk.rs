use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use rustix::process::{Uid, geteuid};
use serde_json::json;

use super::{games_counted, notices, open, place, played_folder, press, turns};
use crate::device::export;

/// Every write to `/dev/full` fails as on a full disk.
#[test]
fn a_full_disk_warns_and_play_goes_on_until_there_is_room() {
    for (file, saved_games) in [("state.json.new", 1), ("games-0001.json.new", 2)] {
        let (folder, _) = played_folder();
        let session = open(folder.path());
        let pending = folder.path().join(file);
        symlink("/dev/full", &pending).unwrap();

        place(&session, &["d2"]);
        press(&session, "resign");
        press(&session, "dismiss_notices");
        assert_eq!(notices(&session), ["disk-full"]);
        assert_eq!(games_counted(&session), 2);
        assert_eq!(games_counted(&open(folder.path())), saved_games);

        fs::remove_file(&pending).unwrap();
        session.suspend();
        assert!(notices(&session).is_empty());
        let reopened = open(folder.path());
        assert_eq!(turns(&reopened), json!(["a1", "d6", "d1", "d2"]));
        assert_eq!(games_counted(&reopened), 2);
    }
}

/// Root ignores permissions, so the work runs on a thread that has given that up.
fn while_read_only(folder: &Path, work: impl FnOnce() + Send) {
    fs::set_permissions(folder, Permissions::from_mode(0o555)).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            if geteuid().is_root() {
                rustix::thread::set_thread_uid(Uid::from_raw(65534)).unwrap();
            }
            work();
        });
    });
    fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_read_only_disk_warns_and_play_goes_on() {
    let (folder, _) = played_folder();
    while_read_only(folder.path(), || {
        let session = open(folder.path());
        place(&session, &["d2", "g7"]);
        assert_eq!(notices(&session), ["read-only"]);
        assert_eq!(turns(&session), json!(["a1", "d6", "d1", "d2", "g7"]));
    });
    assert_eq!(turns(&open(folder.path())), json!(["a1", "d6", "d1"]));
}

#[test]
fn damage_on_a_read_only_disk_is_set_aside_once_it_can_be() {
    let (folder, state) = played_folder();
    fs::write(&state, "damaged").unwrap();
    let mut opened = None;
    while_read_only(folder.path(), || opened = Some(open(folder.path())));
    let session = opened.unwrap();
    assert_eq!(turns(&session), json!(["a1", "d6"]));

    place(&session, &["g7"]);
    assert_eq!(fs::read_to_string(state.with_added_extension("damaged-1")).unwrap(), "damaged");
    assert_eq!(turns(&open(folder.path())), json!(["a1", "d6", "g7"]));
}

#[test]
fn a_file_that_may_not_be_read_is_left_alone_until_it_can_be() {
    let (folder, state) = played_folder();
    fs::set_permissions(&state, Permissions::from_mode(0o000)).unwrap();
    let mut opened = None;
    while_read_only(folder.path(), || {
        let session = opened.insert(open(folder.path()));
        assert_eq!((turns(session), notices(session)), (json!([]), vec!["unreadable".into()]));
    });
    fs::set_permissions(&state, Permissions::from_mode(0o644)).unwrap();

    let session = opened.unwrap();
    place(&session, &["g7"]);
    assert!(notices(&session).is_empty());
    assert_eq!(turns(&open(folder.path())), json!(["a1", "d6", "d1", "g7"]));
}

#[test]
fn an_export_is_written_directly_where_no_other_file_may_be_made() {
    let folder = tempfile::tempdir().unwrap();
    let chosen = folder.path().join("game.pgn");
    fs::write(&chosen, "an older and longer game").unwrap();
    fs::set_permissions(&chosen, Permissions::from_mode(0o666)).unwrap();
    while_read_only(folder.path(), || {
        export::replace(&chosen, b"1. d6").unwrap();
        let refused = export::replace(&folder.path().join("other.pgn"), b"1. d6").unwrap_err();
        assert_eq!(refused.kind(), std::io::ErrorKind::PermissionDenied);
    });
    assert_eq!(fs::read_to_string(chosen).unwrap(), "1. d6");
}
