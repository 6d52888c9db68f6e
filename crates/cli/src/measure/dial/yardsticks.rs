//! Where on the dial the players stand that it was not fitted to.

use merels_engine::{Notch, Strength, notches};

use super::check::LEAD;
use super::matches::{EVEN, Matches};
use super::simulation;
use crate::arena::{Kind, lead_for};
use crate::failure::Failure;
use crate::output::say;

const YARDSTICKS: [Kind; 5] = [
    Kind::Novice,
    Kind::Looker { depth: 2, is_careless: true },
    Kind::Looker { depth: 2, is_careless: false },
    Kind::Looker { depth: 4, is_careless: true },
    Kind::Looker { depth: 4, is_careless: false },
];

pub fn run(matches: &mut Matches) -> Result<(), Failure> {
    let mut misses = 0;
    for player in &YARDSTICKS {
        let (level, score) = most_even_level(matches, player)?;
        let lower = level.rating.saturating_sub(LEAD).max(Strength::MIN_RATING);
        let below = matches.score(player, &Kind::Rating(lower))?;
        let rating = f64::from(level.rating) + lead_for(score);
        say(format_args!(
            "{player}: {:.1}% against level {} ({}), {:.1}% against {lower}, so it is rated {rating:.0}",
            100.0 * score,
            level.number,
            level.rating,
            100.0 * below,
        ))?;
        let is_matched = simulation::report(matches, player, rating)?;
        misses += usize::from(!(EVEN.contains(&score) && below > score && is_matched));
    }
    match misses {
        0 => Ok(()),
        _ => Err(Failure::Other(format!("{misses} of these players found no fair game"))),
    }
}

/// Climbs the dial until the player scores less than half.
fn most_even_level(matches: &mut Matches, player: &Kind) -> Result<(Notch, f64), Failure> {
    let mut tried = Vec::new();
    for level in notches(matches.rules.variant) {
        let score = matches.score(player, &Kind::Rating(level.rating))?;
        tried.push((level, score));
        if score < 0.5 {
            break;
        }
    }
    let nearest = tried.into_iter().min_by(|a, b| (a.1 - 0.5).abs().total_cmp(&(b.1 - 0.5).abs()));
    nearest.ok_or_else(|| Failure::Other("the dial has no levels".to_owned()))
}
