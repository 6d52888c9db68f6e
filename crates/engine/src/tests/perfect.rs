use std::fs;
use std::sync::atomic::AtomicBool;

use merels_rules::{Game, HouseRule, Rules, Side, Turn, Variant};
use merels_solver::random_position;
use merels_tables::{Material, Solved, Tables, Value};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{Engine, EngineError, Level, Limiting, Limits, offered_levels};

fn value(tables: &mut Tables, game: &Game) -> Value {
    tables.probe(game.rules(), &game.position()).unwrap().unwrap().value
}

/// A shallow search, as no depth may change what the tables promise.
fn perfect(engine: &mut Engine, game: &Game) -> Option<Turn> {
    let limits = Limits { depth: Some(2), ..Limits::default() };
    engine
        .search(
            game,
            Level::Perfect,
            Limiting::Replace(limits),
            &AtomicBool::new(false),
            &mut |_| {},
        )
        .unwrap()
}

#[test]
fn in_six_it_never_lowers_the_value_and_beats_random_play() {
    let (mut engine, mut tables, mut random) =
        (Engine::new(1), Tables::shipped(), StdRng::seed_from_u64(1));
    let mut wins = 0;
    for side in Side::BOTH.repeat(20) {
        let mut game = Game::new(Rules::standard(Variant::Six));
        while game.outcome().is_none() {
            if game.position().to_move() == side {
                let before = value(&mut tables, &game);
                game.play(perfect(&mut engine, &game).unwrap()).unwrap();
                assert_eq!(value(&mut tables, &game).reversed(), before);
            } else {
                game.play(*game.legal_turns().choose(&mut random).unwrap()).unwrap();
            }
        }
        assert_ne!(game.outcome().unwrap().winner, Some(side.opponent()));
        wins += u32::from(game.outcome().unwrap().winner == Some(side));
    }
    assert!(wins >= 36, "{wins}");
}

#[test]
fn it_wins_the_won_shipped_endings_against_the_longest_defence() {
    // Perfect wants complete solutions, though these endings never read one.
    let folder = tempfile::tempdir().unwrap();
    for table in Solved::LARGE.into_iter().flat_map(Material::all) {
        fs::write(folder.path().join(table.file_name()), "").unwrap();
    }
    let (mut engine, mut tables, mut random) =
        (Engine::new(2), Tables::shipped(), StdRng::seed_from_u64(2));
    *engine.tables_mut() = Tables::with_solution(folder.path()).unwrap();

    let mut longest = 0;
    let endings = Solved::ALL.into_iter().flat_map(Material::all);
    let largest = |game| if game == Solved::Twelve { 8 } else { 10 };
    for material in
        endings.filter(|table| table.in_hand() == 0 && table.on_board() <= largest(table.game))
    {
        let rules = material.game.rules().with(HouseRule::QuietNone);
        let samples = (0..60).map(|_| random_position(material, &mut random).unwrap());
        let lost = samples.filter_map(|position| {
            Some((tables.probe(rules, &position).unwrap()?.resistance?, position))
        });
        let Some((resistance, position)) = lost.max_by_key(|&(resistance, _)| resistance) else {
            continue;
        };

        let mut game = Game::from_position(rules, position, 0);
        while let Some(turn) = perfect(&mut engine, &game) {
            game.play(turn).unwrap();
        }
        assert_eq!(
            game.outcome().unwrap().winner,
            Some(position.to_move().opponent()),
            "{position:?}"
        );
        let losers_quiet_turns =
            game.turns().iter().take_while(|turn| turn.is_quiet()).count().div_ceil(2);
        assert_eq!(losers_quiet_turns, usize::from(resistance), "{position:?}");
        longest = longest.max(resistance);
    }
    assert!(longest > 20, "{longest}");
}

#[test]
fn it_refuses_rules_that_it_has_no_complete_tables_for() {
    let flying_six = Rules::standard(Variant::Six).with(HouseRule::Flying);
    let [twelve, lasker] = [Variant::Twelve, Variant::Lasker].map(Rules::standard);
    for rules in [Rules::default(), flying_six, twelve, lasker] {
        let refused =
            Engine::new(1).choose(&Game::new(rules), Level::Perfect, &AtomicBool::new(false));
        assert!(matches!(refused, Err(EngineError::NotSolved)));
        assert_eq!(
            offered_levels(Tables::shipped().are_complete_for(rules)),
            [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master]
        );
    }
}
