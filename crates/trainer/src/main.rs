//! Makes all that is derived from the complete solutions: Master's networks, the lessons, the
//! puzzles, and test data to tune on.

mod critical;
mod games;
mod lessons;
mod network;
mod puzzles;
mod samples;
mod themes;

use std::fs;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use merels_engine::Engine;
use merels_rules::Variant;
use merels_tables::Solved;

use crate::games::Solution;
use crate::network::rounds;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The folder of the complete solution
    #[arg(long)]
    solution: PathBuf,
    /// nine or twelve
    #[arg(long, default_value = "nine")]
    variant: Variant,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Train the network
    Train {
        #[command(flatten)]
        plan: rounds::Plan,
        /// The weights file to write
        output: PathBuf,
    },
    /// Print positions where most turns give up the exact value
    Critical { count: usize },
    /// Print decisive games, with the exact value after each turn
    Games { count: usize },
    /// Print the lessons' data file
    Lessons,
    /// Print the puzzles' data file
    Puzzles {
        /// An earlier such file. Its positions are kept where they qualify, with players' progress
        earlier: PathBuf,
    },
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { solution, variant, seed, command } = Arguments::parse();
    let game =
        Solved::large(variant).ok_or("only nine and twelve have a solution to learn from")?;
    let (mut exact, seed) = (Solution::open(game, &solution)?, u64::from(seed));
    let rows = match command {
        Command::Train { plan, output } => {
            fs::write(output, rounds::train(game, &solution, &plan, seed)?)?;
            Vec::new()
        }
        Command::Critical { count } => critical::rows(&mut exact, count, seed)?,
        Command::Games { count } => games::rows(&mut exact, count, seed)?,
        Command::Lessons if game != Solved::Nine => return Err("the lessons are of nine".into()),
        Command::Lessons => lessons::rows(&mut exact, seed)?,
        Command::Puzzles { earlier } => {
            let mut engine = Engine::new(seed);
            *engine.tables_mut() = Solution::open(game, &solution)?.tables;
            puzzles::mining::rows(&mut exact, engine, &fs::read_to_string(earlier)?, seed)?
        }
    };
    rows.iter().for_each(|row| println!("{row}"));
    Ok(())
}
