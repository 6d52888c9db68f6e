//! Who takes part in a match, and how each is started.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use merels_engine::{Level, Limits};
use merels_rules::Rules;

use super::computer::Computer;
use super::external::External;
use super::novice::Novice;
use super::player::{Fault, Player};
use super::process::Process;

#[derive(Clone)]
pub enum Kind {
    Level(Level),
    Novice,
    Program { path: String, arguments: Vec<String> },
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(command) = text.strip_prefix("uci:") {
            let words = shlex::split(command).ok_or("a quote is not closed")?;
            let (path, arguments) = words.split_first().ok_or("uci: needs a command after it")?;
            Ok(Self::Program { path: path.clone(), arguments: arguments.to_vec() })
        } else if text.eq_ignore_ascii_case("novice") {
            Ok(Self::Novice)
        } else {
            let level = text.parse().map(Self::Level);
            level.map_err(|error| format!("{error}, or else novice or uci:COMMAND"))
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
}

impl Entrant {
    pub fn name(&self) -> &str {
        match &self.kind {
            Kind::Level(level) => level.name(),
            Kind::Novice => "novice",
            Kind::Program { path, .. } => path.rsplit(['/', '\\']).next().unwrap_or(path),
        }
    }

    pub fn start(&self, rules: Rules) -> Result<Box<dyn Player>, String> {
        self.try_start(rules).map_err(|fault| format!("{} {fault}", self.name()))
    }

    fn try_start(&self, rules: Rules) -> Result<Box<dyn Player>, Fault> {
        Ok(match &self.kind {
            &Kind::Level(level) => {
                Box::new(Computer::start(level, self.limits, self.solution.as_deref(), rules)?)
            }
            Kind::Novice => Box::new(Novice::new(0)),
            Kind::Program { path, arguments } => {
                let process = Process::start(path, arguments)?;
                Box::new(External::start(process, rules, &self.options, self.limits, self.timeout)?)
            }
        })
    }
}
