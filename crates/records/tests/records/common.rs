use merels_records::{Collection, Record, Salvaged};
use merels_rules::Game;
use merels_testing::mix;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() }
}

pub fn read(text: &str) -> Vec<Record> {
    Collection::read(text.as_bytes(), None)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .iter()
        .collect()
}

/// Every game with its notes.
pub fn exported(text: &str) -> String {
    match Salvaged::read(text.as_bytes(), None) {
        Ok(games) if games.faulty == 0 => games.iter().map(|game| game.to_string()).collect(),
        Ok(games) => panic!("{text}: {}", games.faults[0]),
        Err(error) => panic!("{text}: {error}"),
    }
}

/// Each game's turns with " | " between games, or the error.
pub fn outcome(bytes: &[u8]) -> String {
    let turns = |record: Record| record.game.rules().board().turns_text(record.game.turns());
    match Collection::read(bytes, None) {
        Ok(games) => games.iter().map(turns).collect::<Vec<_>>().join(" | "),
        Err(error) => format!("error: {error}"),
    }
}

pub fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<prop::sample::Index>(), 0..120);
    (any::<u64>(), choices, 0..60usize).prop_map(|(seed, choices, set_up_at)| {
        let mut game = Game::new(mix(seed));
        for (index, choice) in choices.iter().enumerate() {
            if index == set_up_at {
                game = Game::from_position(game.rules(), game.position(), game.quiet_turns());
            }
            let turns = game.legal_turns();
            if !turns.is_empty() {
                game.play(*choice.get(&turns)).unwrap();
            }
        }
        game
    })
}
