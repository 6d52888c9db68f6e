//! The numbered levels that the app offers: the named ones, and even steps between them.

use merels_rules::Variant;
use serde::Serialize;

use crate::strength::level::Level;
use crate::strength::setting::{PLACED, Strength};

/// The step between two levels is as near this as the named levels allow.
const STEP: u16 = 125;

/// A level on the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Notch {
    /// From 1.
    pub number: u8,
    pub rating: u16,
    pub name: Option<Level>,
}

/// Weakest first.
pub fn notches(variant: Variant) -> Vec<Notch> {
    let mut notches = vec![Notch { number: 1, rating: Strength::MIN_RATING, name: None }];
    for level in PLACED {
        let Notch { number, rating: from, .. } = notches[notches.len() - 1];
        let gap = Strength::from(level).rating(variant) - from;
        let steps = ((gap + STEP / 2) / STEP).max(1);
        notches.extend((1..=steps).map(|step| Notch {
            number: number + step as u8,
            rating: from + gap * step / steps,
            name: (step == steps).then_some(level),
        }));
    }
    notches
}

/// Of two that are as near, the weaker.
pub fn nearest_notch(variant: Variant, rating: i32) -> Notch {
    let nearest = notches(variant).into_iter().min_by_key(|at| rating.abs_diff(at.rating.into()));
    nearest.expect("the dial has levels")
}
