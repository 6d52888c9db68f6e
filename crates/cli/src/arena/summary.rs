//! A match's figures, from the first entrant's side.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use merels_rules::{Side, Turn};

use super::schedule::MatchGame;

/// Standard errors to either side of a 95% interval.
const SPREAD_95: f64 = 1.96;
const OPENING_TURNS: usize = 6;

/// The lines that sum up `games`, which are whole pairs in order, one pair at least.
pub fn summary(names: &[String; 2], games: &[MatchGame]) -> Vec<String> {
    let points: Vec<f64> = games.iter().map(points).collect();
    let count = |value: f64| points.iter().filter(|&&points| points == value).count();
    let (score, margin) = score_and_margin(&points);
    let mut endings = BTreeMap::<&str, usize>::new();
    for game in games {
        *endings.entry(game.record.ending.name()).or_default() += 1;
    }
    let endings: Vec<String> = endings.iter().map(|(name, n)| format!("{name} {n}")).collect();
    let openings: HashSet<&[Turn]> = games
        .iter()
        .filter_map(|game| game.record.game.turns().chunks(OPENING_TURNS).next())
        .collect();

    let mut lines = vec![
        format!("{}: {} wins, {} draws, {} losses", names[0], count(1.0), count(0.5), count(0.0)),
        format!("score: {:.1}%", 100.0 * score),
        format!("elo: {} (95%: {} to {})", elo(score), elo(score - margin), elo(score + margin)),
        format!("endings: {}", endings.join(", ")),
        format!("openings: {} different first six turns in {} games", openings.len(), games.len()),
    ];
    for (entrant, name) in names.iter().enumerate() {
        let is_own =
            |game: &&MatchGame| game.favoured.is_some_and(|side| game.entrant(side) == entrant);
        let won: Vec<&MatchGame> = games.iter().filter(is_own).collect();
        if !won.is_empty() {
            let kept = won.iter().filter(|game| game.record.ending.winner() == game.favoured);
            lines.push(format!("{name} converts {} of {} won openings", kept.count(), won.len()));
        }
    }
    for (entrant, name) in names.iter().enumerate() {
        let times = games.iter().flat_map(|game| {
            let sides = Side::BOTH.into_iter().filter(move |&side| game.entrant(side) == entrant);
            sides.flat_map(|side| &game.record.times[side as usize])
        });
        lines.push(format!("time of {name}: {}", percentiles(times.copied().collect())));
    }
    lines
}

/// The first entrant's share of the points.
pub fn score(games: &[MatchGame]) -> f64 {
    games.iter().map(points).sum::<f64>() / games.len() as f64
}

fn points(game: &MatchGame) -> f64 {
    game.record.ending.winner().map_or(0.5, |side| f64::from(game.entrant(side) == 0))
}

/// The two games of a pair share an opening, so it is the pairs that are independent samples.
fn score_and_margin(points: &[f64]) -> (f64, f64) {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    // One imagined pair lost and one won keep a short or one-sided match from looking certain.
    let pairs: Vec<f64> = points.chunks(2).map(mean).chain([0.0, 1.0]).collect();
    let centre = mean(&pairs);
    let squares: Vec<f64> = pairs.iter().map(|pair| (pair - centre).powi(2)).collect();
    (mean(points), SPREAD_95 * (mean(&squares) / (pairs.len() - 2) as f64).sqrt())
}

/// The lead in rating at which this score is expected.
pub fn lead_for(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

pub fn elo(score: f64) -> String {
    format!("{:+.0}", lead_for(score))
}

fn percentiles(mut times: Vec<Duration>) -> String {
    if times.is_empty() {
        return "no turns".to_owned();
    }
    times.sort();
    let figures = [("p50", 50), ("p90", 90), ("p99", 99), ("max", 100)].map(|(name, percent)| {
        let time = times[(times.len() * percent).div_ceil(100) - 1];
        format!("{name} {:.1} ms", 1000.0 * time.as_secs_f64())
    });
    format!("{} over {} turns", figures.join(", "), times.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_follows_the_logistic_curve() {
        assert_eq!([0.5, 0.75, 0.1, 1.0, -0.2].map(elo), ["+0", "+191", "-382", "+inf", "-inf"]);
    }

    #[test]
    fn the_margin_comes_from_the_pairs() {
        let (score, margin) = score_and_margin(&[1.0, 1.0, 0.0, 0.0].repeat(50));
        assert!(score == 0.5 && (margin - 0.098).abs() < 1e-9, "{margin}");
        let (score, margin) = score_and_margin(&[1.0, 0.0].repeat(100));
        assert!(score == 0.5 && margin > 0.0 && margin < 0.02, "{margin}");
    }

    #[test]
    fn percentiles_take_the_nearest_rank() {
        assert_eq!(
            percentiles((1..=200).rev().map(Duration::from_millis).collect()),
            "p50 100.0 ms, p90 180.0 ms, p99 198.0 ms, max 200.0 ms over 200 turns"
        );
    }
}
