//! Values that the protocol and the flags write in the same way.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use merels_engine::Limits;
use merels_rules::{HouseRule, Rules};
use merels_tables::{Solved, Tables};

pub fn number<T: FromStr + PartialOrd + Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{name} is a whole number from {} to {}, not '{text}'", range.start(), range.end())
    })
}

pub fn even_count(text: &str) -> Result<u32, String> {
    match number("it", text, 2..=1_000_000)? {
        count if count % 2 == 0 => Ok(count),
        _ => Err("games come in pairs, so it must be even".to_owned()),
    }
}

/// Rules that have a solution to build, and puzzles made from it.
pub fn large_game(text: &str) -> Result<Solved, String> {
    let rules: Rules = text.parse().map_err(|error| format!("{error}"))?;
    let game = Solved::laid_out_like(rules.variant).filter(|game| Solved::LARGE.contains(game));
    let game = game.ok_or_else(|| format!("the variant is nine or twelve here, not '{text}'"))?;
    match game.rule_in_the_way(rules) {
        Some(rule) => Err(format!("{rules} has no solution, because of the rule {}", rule.word())),
        None => Ok(game),
    }
}

pub fn flying(text: &str) -> Result<HouseRule, String> {
    let flying = text.to_ascii_lowercase().parse().map(HouseRule::flying);
    flying.map_err(|_| format!("flying is true or false, not '{text}'"))
}

pub fn quiet_limit(text: &str) -> Result<HouseRule, String> {
    let limit = text.parse().ok().and_then(HouseRule::quiet);
    limit.ok_or_else(|| format!("the quiet limit is 50, 100 or 0 for none, not '{text}'"))
}

/// The shipped tables, with the complete solution if its folder is given.
pub fn tables(solution: Option<&Path>) -> Result<Tables, String> {
    solution.map_or(Ok(Tables::shipped()), Tables::with_solution).map_err(|error| error.to_string())
}

/// Reads the words after `go`, such as `depth 8 movetime 100`.
pub fn limits(text: &str) -> Result<Limits, String> {
    let mut limits = Limits::default();
    let mut words = text.split_whitespace();
    while let Some(name) = words.next() {
        let value = words.next().unwrap_or_default();
        match name {
            "depth" => limits.depth = Some(number(name, value, 1..=u32::MAX)?),
            "nodes" => limits.nodes = Some(number(name, value, 1..=u64::MAX)?),
            "movetime" => {
                limits.movetime = Some(Duration::from_millis(number(name, value, 0..=u64::MAX)?));
            }
            _ => return Err(format!("a limit is depth, nodes or movetime, not '{name}'")),
        }
    }
    Ok(limits)
}

/// Writes what [`limits`] reads, after the word `go`.
pub fn go_command(limits: Limits) -> String {
    let words = [
        Some("go".to_owned()),
        limits.depth.map(|depth| format!("depth {depth}")),
        limits.nodes.map(|nodes| format!("nodes {nodes}")),
        limits.movetime.map(|time| format!("movetime {}", time.as_millis())),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn per_second(count: u64, elapsed: Duration) -> u128 {
    u128::from(count) * 1_000_000 / elapsed.as_micros().max(1)
}
