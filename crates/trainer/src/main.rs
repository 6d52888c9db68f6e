//! Makes all that is derived from the complete solution: Master's network, the lessons, the
//! puzzles, and test data to tune on.

mod critical;
mod descent;
mod games;
mod lessons;
mod model;
mod puzzle_draft;
mod puzzle_saves;
mod puzzle_wins;
mod puzzles;
mod samples;
mod themes;

use std::fs;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use merels_engine::Engine;

use crate::games::Solution;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/data/network.bin");

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The folder of the complete solution
    #[arg(long)]
    solution: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Train the network
    Train {
        /// Games to take positions from
        #[arg(long, default_value_t = 60_000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
        epochs: u8,
        /// A file that keeps the labelled positions: read if it is there, and written if not
        #[arg(long)]
        samples: Option<PathBuf>,
        #[arg(long, default_value = WEIGHTS, hide_default_value = true)]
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
    let Arguments { solution, seed, command } = Arguments::parse();
    let (mut exact, seed) = (Solution::open(&solution)?, u64::from(seed));
    let rows = match command {
        Command::Train { games, epochs, samples: file, output } => {
            let samples = match file.as_ref().filter(|file| file.exists()) {
                Some(file) => bytemuck::try_cast_slice(&fs::read(file)?)
                    .map_err(|_| "the samples are cut short")?
                    .to_vec(),
                None => {
                    let samples = samples::gather(&solution, games.into(), seed)?;
                    file.map_or(Ok(()), |file| fs::write(file, bytemuck::cast_slice(&samples)))?;
                    samples
                }
            };
            println!("{} labelled positions", samples.len());
            fs::write(output, descent::train(samples, epochs.into(), seed).quantised())?;
            Vec::new()
        }
        Command::Critical { count } => critical::rows(&mut exact, count, seed)?,
        Command::Games { count } => games::rows(&mut exact, count, seed)?,
        Command::Lessons => lessons::rows(&mut exact, seed)?,
        Command::Puzzles { earlier } => {
            let mut engine = Engine::new(seed);
            *engine.tables_mut() = Solution::open(&solution)?.0;
            puzzles::rows(&mut exact, engine, &fs::read_to_string(earlier)?, seed)?
        }
    };
    rows.iter().for_each(|row| println!("{row}"));
    Ok(())
}
