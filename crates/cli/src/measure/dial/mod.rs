//! `merels-cli dial`: fits the scale of ratings by matches, and checks it.

mod check;
mod fit;
mod matches;
mod simulation;
mod yardsticks;

use std::path::PathBuf;

use clap::{ValueEnum, value_parser};
use merels_rules::Rules;

use self::matches::Matches;
use crate::failure::Failure;
use crate::values;

#[derive(clap::Args)]
pub struct Arguments {
    task: Task,
    /// A game and any house rules, such as twelve or nine.no-flying.protect-never
    #[arg(long, default_value = "nine")]
    variant: Rules,
    /// How many games a match has: an even number
    #[arg(long, default_value = "400", value_parser = values::even_count)]
    games: u32,
    /// The source of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    jobs: u32,
    /// A file that keeps each match's score, so that a later run need not play it again
    #[arg(long, value_name = "FILE")]
    scores: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Task {
    /// Find the ratings of the named levels, and of the manners of play between them
    Fit,
    /// Play ratings that are 200 apart, all along the dial
    Check,
    /// Find the level of each player that is not on the dial, and simulate Match me for it
    Yardsticks,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { task, variant, games, seed, jobs, ref scores } = arguments;
    let mut matches = Matches::new(variant, games, seed, jobs, scores.as_deref())?;
    match task {
        Task::Fit => fit::run(&mut matches),
        Task::Check => check::run(&mut matches),
        Task::Yardsticks => yardsticks::run(&mut matches),
    }
}
