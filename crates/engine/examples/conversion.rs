//! Measures how often Perfect wins a won position against its own defence, under each quiet limit.
//!
//! The positions are those in which a game between Medium and Hard first stops being drawn, once
//! it has passed a turn picked at random. So they are spread over placing, moving and flying.

use std::error::Error;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, Level};
use merels_rules::{Game, HouseRule, Rules, Side, Variant};
use merels_tables::{Tables, Value};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

type Failure = Box<dyn Error + Send + Sync>;

const USAGE: &str = "usage: conversion six|nine|twelve POSITIONS [SOLUTION_FOLDER]";
/// Ends a game with no quiet limit, and counts it as not won.
const LONGEST_GAME: usize = 1000;

fn won_position(
    engine: &mut Engine,
    rules: Rules,
    random: &mut StdRng,
) -> Result<(Game, Side), Failure> {
    loop {
        let (mut game, earliest) = (Game::new(rules), random.random_range(0..40));
        let weaker = Side::BOTH[random.random_range(0..2)];
        let mut was_drawn = false;
        loop {
            let (position, side) = (game.position(), game.position().to_move());
            let value = engine.tables_mut().probe(rules, &position)?.ok_or(USAGE)?.value;
            if value == Value::Win && was_drawn && game.turns().len() >= earliest {
                return Ok((game, side));
            }
            was_drawn = value == Value::Draw;
            let level = if side == weaker { Level::Medium } else { Level::Hard };
            let Some(turn) = engine.choose(&game, level, &AtomicBool::new(false))? else { break };
            game.play(turn)?;
        }
    }
}

/// Whether it is won under each limit. A win inside a tighter limit is a win inside a looser one.
fn convert(variant: Variant, solution: Option<&PathBuf>, seed: u64) -> Result<[bool; 3], Failure> {
    let (mut engine, rules) = (Engine::new(seed), Rules::standard(variant));
    if let Some(folder) = solution {
        *engine.tables_mut() = Tables::with_solution(folder)?;
    }
    let (start, winner) = won_position(&mut engine, rules, &mut StdRng::seed_from_u64(seed))?;
    let mut won = [false; 3];
    for (index, quiet_limit) in
        [HouseRule::Quiet50, HouseRule::Quiet100, HouseRule::QuietNone].into_iter().enumerate()
    {
        let mut game = Game::from_position(rules.with(quiet_limit), start.position(), 0);
        while game.turns().len() < LONGEST_GAME
            && let Some(turn) = engine.choose(&game, Level::Perfect, &AtomicBool::new(false))?
        {
            game.play(turn)?;
        }
        if game.outcome().is_some_and(|outcome| outcome.winner == Some(winner)) {
            won[index..].fill(true);
            break;
        }
        eprintln!(
            "{quiet_limit:?}: {} ends {:?} at {}",
            start.position_text(),
            game.outcome(),
            game.position_text()
        );
    }
    Ok(won)
}

fn main() -> Result<(), Failure> {
    let mut arguments = std::env::args().skip(1);
    let variant: Variant = arguments.next().ok_or(USAGE)?.parse()?;
    let positions: u64 = arguments.next().ok_or(USAGE)?.parse()?;
    let solution = arguments.next().map(PathBuf::from);
    let results =
        (0..positions).into_par_iter().map(|seed| convert(variant, solution.as_ref(), seed));
    let results = results.collect::<Result<Vec<_>, _>>()?;
    for (index, limit) in ["50", "100", "none"].into_iter().enumerate() {
        let won = results.iter().filter(|won| won[index]).count();
        println!("quiet limit {limit}: {won} of {positions} won");
    }
    Ok(())
}
