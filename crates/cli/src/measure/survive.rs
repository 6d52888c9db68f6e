//! `merels-cli survive`: how often a player stays out of lost positions against a perfect
//! opponent, who prefers the turns that leave the fewest good replies.

use clap::value_parser;
use merels_engine::Level;
use merels_rules::{Game, Position, Rules, Side, Turn};
use merels_tables::{Tables, Value};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::arena::{Kind, Player, share_out};
use crate::failure::Failure;
use crate::measure::players::Players;
use crate::output::say;
use crate::values;

#[derive(clap::Args)]
#[command(mut_arg("solution", |solution| solution.required(true)))]
pub struct Arguments {
    #[command(flatten)]
    players: Players,
    /// How many games of Nine. The player has White in every other one
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

struct Tempter(Tables);

impl Tempter {
    fn value(&mut self, position: &Position) -> Result<Value, String> {
        let entry = self.0.probe(Rules::default(), position).map_err(|error| error.to_string())?;
        Ok(entry.ok_or("the solution is not complete")?.value)
    }

    /// The turns that keep the draw, but no more than `most` of them.
    fn drawing_turns(&mut self, position: &Position, most: usize) -> Result<Vec<Turn>, String> {
        let mut drawing = Vec::new();
        for turn in position.turns(Rules::default()) {
            if drawing.len() < most
                && self.value(&position.after(Rules::default(), turn))? == Value::Draw
            {
                drawing.push(turn);
            }
        }
        Ok(drawing)
    }

    fn choose(&mut self, position: &Position, random: &mut StdRng) -> Result<Turn, String> {
        let mut turns = self.drawing_turns(position, usize::MAX)?;
        turns.shuffle(random);
        let (mut best, mut fewest) = (None, usize::MAX);
        for turn in turns {
            let replies =
                self.drawing_turns(&position.after(Rules::default(), turn), fewest)?.len();
            if replies < fewest {
                best = Some(turn);
                fewest = replies;
            }
        }
        best.ok_or_else(|| "the solution has no turn that keeps the draw".to_owned())
    }
}

/// The turn that lost the game, in words, if one did.
fn play(
    player: &mut dyn Player,
    tempter: &mut Tempter,
    number: u32,
    seed: u64,
) -> Result<Option<String>, String> {
    let mut random = StdRng::seed_from_u64(seed.rotate_left(32) ^ u64::from(number));
    let (mut game, side) = (Game::new(Rules::default()), Side::BOTH[number as usize % 2]);
    player.new_game(random.random())?;
    while game.outcome().is_none() {
        let (position, text) = (game.position(), game.position_text());
        let turn = if position.to_move() == side {
            player.choose(&game)?
        } else {
            tempter.choose(&position, &mut random)?
        };
        let written = game.rules().board().turn_text(turn);
        game.play(turn).map_err(|why| format!("played {written} at {text}, but {why}"))?;
        if tempter.value(&game.position())? == Value::Win {
            return Ok(Some(format!(
                "game {}: turn {}, {written}, loses at {text}",
                number + 1,
                game.turns().len()
            )));
        }
    }
    Ok(None)
}

pub fn run(Arguments { players, games }: &Arguments) -> Result<(), Failure> {
    let (mut entrant, seed) = (players.first()?, players.seed());
    // The solution is the opponent's alone, unless the player cannot do without it.
    entrant.solution.take_if(|_| !matches!(entrant.kind, Kind::Level(Level::Perfect)));
    let results = share_out(players.jobs, *games, |numbers| {
        let mut player = entrant.start(Rules::default())?;
        let mut tempter = Tempter(values::tables(players.solution.as_deref())?);
        numbers
            .map(|number| Ok((number, play(player.as_mut(), &mut tempter, number, seed)?)))
            .collect()
    });
    let mut results = results.map_err(Failure::Other)?;
    results.sort();
    let losses: Vec<&String> = results.iter().filter_map(|(_, loss)| loss.as_ref()).collect();
    losses.iter().try_for_each(say)?;
    let survived = results.len() - losses.len();
    Ok(say(format_args!(
        "{} never entered a lost position in {survived} of {games} games (seed {seed})",
        entrant.name()
    ))?)
}
