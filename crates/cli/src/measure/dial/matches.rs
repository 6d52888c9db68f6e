//! The matches that the dial is measured by. Each is played once, and its score remembered.

use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use merels_rules::Rules;

use crate::arena::{Entrant, Kind, Match, Openings, score};
use crate::failure::Failure;
use crate::input;

/// The scores of a fair match.
pub const EVEN: RangeInclusive<f64> = 0.4..=0.6;

pub struct Matches {
    pub rules: Rules,
    pub games: u32,
    pub seed: u64,
    pub jobs: u32,
    known: HashMap<String, f64>,
    /// With the build that is to be written beside each score.
    file: Option<(File, String)>,
}

fn file_failure(error: io::Error) -> Failure {
    Failure::Other(format!("cannot use the file of scores: {error}"))
}

/// Tells this program from one whose players may play otherwise.
fn own_build() -> io::Result<String> {
    Ok(format!("{:08x}", crc32fast::hash(&fs::read(env::current_exe()?)?)))
}

/// Each line is a match, its score, and perhaps the build that played it, with tabs between.
fn read_scores(text: &str, build: &str) -> Result<HashMap<String, f64>, Failure> {
    let entry = |line: &str| {
        let (name, rest) = line.trim().split_once('\t')?;
        let (score, played_by) = rest.split_once('\t').unwrap_or((rest, build));
        let score = score.parse().ok().filter(|score| (0.0..=1.0).contains(score))?;
        Some((played_by == build).then(|| (name.to_owned(), score)))
    };
    let unreadable =
        |line| Failure::Other(format!("line {line} of the file of scores is no score"));
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let entries = lines.map(|(number, line)| entry(line).ok_or_else(|| unreadable(number)));
    entries.filter_map(Result::transpose).collect()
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
        let text = file.as_ref().map(input::list).transpose().map_err(file_failure)?;
        let build = path.map(|_| own_build()).transpose().map_err(file_failure)?;
        let known = read_scores(&text.unwrap_or_default(), build.as_deref().unwrap_or_default())?;
        Ok(Self { rules, games, seed, jobs, known, file: file.zip(build) })
    }

    /// The first player's share of the points.
    pub fn score(&mut self, first: &Kind, second: &Kind) -> Result<f64, Failure> {
        self.score_over(first, second, self.games)
    }

    pub fn score_over(&mut self, first: &Kind, second: &Kind, games: u32) -> Result<f64, Failure> {
        let Self { rules, seed, jobs, .. } = *self;
        let pairs = games.div_ceil(2);
        let name = format!("{rules}: {first} against {second}, {} games, seed {seed}", 2 * pairs);
        if let Some(&score) = self.known.get(&name) {
            return Ok(score);
        }
        let entrants = [first, second].map(|kind| Entrant::untimed(kind.clone()));
        let schedule = Match { entrants, rules, pairs, openings: Openings::default(), seed, jobs };
        let score = score(&schedule.play().map_err(Failure::Other)?);
        if let Some((file, build)) = &mut self.file {
            file.write_all(format!("{name}\t{score}\t{build}\n").as_bytes())
                .map_err(file_failure)?;
        }
        self.known.insert(name, score);
        Ok(score)
    }
}
