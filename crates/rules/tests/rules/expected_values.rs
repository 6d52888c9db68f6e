//! The rules against values computed apart from this crate.

use merels_rules::{Game, Rules};

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn standard(variant: &str) -> Rules {
    variant.parse().unwrap()
}

#[test]
fn perft_counts() {
    for row in rows(include_str!("../../../../tests/data/perft.tsv")) {
        let rules = standard(row[0]);
        let position = Game::from_position_text(rules, row[1]).unwrap().position();
        assert_eq!(position.perft(rules, row[2].parse().unwrap()).to_string(), row[3], "{row:?}");
    }
}

#[test]
fn legal_turns() {
    for row in rows(include_str!("../../../../tests/data/legal.tsv")) {
        let game = Game::from_position_text(Rules::default(), row[1]).unwrap();
        let board = game.rules().board();
        let mut turns: Vec<String> =
            game.legal_turns().into_iter().map(|turn| board.turn_text(turn)).collect();
        turns.sort();
        assert_eq!(turns.join(" "), row[2], "{}", row[0]);
    }
}

#[test]
fn endings() {
    for row in rows(include_str!("../../../../tests/data/endings.tsv")) {
        let mut game = Game::new(standard(row[1]));
        for turn in row[2].split(' ') {
            assert_eq!(game.outcome(), None, "{} {} before {turn}", row[0], row[1]);
            game.play_text(turn).unwrap();
        }
        let outcome = game.outcome().unwrap();
        let winner = outcome.winner.map_or("draw", |side| side.name());
        assert_eq!(format!("{winner} {}", outcome.reason.name()), row[3]);
        assert!(game.legal_turns().is_empty());
    }
}

#[test]
fn house_rules() {
    for row in rows(include_str!("../../../../tests/data/house-rules.tsv")) {
        let mut game = Game::new(standard(row[0]));
        for turn in row[1].split_whitespace() {
            assert_eq!(game.play_text(turn), Ok(()), "{turn} in {row:?}");
        }
        let outcome = game.outcome().map_or("none".to_owned(), |outcome| {
            let winner = outcome.winner.map_or("draw", |side| side.name());
            format!("{winner} {}", outcome.reason.name())
        });
        let board = game.rules().board();
        let mut turns: Vec<String> =
            game.legal_turns().into_iter().map(|turn| board.turn_text(turn)).collect();
        turns.sort();
        assert_eq!([outcome, turns.join(" ")], row[2..], "{} {}", row[0], row[1]);
    }
}
