use serde_json::json;

use super::player::Player;

fn three_games() -> Player {
    let player = Player::with_a_loss();
    player.start("six", None, "white");
    player.play("a1");
    player.press("resign");
    player.start("twelve", Some("easy"), "white");
    player.play("d6");
    player.start("nine", Some("easy"), "white");
    player
}

#[test]
fn games_are_listed_newest_first_and_filtered() {
    let player = three_games();
    let variants =
        |filter| player.listed(filter).iter().map(|row| row["variant"].clone()).collect::<Vec<_>>();
    assert_eq!(variants(json!({})), ["twelve", "six", "nine"]);
    assert_eq!(variants(json!({"variant": "six"})), ["six"]);
    assert_eq!(variants(json!({"opponent": "person"})), ["six"]);
    assert_eq!(variants(json!({"against": "hard", "ending": "loss"})), ["nine"]);
    assert_eq!(variants(json!({"ending": "unfinished"})), ["twelve"]);
    let last_page = player.call("history", json!({"filter": {}, "skip": 2, "count": 5}));
    assert_eq!(last_page["rows"][0]["id"], "lost");
}

#[test]
fn a_deleted_games_record_is_gone_from_every_file() {
    let mut player = three_games();
    let newest = player.listed(json!({}))[0]["id"].as_str().unwrap().to_owned();
    let files_with_it = || {
        let files = player.folder.path().read_dir().unwrap();
        let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
        texts.filter(|text| text.replace(' ', "").contains(&format!("\"id\":\"{newest}"))).count()
    };
    assert!(files_with_it() >= 2);
    player.call("delete_game", json!({"id": newest}));
    assert_eq!(files_with_it(), 0);
    player.reopen();
    assert_eq!(player.listed(json!({})).len(), 2);
    player.press("delete_all_games");
    player.reopen();
    assert_eq!(
        (player.listed(json!({})).len(), &player.count(json!({}))["total"]["losses"]),
        (0, &json!(0))
    );
}

#[test]
fn three_losses_running_bring_the_offer_of_an_easier_level() {
    let easier = |player: &Player| player.view()["climb"]["easier"]["number"].take();
    let mut player = Player::new();
    for games in 1..=3 {
        player.start("nine", Some("hard"), "white");
        assert!(easier(&player).is_null());
        player.lose();
        player.reopen();
        assert_eq!(easier(&player), json!((games == 3).then_some(17)));
    }
}
