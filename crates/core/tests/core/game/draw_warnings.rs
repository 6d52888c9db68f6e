//! No draw by repetition or by the quiet limit comes without a warning to both sides.

use merels_rules::{Game, Reason, Rules, Turn};
use merels_testing::sample_or_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::player::Player;

const CRAMPED: &str = "BBW/.W./.../BW..../.../.BW/..W w 0 0";
const FLYING: &str = "W../.../..W/B...W./.../.B./..B b 0 0";

/// By the rules alone, trying every turn.
fn can_repeat_within(game: &Game, turns: usize) -> bool {
    let has_repeated = game.outcome().is_some_and(|end| end.reason == Reason::Repetition);
    let after = |turn| {
        let mut next = game.clone();
        next.play(turn).unwrap();
        can_repeat_within(&next, turns - 1)
    };
    has_repeated || (turns > 0 && game.legal_turns().into_iter().any(after))
}

/// A quiet turn, and often one that goes back to an earlier position or to the man's last point.
fn shuffle(game: &Game, random: &mut StdRng) -> Option<Turn> {
    let quiet: Vec<Turn> = game.legal_turns().into_iter().filter(|turn| turn.is_quiet()).collect();
    let goes_back = |turn: &&Turn| {
        game.positions().contains(&game.position().after(game.rules(), **turn))
            || game.turns().iter().rev().nth(1).is_some_and(|last| last.from() == turn.to())
    };
    let back: Vec<Turn> = quiet.iter().filter(goes_back).copied().collect();
    let choices = if back.is_empty() || random.random_bool(0.4) { quiet } else { back };
    choices.choose(random).copied()
}

#[test]
fn a_draw_is_announced_for_as_long_as_it_is_near() {
    let (mut repetitions, mut by_another_way, mut quiet_draws) = (0, 0, 0);
    for seed in 0..sample_or_all(30, 600) {
        let mut random = StdRng::seed_from_u64(seed);
        let position = if seed % 30 == 0 { FLYING } else { CRAMPED };
        let start = format!("{position} {}", random.random_range(10..40));
        let mut game = Game::from_position_text(Rules::default(), &start).unwrap();
        let player = Player::new(1);
        player.play_on_from(&start, None);
        while let Some(turn) = shuffle(&game, &mut random) {
            let view = player.game();
            let seen_twice = game.occurrences() == 2;
            assert_eq!(view["repeated"], seen_twice, "seed {seed}");
            assert_eq!(view["repetitionIsNear"], can_repeat_within(&game, 2), "seed {seed}");
            let left = Some(50 - game.quiet_turns()).filter(|&left| left <= 10);
            assert_eq!(view["quietTurnsLeft"], json!(left), "seed {seed}");

            player.play(&game.rules().board().turn_text(turn));
            game.play(turn).unwrap();
            let reason = game.outcome().map(|end| end.reason);
            let has_repeated = reason == Some(Reason::Repetition);
            repetitions += usize::from(has_repeated);
            by_another_way += usize::from(has_repeated && !seen_twice);
            quiet_draws += usize::from(reason == Some(Reason::QuietMoves));
        }
    }
    assert!(repetitions > by_another_way && by_another_way > 0 && quiet_draws > 0);
}
