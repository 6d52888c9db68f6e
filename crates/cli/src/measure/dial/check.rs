//! Whether a lead of 200 points is worth the same all along the dial.

use std::ops::RangeInclusive;

use merels_engine::{Level, Strength, notches};

use super::matches::Matches;
use crate::arena::Kind;
use crate::failure::Failure;
use crate::output::say;

pub const LEAD: u16 = 200;
const WANTED: RangeInclusive<f64> = 0.68..=0.84;

/// Each level plays the rating 200 below it, but for those between Expert and Master, which are
/// nearly as slow as Master and lie within its match.
pub fn run(matches: &mut Matches) -> Result<(), Failure> {
    let variant = matches.rules.variant;
    let expert = Strength::from(Level::Expert).rating(variant);
    let levels = notches(variant).into_iter().filter(|at| at.rating <= expert || at.name.is_some());
    let lowest = Strength::MIN_RATING + LEAD;
    let mut misses = 0;
    for upper in levels.skip(1).map(|level| level.rating.max(lowest)) {
        let score = matches.score(&Kind::Rating(upper), &Kind::Rating(upper - LEAD))?;
        let remark = if WANTED.contains(&score) { "" } else { ", outside 68 to 84%" };
        say(format_args!("{upper} against {}: {:.1}%{remark}", upper - LEAD, 100.0 * score))?;
        misses += usize::from(!remark.is_empty());
    }
    match misses {
        0 => Ok(()),
        _ => Err(Failure::Other(format!("the scale is off in {misses} of these matches"))),
    }
}
