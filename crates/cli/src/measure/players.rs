//! The flags that name and set up the players of a match or a benchmark.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use merels_engine::Limits;

use crate::arena::{Entrant, Kind};
use crate::failure::Failure;
use crate::values;

#[derive(clap::Args)]
#[group(skip)]
pub struct Players {
    /// A level (easy, medium, hard, expert, master, perfect), rating:N, a yardstick (novice, search:TURNS, careless:TURNS), or "uci:COMMAND" for another program
    first: Kind,
    /// Limits for the first player, such as "movetime 100" or "depth 8"
    #[arg(long, value_name = "LIMITS", value_parser = values::limits)]
    first_go: Option<Limits>,
    /// An option for the first program; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    /// The folder of the complete solution. Of the levels, only perfect reads it
    #[arg(long, value_name = "DIR")]
    pub solution: Option<PathBuf>,
    /// The source of all chance [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Games, or positions, worked on at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    pub jobs: u32,
    /// How long a program may stay silent, on top of its movetime
    #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    timeout: u64,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Second {
    /// Another player, written in the same way
    second: Option<Kind>,
    /// Limits for the second player
    #[arg(long, value_name = "LIMITS", value_parser = values::limits, requires = "second")]
    second_go: Option<Limits>,
    /// An option for the second program; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = option, requires = "second")]
    second_option: Vec<(String, String)>,
}

fn option(text: &str) -> Result<(String, String), String> {
    match text.split_once('=') {
        Some((name, value)) if !name.is_empty() && !text.contains(char::is_control) => {
            Ok((name.to_owned(), value.to_owned()))
        }
        _ => Err("write it as NAME=VALUE, on one line".to_owned()),
    }
}

impl Players {
    pub fn first(&self) -> Result<Entrant, Failure> {
        self.entrant(&self.first, &self.first_option, self.first_go)
    }

    /// Call it once: without the flag, each call gives another.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }

    fn entrant(
        &self,
        kind: &Kind,
        options: &[(String, String)],
        limits: Option<Limits>,
    ) -> Result<Entrant, Failure> {
        if !options.is_empty() && !matches!(kind, Kind::Program { .. }) {
            return Err(Failure::Other("only a uci:COMMAND player takes options".to_owned()));
        }
        if limits.is_some() && matches!(kind, Kind::Novice) {
            return Err(Failure::Other("novice does not search, so takes no limits".to_owned()));
        }
        if limits.is_some() && matches!(kind, Kind::Looker { .. }) {
            return Err(Failure::Other(format!("{kind} has its own depth, so takes no limits")));
        }
        Ok(Entrant {
            kind: kind.clone(),
            options: options.to_vec(),
            limits: limits.unwrap_or_default(),
            solution: self.solution.clone(),
            timeout: Duration::from_millis(self.timeout),
            has_time_cap: true,
        })
    }
}

impl Second {
    pub fn entrant(&self, players: &Players) -> Result<Option<Entrant>, Failure> {
        self.second
            .as_ref()
            .map(|kind| players.entrant(kind, &self.second_option, self.second_go))
            .transpose()
    }
}
