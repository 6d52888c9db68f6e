//! The matches that the dial is measured by. Each is played once, and its score remembered.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use merels_rules::Rules;

use crate::arena::{Entrant, Kind, Match, Openings, score};
use crate::failure::Failure;

/// The scores of a fair match.
pub const EVEN: RangeInclusive<f64> = 0.4..=0.6;

pub struct Matches {
    pub rules: Rules,
    pub games: u32,
    pub seed: u64,
    pub jobs: u32,
    known: HashMap<String, f64>,
    file: Option<File>,
}

fn file_failure(error: io::Error) -> Failure {
    Failure::Other(format!("cannot use the file of scores: {error}"))
}

/// Each line is a match, a tab, and its score.
fn read_scores(text: &str) -> Result<HashMap<String, f64>, Failure> {
    let entry = |line: &str| {
        let (name, score) = line.trim().rsplit_once('\t')?;
        let score = score.parse().ok().filter(|score| (0.0..=1.0).contains(score))?;
        Some((name.to_owned(), score))
    };
    let unreadable =
        |line| Failure::Other(format!("line {line} of the file of scores is no score"));
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| entry(line).ok_or_else(|| unreadable(number))).collect()
}

impl Matches {
    pub fn new(
        rules: Rules,
        games: u32,
        seed: u64,
        jobs: u32,
        path: Option<&Path>,
    ) -> Result<Self, Failure> {
        let open = |path| File::options().read(true).append(true).create(true).open(path);
        let file = path.map(open).transpose().map_err(file_failure)?;
        let text = file.as_ref().map(io::read_to_string).transpose().map_err(file_failure)?;
        Ok(Self { rules, games, seed, jobs, known: read_scores(&text.unwrap_or_default())?, file })
    }

    /// The first player's share of the points.
    pub fn score(&mut self, first: &Kind, second: &Kind) -> Result<f64, Failure> {
        self.score_over(first, second, self.games)
    }

    pub fn score_over(&mut self, first: &Kind, second: &Kind, games: u32) -> Result<f64, Failure> {
        let Self { rules, seed, jobs, .. } = *self;
        let (pairs, variant) = (games.div_ceil(2), rules.variant.name());
        let name = format!("{variant}: {first} against {second}, {} games, seed {seed}", 2 * pairs);
        if let Some(&score) = self.known.get(&name) {
            return Ok(score);
        }
        let entrants = [first, second].map(|kind| Entrant::untimed(kind.clone()));
        let schedule = Match { entrants, rules, pairs, openings: Openings::default(), seed, jobs };
        let score = score(&schedule.play().map_err(Failure::Other)?);
        if let Some(file) = &mut self.file {
            file.write_all(format!("{name}\t{score}\n").as_bytes()).map_err(file_failure)?;
        }
        self.known.insert(name, score);
        Ok(score)
    }
}
