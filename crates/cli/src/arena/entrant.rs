//! Who takes part in a match, and how each is started.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use merels_engine::{Level, Limits, Strength, rung};
use merels_rules::{Rules, Variant};

use super::computer::Computer;
use super::external::External;
use super::looker::Looker;
use super::novice::Novice;
use super::player::{Fault, Player};
use super::process::Process;
use crate::skill::{self, Skill};
use crate::values;

const DEEPEST_LOOKER: u8 = 6;

#[derive(Clone)]
pub enum Kind {
    Level(Level),
    Rating(u16),
    /// A manner of play that the dial is fitted from.
    Rung(u8),
    Novice,
    Looker {
        depth: u8,
        is_careless: bool,
    },
    Program {
        path: String,
        arguments: Vec<String>,
    },
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(command) = text.strip_prefix("uci:") {
            let words = shlex::split(command).ok_or("a quote is not closed")?;
            let (path, arguments) = words.split_first().ok_or("uci: needs a command after it")?;
            Ok(Self::Program { path: path.clone(), arguments: arguments.to_vec() })
        } else if let Some(rating) = text.strip_prefix("rating:") {
            skill::rating(rating, &Variant::ALL).map(Self::Rating)
        } else if let Some((name @ ("search" | "careless"), turns)) = text.split_once(':') {
            let depth = values::number("the depth", turns, 1..=DEEPEST_LOOKER)?;
            Ok(Self::Looker { depth, is_careless: name == "careless" })
        } else if text.eq_ignore_ascii_case("novice") {
            Ok(Self::Novice)
        } else {
            let level = text.parse().map(Self::Level);
            let others = "rating:N, novice, search:TURNS, careless:TURNS or uci:COMMAND";
            level.map_err(|error| format!("{error}, or else {others}"))
        }
    }
}

impl Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => out.write_str(level.name()),
            Self::Rating(rating) => write!(out, "rating:{rating}"),
            Self::Rung(index) => write!(out, "rung {index}"),
            Self::Novice => out.write_str("novice"),
            Self::Looker { depth, is_careless: true } => write!(out, "careless:{depth}"),
            Self::Looker { depth, is_careless: false } => write!(out, "search:{depth}"),
            Self::Program { path, .. } => {
                out.write_str(path.rsplit(['/', '\\']).next().unwrap_or(path))
            }
        }
    }
}

/// All that is needed to start a player, as often as a match needs it.
pub struct Entrant {
    pub kind: Kind,
    /// Names and values for a program's `setoption`.
    pub options: Vec<(String, String)>,
    pub limits: Limits,
    /// The complete solution, for a level that needs it.
    pub solution: Option<PathBuf>,
    /// How long a program may stay silent, on top of its `movetime`.
    pub timeout: Duration,
    /// A level stops thinking when it would in the app, though it has nodes left.
    pub has_time_cap: bool,
}

impl Entrant {
    /// A player of this program's own, who plays the same however busy the machine is.
    pub fn untimed(kind: Kind) -> Self {
        let (options, limits, timeout) = Default::default();
        Self { kind, options, limits, solution: None, timeout, has_time_cap: false }
    }

    pub fn name(&self) -> String {
        self.kind.to_string()
    }

    pub fn start(&self, rules: Rules) -> Result<Box<dyn Player>, String> {
        self.try_start(rules).map_err(|fault| format!("{} {fault}", self.name()))
    }

    fn try_start(&self, rules: Rules) -> Result<Box<dyn Player>, Fault> {
        let computer = |skill| {
            let solution = self.solution.as_deref();
            Computer::start(skill, self.limits, self.has_time_cap, solution, rules).map(Box::new)
        };
        Ok(match &self.kind {
            &Kind::Level(level) => computer(Skill::Level(level))?,
            &Kind::Rating(rating) => computer(Skill::Rating(Strength::rated(rating)))?,
            &Kind::Rung(index) => computer(Skill::Rating(rung(index)))?,
            &Kind::Looker { depth, is_careless } => Box::new(Looker::new(depth, is_careless)),
            Kind::Novice => Box::new(Novice::new(0)),
            Kind::Program { path, arguments } => {
                let process = Process::start(path, arguments)?;
                Box::new(External::start(process, rules, &self.options, self.limits, self.timeout)?)
            }
        })
    }
}
