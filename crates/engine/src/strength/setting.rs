//! How well the computer plays: as a named level, or at a rating.

use merels_rules::Variant;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::strength::level::Level;
use crate::strength::scale::Scale;

/// The levels that have a rating of their own, weakest first.
pub(crate) const PLACED: [Level; 5] =
    [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

/// How well the computer plays. Each variant has its own scale of ratings, with Easy at 400.
/// A [`Level`]'s own rating plays just as that level does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strength(Setting);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Setting {
    Named(Level),
    Rated(u16),
    Rung(u8),
}

/// How one turn is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Approach {
    Level(Level),
    /// In the manner that is this far up the rungs.
    Height(f32),
}

/// One of the manners between which the ratings below Hard are blended, whatever its rating.
pub fn rung(index: u8) -> Strength {
    Strength(Setting::Rung(index))
}

impl Strength {
    pub const MIN_RATING: u16 = 250;

    /// A rating below [`Self::MIN_RATING`] counts as that, and one above Master's as Master's.
    pub fn rated(rating: u16) -> Self {
        Self(Setting::Rated(rating.max(Self::MIN_RATING)))
    }

    pub fn rating(self, variant: Variant) -> u16 {
        let scale = Scale::of(variant);
        match self.0 {
            Setting::Named(level) => scale.rating(level),
            Setting::Rated(rating) => rating.min(scale.master),
            Setting::Rung(index) => scale.rungs[usize::from(index)],
        }
    }

    /// The strongest named level that is not above this strength, or else Easy. No rating is
    /// Perfect, which needs complete tables.
    pub fn level(self, variant: Variant) -> Level {
        let is_reached = |&level: &Level| Scale::of(variant).rating(level) <= self.rating(variant);
        match self.0 {
            Setting::Named(level) => level,
            _ => PLACED.into_iter().rfind(is_reached).unwrap_or(Level::Easy),
        }
    }

    /// Above Hard, each turn is played as one of the two nearest levels, the nearer the likelier.
    /// A level's own rating draws nothing from `random`.
    pub(crate) fn approach(self, variant: Variant, random: &mut impl Rng) -> Approach {
        if let Setting::Rung(index) = self.0 {
            return Approach::Height(index.into());
        }
        let (scale, rating, weaker) =
            (Scale::of(variant), self.rating(variant), self.level(variant));
        let from = scale.rating(weaker);
        if rating == from {
            return Approach::Level(weaker);
        }
        let stronger = match weaker {
            Level::Hard => Level::Expert,
            Level::Expert => Level::Master,
            _ => return Approach::Height(scale.height(rating)),
        };
        let step = scale.rating(stronger) - from;
        let is_stronger = random.random_ratio((rating - from).into(), step.into());
        Approach::Level(if is_stronger { stronger } else { weaker })
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(Setting::Named(level))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn a_levels_rating_is_that_level_and_uses_no_chance() {
        for (variant, level) in Variant::ALL.into_iter().flat_map(|v| PLACED.map(|l| (v, l))) {
            let mut random = StdRng::seed_from_u64(1);
            let rated = Strength::rated(Strength::from(level).rating(variant));
            assert_eq!(rated.level(variant), level);
            assert_eq!(rated.approach(variant, &mut random), Approach::Level(level));
            assert_eq!(random, StdRng::seed_from_u64(1));
        }
    }

    #[test]
    fn a_rating_is_clamped_and_never_plays_as_perfect() {
        let mut random = StdRng::seed_from_u64(1);
        for variant in Variant::ALL {
            assert_eq!(Strength::rated(0).rating(variant), Strength::MIN_RATING);
            assert_eq!(Strength::rated(u16::MAX).level(variant), Level::Master);
            for rating in 0..=u16::MAX {
                let approach = Strength::rated(rating).approach(variant, &mut random);
                assert_ne!(approach, Approach::Level(Level::Perfect));
            }
        }
    }

    #[test]
    fn above_hard_a_rating_mixes_its_two_neighbours_in_proportion() {
        let mut random = StdRng::seed_from_u64(1);
        let [hard, expert] =
            [Level::Hard, Level::Expert].map(|l| Scale::of(Variant::Nine).rating(l));
        let strength = Strength::rated(hard + (expert - hard) / 4);
        let turns: Vec<_> =
            (0..4000).map(|_| strength.approach(Variant::Nine, &mut random)).collect();
        let count = |level| turns.iter().filter(|&&turn| turn == Approach::Level(level)).count();
        assert_eq!(count(Level::Hard) + count(Level::Expert), turns.len());
        assert!((900..1100).contains(&count(Level::Expert)), "{}", count(Level::Expert));
    }
}
