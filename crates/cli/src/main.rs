//! Merels on the command line.

mod arena;
mod failure;
mod input;
mod measure;
mod output;
mod records;
mod review;
mod skill;
mod solve;
mod uci;
mod values;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use merels_study::Puzzle;
use merels_tables::Solved;

use crate::failure::Failure;
use crate::measure::{bench, critical, dial, match_command, survive};
use crate::output::{complain, say};

/// Merels on the command line
#[derive(Parser)]
#[command(name = "merels-cli", version, arg_required_else_help = false)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Speak the line protocol on standard input and output
    Uci,
    /// Print each game of a file in the export form
    Import(records::ImportArguments),
    /// Give the value after each turn of a game, and the turn that decided it
    Review(review::Arguments),
    /// List the puzzles: position, goal, solution, rating and lesson
    Puzzles {
        /// nine or twelve
        #[arg(long, default_value = "nine", value_parser = values::large_game)]
        variant: Solved,
    },
    /// Play a refereed match, in pairs of games with the colours swapped
    Match(Box<match_command::Arguments>),
    /// Count how often one or two players give up the exact value in a file of positions
    Critical(Box<critical::Arguments>),
    /// Count the games in which a player stays out of lost positions against perfect play
    Survive(Box<survive::Arguments>),
    /// Fit the scale of ratings by matches, or check it
    Dial(dial::Arguments),
    /// Search fixed positions to a fixed depth, and print the nodes and the speed
    Bench(bench::Arguments),
    /// Build the complete solution of Nine or Twelve Men's Morris, or carry on with one
    Solve(solve::SolveArguments),
    /// Check a solution's files, and sampled positions against their successors
    Verify(solve::VerifyArguments),
}

fn main() -> ExitCode {
    let result = match Arguments::try_parse().map(|arguments| arguments.command) {
        Ok(Command::Uci) => uci::run(),
        Ok(Command::Import(arguments)) => records::import(&arguments),
        Ok(Command::Review(arguments)) => review::run(&arguments),
        Ok(Command::Puzzles { variant }) => list_puzzles(variant),
        Ok(Command::Match(arguments)) => match_command::run(&arguments),
        Ok(Command::Critical(arguments)) => critical::run(&arguments),
        Ok(Command::Survive(arguments)) => survive::run(&arguments),
        Ok(Command::Dial(arguments)) => dial::run(&arguments),
        Ok(Command::Bench(arguments)) => bench::run(&arguments),
        Ok(Command::Solve(arguments)) => solve::solve(&arguments),
        Ok(Command::Verify(arguments)) => solve::verify(&arguments),
        Err(help) if !help.use_stderr() => help.print().map_err(Failure::from),
        Err(usage) => {
            let text = usage.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            complain(&format!("{cause} (see --help)"));
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has seen all that they want.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn list_puzzles(game: Solved) -> Result<(), Failure> {
    let puzzles = if game == Solved::Twelve { Puzzle::of_twelve() } else { Puzzle::shipped() };
    Ok(puzzles.iter().try_for_each(|puzzle| say(puzzle.summary()))?)
}
