//! The random turns that begin both games of a pair.

use merels_rules::{Game, Rules, Side};
use merels_tables::{Tables, Value};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// If so many are all of the wrong kind, there is probably none of the right one.
const MOST_TRIES: usize = 10_000;

/// Which openings are kept, by their value in the shipped tables.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Balance {
    #[default]
    Any,
    Drawn,
    Won,
}

#[derive(Clone, Copy, Default)]
pub struct Openings {
    pub turns: u32,
    pub balance: Balance,
}

pub struct Opening {
    pub game: Game,
    /// Who wins with best play, if the opening was chosen for that.
    pub favoured: Option<Side>,
}

impl Openings {
    pub fn pick(self, rules: Rules, random: &mut StdRng) -> Result<Opening, String> {
        if self.balance == Balance::Any {
            return Ok(Opening { game: self.random_turns(rules, random), favoured: None });
        }
        let wanted = if self.balance == Balance::Won { "won" } else { "drawn" };
        let mut tables = Tables::shipped();
        for _ in 0..MOST_TRIES {
            let game = self.random_turns(rules, random);
            let entry = tables.probe(rules, &game.position()).map_err(|error| error.to_string())?;
            let unknown =
                || format!("the shipped tables cannot tell whether such openings are {wanted}");
            let favoured = match entry.ok_or_else(unknown)?.value {
                Value::Win => Some(game.position().to_move()),
                Value::Draw => None,
                Value::Loss => Some(game.position().to_move().opponent()),
            };
            if favoured.is_some() == (self.balance == Balance::Won) {
                return Ok(Opening { game, favoured });
            }
        }
        Err(format!("none of {MOST_TRIES} openings of {} turns was {wanted}", self.turns))
    }

    /// None of them ends the game.
    fn random_turns(self, rules: Rules, random: &mut StdRng) -> Game {
        let mut game = Game::new(rules);
        while game.turns().len() < self.turns as usize {
            let played = game.legal_turns().choose(random).map(|&turn| game.play(turn));
            if played.is_none() || game.outcome().is_some() {
                game = Game::new(rules);
            }
        }
        game
    }
}
