use std::collections::HashSet;

use merels_rules::{Game, PointSet, Rules, Turn, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 0..150);
    (select(&Variant::ALL[..]), any::<bool>(), choices).prop_map(|(variant, flying, choices)| {
        let mut game = Game::new(Rules { flying, ..Rules::standard(variant) });
        for choice in choices {
            let turns = game.legal_turns();
            if !turns.is_empty() {
                game.play(*choice.get(&turns)).unwrap();
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn check_accepts_exactly_the_generated_turns(game in games()) {
        let (rules, position) = (game.rules(), game.position());
        let generated = position.turns(rules);
        let points = rules.board().points();
        let optional: Vec<_> = points.iter().map(Some).chain([None]).collect();
        let mut accepted = HashSet::new();
        for &from in &optional {
            for to in points.iter() {
                let turns = optional.iter().map(|&removes| Turn { from, to, removes });
                accepted.extend(turns.filter(|&turn| position.check(rules, turn).is_ok()));
            }
        }
        prop_assert_eq!(accepted.len(), generated.len());
        prop_assert!(generated.iter().all(|turn| accepted.contains(turn)));
        prop_assert_eq!(generated.is_empty(), position.has_too_few_men() || position.is_blocked(rules));
    }

    #[test]
    fn text_round_trips(game in games()) {
        let rules = game.rules();
        let set_up = Game::from_position_text(rules, &game.position_text()).unwrap();
        prop_assert_eq!((set_up.position(), set_up.quiet_turns()), (game.position(), game.quiet_turns()));
        let mut replayed = Game::new(rules);
        for &turn in game.turns() {
            replayed.play_text(&rules.board().turn_text(turn)).unwrap();
        }
        prop_assert_eq!(replayed, game);
    }

    #[test]
    fn undo_reverses_play(game in games()) {
        for turn in game.legal_turns() {
            let mut played = game.clone();
            played.play(turn).unwrap();
            prop_assert_eq!(played.undo(), Some(turn));
            prop_assert_eq!(&played, &game);
        }
    }

    #[test]
    fn mill_points_agree_with_the_listed_lines(variant in select(&Variant::ALL[..]), bits: u32) {
        let board = variant.board();
        let men = PointSet::from_bits(bits) & board.points();
        let completes = |line: [_; 3], point| line.iter().all(|&other| other == point || men.contains(other));
        let expected: PointSet = board
            .mills()
            .flat_map(|line| line.into_iter().filter(move |&point| completes(line, point)))
            .collect();
        prop_assert_eq!(board.mill_points(men), expected);
    }

    #[test]
    fn no_text_panics(text in "[a-hxXWBwb.0-9/ é-]{0,48}") {
        let mut game = Game::new(Rules::default());
        let played = game.play_text(&text).is_ok();
        prop_assert_eq!(game.turns().len(), usize::from(played));
        let _ = Game::from_position_text(Rules::default(), &text);
    }
}
