//! A match: pairs of games from one opening, with the colours swapped.

use merels_rules::{Rules, Side};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::entrant::Entrant;
use super::jobs::share_out;
use super::opening::{Opening, Openings};
use super::player::Player;
use super::referee::{Ending, Record, referee};

pub struct Match {
    pub entrants: [Entrant; 2],
    pub rules: Rules,
    pub pairs: u32,
    pub openings: Openings,
    pub seed: u64,
    /// Pairs played at once. It changes no game, except through the clock.
    pub jobs: u32,
}

pub struct MatchGame {
    /// From 0. The first entrant is White in the even games.
    pub index: u32,
    /// Who began with a won game, in a match from won openings.
    pub favoured: Option<Side>,
    pub record: Record,
}

impl MatchGame {
    /// Which entrant played `side`.
    pub fn entrant(&self, side: Side) -> usize {
        (self.index as usize + side as usize) % 2
    }
}

impl Match {
    /// All the games in order, or why a player could not be started.
    pub fn play(&self) -> Result<Vec<MatchGame>, String> {
        let mut games = share_out(self.jobs, self.pairs, |pairs| self.play_pairs(pairs))?;
        games.sort_by_key(|game| game.index);
        Ok(games)
    }

    fn play_pairs(&self, pairs: impl Iterator<Item = u32>) -> Result<Vec<MatchGame>, String> {
        let mut players = [self.start(0)?, self.start(1)?];
        let mut games = Vec::new();
        for pair in pairs {
            let mut random = self.random_for(pair);
            let Opening { game: opening, favoured } =
                self.openings.pick(self.rules, &mut random)?;
            for index in [2 * pair, 2 * pair + 1] {
                let mut seats: [&mut dyn Player; 2] = players.each_mut().map(|p| p.as_mut() as _);
                seats.rotate_left(index as usize % 2);
                let record = referee(opening.clone(), seats, random.random());
                let game = MatchGame { index, favoured, record };
                // Whatever went wrong must not spill into the next game.
                if let Ending::Forfeit { by, .. } = game.record.ending {
                    players[game.entrant(by)] = self.start(game.entrant(by))?;
                }
                games.push(game);
            }
        }
        Ok(games)
    }

    fn start(&self, entrant: usize) -> Result<Box<dyn Player>, String> {
        self.entrants[entrant].start(self.rules)
    }

    fn random_for(&self, pair: u32) -> StdRng {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.seed.to_le_bytes());
        seed[8..12].copy_from_slice(&pair.to_le_bytes());
        StdRng::from_seed(seed)
    }
}
