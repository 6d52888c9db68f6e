use std::fs;

use serde_json::json;

use super::{
    call, games_counted, notices, open, place, played_folder, press, turns, two_people, view,
};

#[test]
fn a_damaged_state_is_set_aside_and_the_last_good_one_loads() {
    let damages: [fn(String) -> Vec<u8>; 7] = [
        |_| Vec::new(),
        |text| text.as_bytes()[..text.len() / 2].to_vec(),
        |text| vec![0; text.len()],
        |_| b"\xff\xfe\x00garbage".to_vec(),
        |_| b"{}".to_vec(),
        |text| text.replace("a1 d6 d1", "a1 a1 d1").into(),
        |text| text.replace("nine", "nein").into(),
    ];
    for damage in damages {
        let (folder, state) = played_folder();
        let damaged = damage(fs::read_to_string(&state).unwrap());
        fs::write(&state, &damaged).unwrap();

        let session = open(folder.path());
        assert_eq!(notices(&session), ["restored"]);
        assert_eq!(turns(&session), json!(["a1", "d6"]));
        assert_eq!(games_counted(&session), 1);
        let aside = view(&session)["notices"][0]["path"].as_str().unwrap().to_owned();
        assert_eq!(fs::read(aside).unwrap(), damaged);
        press(&session, "dismiss_notices");
        assert!(notices(&session).is_empty());

        let reopened = open(folder.path());
        assert_eq!((turns(&reopened), notices(&reopened)), (json!(["a1", "d6"]), vec![]));
    }
}

#[test]
fn with_no_good_copy_both_are_set_aside_and_past_games_stay() {
    let (folder, state) = played_folder();
    for round in 1..=2 {
        fs::write(&state, "first").unwrap();
        fs::write(state.with_added_extension("bak"), "second").unwrap();
        let session = open(folder.path());
        assert_eq!(notices(&session), ["unrecoverable"]);
        assert_eq!(games_counted(&session), 1);
        let aside =
            |name| fs::read_to_string(folder.path().join(format!("{name}.damaged-{round}")));
        assert_eq!(aside("state.json").unwrap(), "first");
        assert_eq!(aside("state.json.bak").unwrap(), "second");
    }
}

#[test]
fn a_damaged_file_of_past_games_loses_none() {
    let (folder, _) = played_folder();
    fs::write(folder.path().join("games-0001.json"), "{\"games\": [").unwrap();
    let session = open(folder.path());
    assert_eq!(games_counted(&session), 1);
    assert_eq!(notices(&session), ["restored"]);
}

#[test]
fn a_wrong_character_in_past_games_and_their_backup_costs_one_game_and_both_files_are_kept() {
    let (folder, _) = played_folder();
    let earlier = open(folder.path());
    press(&earlier, "resign");
    // Until the next save, the state has a copy of the game that ended.
    call(&earlier, "new_game", two_people());
    let volume = folder.path().join("games-0001.json");
    let damaged = fs::read_to_string(&volume).unwrap().replace("a1 d6 d1", "a1 d6\"d1");
    let files = [volume.with_added_extension("bak"), volume];
    for file in &files {
        fs::write(file, &damaged).unwrap();
    }

    let session = open(folder.path());
    assert_eq!(games_counted(&session), 1);
    let notice = &view(&session)["notices"][0];
    assert_eq!((&notice["kept"], &notice["lost"]), (&json!(1), &json!(1)));
    for file in &files {
        assert_eq!(fs::read_to_string(file.with_added_extension("damaged-1")).unwrap(), damaged);
    }
    let reopened = open(folder.path());
    assert_eq!((games_counted(&reopened), notices(&reopened)), (1, vec![]));
}

#[test]
fn a_file_saved_again_by_an_editor_is_not_damaged() {
    let (folder, state) = played_folder();
    let text = fs::read_to_string(&state).unwrap().replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}\r\n").into_bytes(), utf16] {
        fs::write(&state, bytes).unwrap();
        let session = open(folder.path());
        assert_eq!((turns(&session), notices(&session)), (json!(["a1", "d6", "d1"]), vec![]));
    }
}

#[test]
fn a_newer_state_is_never_overwritten() {
    let (folder, state) = played_folder();
    let newer = r#"{"version": 99, "something": "else"}"#;
    fs::write(&state, newer).unwrap();
    let backup = fs::read(state.with_added_extension("bak")).unwrap();

    let session = open(folder.path());
    place(&session, &["g7"]);
    press(&session, "dismiss_notices");
    session.suspend();
    assert_eq!((turns(&session), notices(&session)), (json!(["g7"]), vec!["newer-version".into()]));
    assert_eq!(fs::read_to_string(&state).unwrap(), newer);
    assert_eq!(fs::read(state.with_added_extension("bak")).unwrap(), backup);
}

#[test]
fn newer_past_games_are_left_alone_and_new_ones_go_beside_them() {
    let (folder, _) = played_folder();
    let (volume, newer) = (folder.path().join("games-0001.json"), r#"{"version": 99}"#);
    fs::write(&volume, newer).unwrap();
    let session = open(folder.path());
    press(&session, "resign");
    assert_eq!(games_counted(&session), 1);
    assert_eq!(notices(&session), ["newer-games"]);
    assert_eq!(fs::read_to_string(&volume).unwrap(), newer);
    assert!(folder.path().join("games-0002.json").exists());
}
