use serde_json::{Value, json};

use super::player::{Player, ending};

fn tally(wins: u32, draws: u32, losses: u32) -> Value {
    json!({"wins": wins, "draws": draws, "losses": losses})
}

/// Stores games against Easy from the person's results as White: `w`, `d` or `l`.
fn store_results(player: &Player, results: &str) {
    let game = |(index, result)| {
        let winner = match result {
            'w' => json!("white"),
            'l' => json!("black"),
            _ => json!(null),
        };
        json!({
            "id": format!("{index}"), "endedAt": index, "level": "easy", "player": "white", "turns": "",
            "rules": {"variant": "nine", "flying": true, "quietLimit": "fifty"},
            "outcome": {"winner": winner, "reason": "resignation"}, "usedUndo": false,
        })
    };
    let games: Vec<Value> = results.chars().enumerate().map(game).collect();
    let volume = json!({"version": 1, "games": games}).to_string();
    std::fs::write(player.folder.path().join("games-0001.json"), volume).unwrap();
}

#[test]
fn results_split_by_variant_level_and_colour_with_streaks() {
    let player = Player::new();
    store_results(&player, "wwwldww");
    player.start("six", Some("hard"), "black");
    player.lose();

    let all = player.count(json!({}));
    assert_eq!(all["total"], tally(5, 1, 2));
    assert_eq!(all["byVariant"], json!({"nine": tally(5, 1, 1), "six": tally(0, 0, 1)}));
    assert_eq!(all["byOpponent"], json!([["easy", tally(5, 1, 1)], ["hard", tally(0, 0, 1)]]));
    assert_eq!(all["bySide"], json!({"white": tally(5, 1, 1), "black": tally(0, 0, 1)}));
    assert_eq!(all["bestWinningStreak"], 3);
    assert_eq!(all["currentStreak"], json!({"result": "loss", "length": 1}));
    let easy = player.count(json!({"against": "easy"}));
    assert_eq!(easy["currentStreak"], json!({"result": "win", "length": 2}));
}

#[test]
fn games_with_an_undo_count_apart_and_abandoned_ones_not_at_all() {
    let player = Player::new();
    player.play("a1");
    player.start("nine", Some("easy"), "white");
    player.play("a1");
    player.press("undo");
    player.lose();
    assert_eq!(player.count(json!({}))["total"], tally(0, 0, 0));
    assert_eq!(player.count(json!({}))["countedApart"], 1);
    assert_eq!(player.count(json!({"assisted": true}))["total"], tally(0, 0, 1));
}

#[test]
fn a_game_counts_once_by_its_first_ending() {
    let mut player = Player::two_people(&ending("two-men").join(" "));
    player.press("undo");
    player.reopen();
    player.press("redo");
    player.press("undo");
    player.press("agree_draw");
    player.start("nine", None, "white");
    let counted = player.count(json!({}));
    assert_eq!((&counted["twoPeople"], &counted["countedApart"]), (&tally(0, 0, 1), &json!(0)));
}

#[test]
fn a_reset_lasts_and_later_games_count() {
    let mut player = Player::new();
    player.lose();
    player.press("reset_statistics");
    player.reopen();
    assert_eq!(player.count(json!({}))["total"], tally(0, 0, 0));
    player.start("nine", Some("easy"), "white");
    player.lose();
    assert_eq!(player.count(json!({}))["total"], tally(0, 0, 1));
}

#[test]
fn a_full_volume_is_never_written_again() {
    let player = Player::new();
    store_results(&player, &"w".repeat(100));
    let first = player.folder.path().join("games-0001.json");
    let before = std::fs::read(&first).unwrap();
    player.lose();
    assert_eq!(std::fs::read(&first).unwrap(), before);
    assert_eq!(player.count(json!({}))["total"], tally(100, 0, 1));
}
