use std::collections::HashSet;

use merels_rules::{
    Game, HouseRule, IllegalTurn, PointSet, Position, Question, Rules, Side, Step, Turn, Variant,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Any game, with any answer to each question, or with two at most: in a crowd of rules, one can
/// hide a fault of another.
fn mixes() -> impl Strategy<Value = Rules> {
    let answers: Vec<_> = Question::ALL.iter().map(|question| select(question.answers())).collect();
    let few = prop::collection::vec(select(HouseRule::ALL), 0..=2);
    (select(&Variant::ALL[..]), prop_oneof![answers, few])
        .prop_map(|(variant, answers)| Rules::standard(variant).with_all(answers))
}

/// Half of the games shun mills, and so reach full boards. In half, one side leaves the other as
/// little room as it can, and so reaches blocked players.
fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 0..150);
    let cramper = prop::option::of(select(&Side::BOTH[..]));
    (mixes(), any::<bool>(), cramper, choices).prop_map(|(rules, shuns_mills, cramper, choices)| {
        let mut game = Game::new(rules);
        for choice in choices {
            let mut turns = game.legal_turns();
            let is_calm = |turn: &Turn| !game.position().closes_mill(rules, turn.step);
            if shuns_mills && game.turns().len() < 30 && turns.iter().any(is_calm) {
                turns.retain(is_calm);
            }
            if cramper == Some(game.position().to_move()) {
                let room = |&turn: &Turn| {
                    let next = game.position().after(rules, turn);
                    (rules.board().around(next.men(next.to_move())) & next.vacant(rules)).len()
                };
                let least = turns.iter().map(room).min();
                turns.retain(|turn| Some(room(turn)) == least);
            }
            if !turns.is_empty() {
                game.play(*choice.get(&turns)).unwrap();
            }
        }
        game
    })
}

/// Every turn that `check` accepts, found by adding men for as long as it asks for more.
fn accepted(rules: Rules, position: Position) -> HashSet<Turn> {
    let points = rules.board().points();
    let origins = points.iter().map(Some).chain([None]);
    let steps = origins.flat_map(|from| points.iter().map(move |to| Step::new(from, to)));
    let mut open: Vec<Turn> = steps.map(Turn::of).chain([Turn::PASS]).collect();
    let mut accepted = HashSet::new();
    while let Some(turn) = open.pop() {
        match position.check(rules, turn) {
            Ok(()) => drop(accepted.insert(turn)),
            Err(IllegalTurn::RemovalNeeded) => {}
            Err(_) if turn == Turn::PASS => {}
            Err(_) => continue,
        }
        open.extend((points - turn.taken).iter().map(|man| turn.taking(man)));
    }
    accepted
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 768,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn check_accepts_exactly_the_generated_turns(game in games()) {
        let rules = game.rules();
        for &position in game.positions().iter().rev().step_by(7) {
            let (generated, accepted) = (position.turns(rules), accepted(rules, position));
            prop_assert_eq!(accepted.len(), generated.len());
            prop_assert!(generated.iter().all(|turn| accepted.contains(turn)));
        }
    }

    #[test]
    fn every_game_ends_or_can_go_on(game in games()) {
        for position in game.positions() {
            prop_assert_eq!(position.turns(game.rules()).is_empty(), position.ending(game.rules()).is_some());
        }
    }

    #[test]
    fn a_listed_turn_can_be_tapped_one_man_at_a_time(game in games()) {
        let rules = game.rules();
        for (position, &turn) in game.positions().iter().zip(game.turns()) {
            let mut reached = vec![Turn::of(turn.step)];
            for _ in turn.taken.iter() {
                let taps = reached.iter().flat_map(|&so_far| turn.taken.iter().map(move |man| (so_far, man)));
                reached = taps.filter_map(|(so_far, man)| position.take_next(rules, so_far, man).ok()).collect();
            }
            prop_assert!(reached.contains(&turn));
            prop_assert!(position.removals(rules, turn).is_empty());
        }
    }

    #[test]
    fn rules_are_read_as_they_are_written(rules in mixes()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
        let mut words: Vec<_> = rules.answers().map(|rule| rule.word()).collect();
        words.push(rules.variant.name());
        words.reverse();
        prop_assert_eq!(words.join(".").to_uppercase().parse(), Ok(rules));
    }

    #[test]
    fn a_question_that_is_not_asked_changes_nothing(game in games()) {
        let rules = game.rules();
        let idle = Question::ALL.iter().filter(|&&question| !rules.variant.depends_on(question));
        for &answer in idle.flat_map(|question| question.answers()) {
            let mut other = Game::new(rules.with(answer));
            for turn in game.turns() {
                let turn = other.position().completed(other.rules(), Turn::of(turn.step));
                let original = game.turns()[other.turns().len()];
                prop_assert_eq!(other.play(if rules.variant.ends_with_first_mill() { turn } else { original }), Ok(()));
            }
            prop_assert_eq!(other.outcome(), game.outcome());
        }
    }

    #[test]
    fn text_round_trips(game in games()) {
        let rules = game.rules();
        let mut replayed = Game::new(rules);
        for &turn in game.turns() {
            replayed.play_text(&rules.board().turn_text(turn)).unwrap();
            let set_up = Game::from_position_text(rules, &replayed.position_text()).unwrap();
            prop_assert_eq!((set_up.position(), set_up.quiet_turns()), (replayed.position(), replayed.quiet_turns()));
        }
        prop_assert_eq!(replayed, game);
    }

    #[test]
    fn undo_reverses_play(game in games()) {
        for turn in game.legal_turns() {
            let mut played = game.clone();
            played.play_text(&game.rules().board().turn_text(turn)).unwrap();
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
        let in_lines: PointSet = board.mills_among(board.lines_of(men)).flatten().collect();
        prop_assert_eq!(board.in_mills(men), in_lines);
    }

    #[test]
    fn no_text_panics(text in "[a-hxXWBwb.0-9/ é-]{0,48}") {
        let mut game = Game::new(Rules::default());
        let played = game.play_text(&text).is_ok();
        prop_assert_eq!(game.turns().len(), usize::from(played));
        let _ = Game::from_position_text(Rules::default(), &text);
    }
}
