//! The yardstick for Easy: it takes every mill, blocks seven times in ten, and otherwise plays
//! at random.

use merels_rules::{Game, PointSet, Side, Turn};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::player::{Fault, Player};

const BLOCKS: f64 = 0.7;

pub struct Novice(StdRng);

impl Novice {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }
}

impl Player for Novice {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        *self = Self::new(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Turn, Fault> {
        let turns = game.legal_turns();
        let wins_a_man = |turn: &&Turn| game.position().wins_a_man(game.rules(), **turn);
        let mut liked: Vec<&Turn> = turns.iter().filter(wins_a_man).collect();
        if liked.is_empty() && self.0.random_bool(BLOCKS) {
            let threatened = threatened_points(game, game.position().to_move().opponent());
            liked.extend(turns.iter().filter(|turn| turn.lands_in(threatened)));
        }
        let turn = liked.choose(&mut self.0).copied().or_else(|| turns.choose(&mut self.0));
        turn.copied().ok_or_else(|| "found no turn".to_owned())
    }
}

/// Where `side` could win a man with a mill, were it their turn.
fn threatened_points(game: &Game, side: Side) -> PointSet {
    let (rules, position) = (game.rules(), game.position());
    let gaps = rules.board().mill_points(position.men(side)) & position.vacant(rules);
    position.paying_points(rules, side, gaps)
}

#[cfg(test)]
mod tests {
    use merels_rules::Rules;

    use super::*;

    fn times_played(position: &str, wanted: &str) -> usize {
        let game = Game::from_position_text(Rules::default(), position).unwrap();
        let mut novice = Novice::new(1);
        let mut turn = || game.rules().board().turn_text(novice.choose(&game).unwrap());
        (0..500).filter(|_| turn().contains(wanted)).count()
    }

    #[test]
    fn takes_every_mill() {
        assert_eq!(times_played("WW./BB./.../....../.../.../... w 7 7 0", "g7x"), 500);
    }

    #[test]
    fn blocks_seven_times_in_ten() {
        let blocks = times_played("W../BB./.../....../.../.../..W w 7 7 0", "f6");
        assert!((320..390).contains(&blocks), "{blocks}");
    }

    #[test]
    fn a_sliding_threat_needs_a_third_man() {
        let threats = |text| {
            let game = Game::from_position_text(Rules::default(), text).unwrap();
            threatened_points(&game, Side::Black).len()
        };
        assert_eq!(threats("BB./.../WW./.....B/WW./.B./... w 0 0 0"), 1);
        assert_eq!(threats("BB./.../WW./..B.../WW./.B./... w 0 0 0"), 0);
    }
}
