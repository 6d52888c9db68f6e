//! A match: pairs of games from one opening, with the colours swapped.

use merels_rules::{Game, Rules, Side};
use merels_tables::{Tables, Value};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::entrant::Entrant;
use super::jobs::share_out;
use super::player::Player;
use super::referee::{Ending, Record, referee};

pub struct Match {
    pub entrants: [Entrant; 2],
    pub rules: Rules,
    pub pairs: u32,
    /// Random turns that begin both games of a pair.
    pub opening_turns: u32,
    /// Keeps only the openings that the shipped tables call drawn.
    pub drawn_openings: bool,
    pub seed: u64,
    /// Pairs played at once. It changes no game, except through the clock.
    pub jobs: u32,
}

pub struct MatchGame {
    /// From 0. The first entrant is White in the even games.
    pub index: u32,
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
            let opening = self.opening(&mut random)?;
            for index in [2 * pair, 2 * pair + 1] {
                let mut seats: [&mut dyn Player; 2] = players.each_mut().map(|p| p.as_mut() as _);
                seats.rotate_left(index as usize % 2);
                let record = referee(opening.clone(), seats, random.random());
                let game = MatchGame { index, record };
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

    fn opening(&self, random: &mut StdRng) -> Result<Game, String> {
        loop {
            let game = self.random_turns(random);
            if !self.drawn_openings {
                return Ok(game);
            }
            let entry = Tables::shipped()
                .probe(self.rules, &game.position())
                .map_err(|error| error.to_string())?;
            if entry.ok_or("the shipped tables cannot tell whether such openings are drawn")?.value
                == Value::Draw
            {
                return Ok(game);
            }
        }
    }

    /// None of them ends the game.
    fn random_turns(&self, random: &mut StdRng) -> Game {
        let mut game = Game::new(self.rules);
        while game.turns().len() < self.opening_turns as usize {
            let played = game.legal_turns().choose(random).map(|&turn| game.play(turn));
            if played.is_none() || game.outcome().is_some() {
                game = Game::new(self.rules);
            }
        }
        game
    }
}
