//! `merels-cli solve` and `merels-cli verify`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use clap::value_parser;
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use merels_solver::{Solution, SolveProgress};
use merels_tables::Solved;

use crate::failure::Failure;
use crate::output::say;
use crate::values;

const BAR_STEPS: u64 = 1000;

#[derive(clap::Args)]
struct Scope {
    /// The solution's folder
    #[arg(long)]
    dir: PathBuf,
    /// nine or twelve
    #[arg(long, default_value = "nine", value_parser = values::large_game)]
    variant: Solved,
    /// Only the positions with up to this many men left, board and hands together [default: all]
    #[arg(long, value_name = "MEN", value_parser = value_parser!(u8).range(6..=24))]
    up_to_men: Option<u8>,
}

impl Scope {
    fn solution(&self) -> Solution {
        Solution::of(self.variant, &self.dir).up_to_men(self.up_to_men.unwrap_or(u8::MAX))
    }
}

#[derive(clap::Args)]
pub struct SolveArguments {
    #[command(flatten)]
    scope: Scope,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
pub struct VerifyArguments {
    #[command(flatten)]
    scope: Scope,
    /// Positions to check in each table
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(..=1_000_000))]
    samples: u32,
    /// Chooses the positions [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

fn describe(progress: SolveProgress) -> String {
    let left = progress.time_left.filter(|_| progress.fraction < 1.0);
    let left = left.map(|time| format!(", about {} left", HumanDuration(time)));
    format!("{:.0}%{}", (100.0 * progress.fraction).floor(), left.unwrap_or_default())
}

pub fn solve(arguments: &SolveArguments) -> Result<(), Failure> {
    let started = Instant::now();
    let solution =
        arguments.scope.solution().with_threads(arguments.threads.map_or(0, usize::from));
    let bar = ProgressBar::with_draw_target(Some(BAR_STEPS), ProgressDrawTarget::stdout());
    bar.set_style(
        ProgressStyle::with_template("{bar:40} {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let next_percent = AtomicU64::new(0);
    let built = solution.build(&AtomicBool::new(false), &|progress| {
        let percent = (100.0 * progress.fraction) as u64;
        if io::stdout().is_terminal() {
            bar.set_position((BAR_STEPS as f64 * progress.fraction) as u64);
            bar.set_message(describe(progress));
        } else if next_percent.fetch_max(percent + 1, Ordering::Relaxed) <= percent {
            // The work is worth finishing even if nobody reads about it any more.
            let _ = say(describe(progress));
        }
    });
    bar.finish_and_clear();
    built?;
    let (time, folder) = (started.elapsed().as_secs(), arguments.scope.dir.display());
    Ok(say(format_args!("solved in {} min {} s: the files are in {folder}", time / 60, time % 60))?)
}

pub fn verify(arguments: &VerifyArguments) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let checked = arguments.scope.solution().verify(arguments.samples as usize, seed)?;
    Ok(say(format_args!(
        "every checksum holds, and {checked} positions agree with their successors (seed {seed})"
    ))?)
}
