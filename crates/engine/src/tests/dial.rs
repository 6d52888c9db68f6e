//! How the numbered levels stand, and how those between the named ones play.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Reason, Rules, Side, Turn, Variant};

use crate::{Engine, Level, Notch, Strength, nearest_notch, notches};

fn choose(engine: &mut Engine, game: &Game, strength: Strength) -> Option<Turn> {
    engine.choose(game, strength, &AtomicBool::new(false)).unwrap()
}

fn level(variant: Variant, number: usize) -> Strength {
    Strength::rated(notches(variant)[number - 1].rating)
}

fn after(variant: Variant, turns: &str) -> Game {
    let mut game = Game::new(Rules::standard(variant));
    turns.split_whitespace().for_each(|turn| game.play_text(turn).unwrap());
    game
}

/// In how many of a hundred tries the chosen turn, as it is written, is `wanted`.
fn percent(game: &Game, strength: Strength, wanted: impl Fn(&str) -> bool) -> usize {
    let mut engine = Engine::new(1).without_time_cap();
    let turns = (0..100).map(|_| choose(&mut engine, game, strength).unwrap());
    turns.filter(|&turn| wanted(&game.rules().board().turn_text(turn))).count()
}

/// White's strength comes first. It stops early once `is_enough`.
fn play(mut game: Game, sides: [Strength; 2], seed: u64, is_enough: fn(&Game) -> bool) -> Game {
    let mut engine = Engine::new(seed).without_time_cap();
    while !is_enough(&game)
        && let Some(turn) = choose(&mut engine, &game, sides[game.position().to_move() as usize])
    {
        game.play(turn).unwrap();
    }
    game
}

#[test]
fn the_dial_runs_from_below_easy_to_master_in_even_steps() {
    for variant in Variant::ALL {
        let dial = notches(variant);
        let named: Vec<_> = dial.iter().filter_map(|at| Some((at.name?, at.rating))).collect();
        let own = Level::ALL[..5].iter().map(|&at| (at, Strength::from(at).rating(variant)));
        assert_eq!(named, own.collect::<Vec<_>>());
        assert_eq!(dial[1], Notch { number: 2, rating: 400, name: Some(Level::Easy) });
        assert_eq!(dial[dial.len() - 1].name, Some(Level::Master));
        for pair in dial.windows(2) {
            let step = pair[1].rating - pair[0].rating;
            let are_both_named = pair.iter().all(|at| at.name.is_some());
            assert!((100..=150).contains(&step) || are_both_named, "{variant:?} {pair:?}");
            assert_eq!(pair[1].number, pair[0].number + 1);
        }
    }
}

#[test]
fn the_nearest_level_is_found_for_any_rating() {
    let number = |rating| nearest_notch(Variant::Nine, rating).number;
    assert_eq!([-500, 250, 325, 326, 400].map(number), [1, 1, 1, 2, 2]);
    assert_eq!(nearest_notch(Variant::Nine, 9_000).name, Some(Level::Master));
}

#[test]
fn above_easy_every_level_closes_an_open_mill() {
    // A man that is taken from the hand is not written.
    let closes = |turn: &str| turn.contains('x') || turn == "g7";
    for variant in Variant::ALL {
        let turns = match variant.board().size() {
            3 => "a3 a1 b3 c2",
            5 => "a5 b2 c5 d4",
            _ => "a7 b2 d7 e4",
        };
        let game = after(variant, turns);
        assert!((35..90).contains(&percent(&game, level(variant, 1), closes)), "{variant:?}");
        let medium = Strength::from(Level::Medium).rating(variant);
        for at in notches(variant).iter().filter(|at| at.number > 2 && at.rating < medium) {
            assert_eq!(percent(&game, Strength::rated(at.rating), closes), 100, "{at:?}");
        }
    }
}

#[test]
fn a_threat_across_the_board_is_missed_more_often_than_one_beside_the_last_turns() {
    // The same position, in which White threatens g7.
    let [near, far] = ["c3 d1 a7 f6 d7", "a7 f6 d7 d1 c3"].map(|turns| after(Variant::Nine, turns));
    let blocks = |game, number| percent(game, level(Variant::Nine, number), |turn| turn == "g7");
    assert!(blocks(&near, 6) > blocks(&far, 6) + 20);
    assert!(blocks(&far, 4) < blocks(&far, 7) && blocks(&far, 7) < blocks(&far, 10));
    assert!(blocks(&far, 15) > 80);
}

#[test]
fn a_weak_level_may_take_the_wrong_man() {
    // White closes g7 while Black threatens f2. Taking e5 leaves the threat.
    let game = after(Variant::Nine, "a7 e5 d7 b2 c4 d2");
    let errs = |number| percent(&game, level(Variant::Nine, number), |turn| turn == "g7xe5");
    assert!(errs(3) > 10, "{}", errs(3));
    assert_eq!(errs(15), 0);
}

#[test]
fn a_weak_level_gets_blocked_in() {
    let sides = [level(Variant::Nine, 6), level(Variant::Nine, 14)];
    let games = (0..40).map(|seed| play(after(Variant::Nine, ""), sides, seed, |_| false));
    let blocked = games.filter(|game| game.outcome().unwrap().reason == Reason::Blocked).count();
    assert!(blocked >= 2, "{blocked}");
}

#[test]
fn a_won_game_is_finished_without_shuffling() {
    fn is_won(game: &Game) -> bool {
        let position = game.position();
        let [white, black] = Side::BOTH.map(|side| position.men_left(side));
        position.to_move() == Side::White && position.hand(Side::White) == 0 && white >= black + 3
    }
    for variant in [Variant::Nine, Variant::Twelve] {
        let opening = [level(variant, 5), Level::Easy.into()];
        let games = (0..).map(|seed| play(after(variant, ""), opening, seed, is_won));
        for won in games.filter(|game| game.outcome().is_none()).take(10) {
            for number in [3, 6, 9] {
                let sides = [level(variant, number), Level::Easy.into()];
                let end = play(won.clone(), sides, 1, |game| game.quiet_turns() > 20);
                let winner = end.outcome().and_then(|outcome| outcome.winner);
                assert_eq!(winner, Some(Side::White), "level {number}: {}", won.position_text());
            }
        }
    }
}
