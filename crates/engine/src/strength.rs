//! How well the computer plays, as a number.

use rand::Rng;

use crate::level::Level;

// Each step is the lead in Elo that `docs/computer.md` gives for Nine.
const EASY: u16 = 400;
const MEDIUM: u16 = EASY + 682;
const HARD: u16 = MEDIUM + 798;
const EXPERT: u16 = HARD + 222;
const MASTER: u16 = EXPERT + 143;
/// From the 5 games in 200 in which Master reaches a lost position against perfect play.
const PERFECT: u16 = MASTER + 9;

/// How well the computer plays, as a rating. Each [`Level`] is a preset on this scale.
///
/// Between two presets, each turn is played as one of them, and the nearer one is the likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "workers", derive(serde::Serialize, serde::Deserialize))]
pub struct Strength(u16);

impl Strength {
    /// Easy's rating.
    pub const MIN_RATING: u16 = EASY;
    /// Master's rating. Perfect needs complete tables, so it is only ever asked for by name.
    pub const MAX_RATING: u16 = MASTER;

    /// A rating outside [`Self::MIN_RATING`] to [`Self::MAX_RATING`] counts as the nearer of them.
    pub fn rated(rating: u16) -> Self {
        Self(rating.clamp(Self::MIN_RATING, Self::MAX_RATING))
    }

    pub fn rating(self) -> u16 {
        self.0
    }

    /// The strongest named level that is not above this strength.
    pub fn level(self) -> Level {
        let reached = Level::ALL.iter().rfind(|&&level| preset(level) <= self.0);
        reached.copied().unwrap_or(Level::Easy)
    }

    /// A preset draws nothing from `random`, so that it plays just as its level does.
    pub(crate) fn level_for_turn(self, random: &mut impl Rng) -> Level {
        let weaker = self.level();
        let lead = self.0 - preset(weaker);
        match Level::ALL.iter().find(|&&level| level > weaker) {
            Some(&stronger) if lead > 0 => {
                let step = preset(stronger) - preset(weaker);
                if random.random_ratio(lead.into(), step.into()) { stronger } else { weaker }
            }
            _ => weaker,
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(preset(level))
    }
}

fn preset(level: Level) -> u16 {
    match level {
        Level::Easy => EASY,
        Level::Medium => MEDIUM,
        Level::Hard => HARD,
        Level::Expert => EXPERT,
        Level::Master => MASTER,
        Level::Perfect => PERFECT,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn a_preset_is_its_level_and_uses_no_chance() {
        for &level in Level::ALL {
            let mut random = StdRng::seed_from_u64(1);
            assert_eq!(Strength::from(level).level(), level);
            assert_eq!(Strength::from(level).level_for_turn(&mut random), level);
            assert_eq!(random, StdRng::seed_from_u64(1));
        }
    }

    #[test]
    fn a_rating_is_clamped_and_never_plays_as_perfect() {
        assert_eq!(Strength::rated(0), Level::Easy.into());
        assert_eq!(Strength::rated(u16::MAX), Level::Master.into());
        let mut random = StdRng::seed_from_u64(1);
        for rating in 0..=u16::MAX {
            assert_ne!(Strength::rated(rating).level_for_turn(&mut random), Level::Perfect);
        }
    }

    #[test]
    fn a_rating_mixes_its_two_neighbours_in_proportion() {
        let mut random = StdRng::seed_from_u64(1);
        let strength = Strength::rated(MEDIUM + (HARD - MEDIUM) / 4);
        assert_eq!(strength.level(), Level::Medium);
        let levels: Vec<_> = (0..4000).map(|_| strength.level_for_turn(&mut random)).collect();
        let count = |wanted| levels.iter().filter(|&&level| level == wanted).count();
        assert_eq!(count(Level::Medium) + count(Level::Hard), levels.len());
        assert!((900..1100).contains(&count(Level::Hard)), "{}", count(Level::Hard));
    }
}
