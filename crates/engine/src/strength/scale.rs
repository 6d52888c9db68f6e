//! Where the levels and the rungs stand on each variant's scale of ratings.

use merels_rules::Variant;

use crate::strength::level::Level;
use crate::strength::manner::RUNGS;

pub(crate) const EASY: u16 = 400;

/// Ratings as `merels-cli dial fit` prints them. A change to how anything plays needs a new fit.
pub(crate) struct Scale {
    /// One for each of [`RUNGS`], rising. The last is Hard's.
    pub rungs: [u16; RUNGS.len()],
    pub medium: u16,
    pub expert: u16,
    pub master: u16,
}

const NINE: Scale = Scale {
    rungs: [118, 337, 477, 587, 796, 997, 1254, 1440, 1601, 1741, 2032, 2167, 2452],
    medium: 1574,
    expert: 2674,
    master: 2817,
};
const SIX: Scale = Scale {
    rungs: [230, 376, 485, 517, 580, 660, 781, 881, 1005, 1150, 1348, 1426, 1468],
    medium: 972,
    expert: 1577,
    master: 1637,
};
const TWELVE: Scale = Scale {
    rungs: [26, 281, 412, 505, 664, 827, 1018, 1173, 1321, 1466, 1609, 1830, 1947],
    medium: 1291,
    expert: 2415,
    master: 2690,
};
const LASKER: Scale = Scale {
    rungs: [19, 242, 384, 587, 899, 1172, 1401, 1581, 1749, 1916, 2204, 2345, 2545],
    medium: 1728,
    expert: 2707,
    master: 3030,
};
const MORABARABA: Scale = Scale {
    rungs: [67, 314, 446, 538, 704, 867, 1069, 1237, 1396, 1550, 1692, 1893, 1994],
    medium: 1365,
    expert: 2227,
    master: 2522,
};

/// Each scale, and the game in which it was fitted under that game's own rules.
const FITTED: [(Variant, &Scale); 5] = [
    (Variant::Nine, &NINE),
    (Variant::Six, &SIX),
    (Variant::Morabaraba, &MORABARABA),
    (Variant::Twelve, &TWELVE),
    (Variant::Lasker, &LASKER),
];

/// A game's own scale, or else the first on its board. Three's board has none, and Six is nearest.
fn nearest(variant: Variant) -> (Variant, &'static Scale) {
    let own = FITTED.into_iter().find(|(fitted, _)| *fitted == variant);
    let on_its_board = || FITTED.into_iter().find(|(fitted, _)| fitted.board() == variant.board());
    own.or_else(on_its_board).unwrap_or((Variant::Six, &SIX))
}

/// The game in which the ratings of `variant` were measured.
pub fn dial_of(variant: Variant) -> Variant {
    nearest(variant).0
}

impl Scale {
    pub fn of(variant: Variant) -> &'static Self {
        nearest(variant).1
    }

    /// Master errs too rarely for a match to tell Perfect from it, so they share a rating.
    pub const fn rating(&self, level: Level) -> u16 {
        match level {
            Level::Easy => EASY,
            Level::Medium => self.medium,
            Level::Hard => self.rungs[RUNGS.len() - 1],
            Level::Expert => self.expert,
            Level::Master | Level::Perfect => self.master,
        }
    }

    /// How far up the rungs `rating` is: 2.5 is halfway from the third to the fourth.
    pub fn height(&self, rating: u16) -> f32 {
        let above = self.rungs.partition_point(|&rung| rung <= rating).clamp(1, RUNGS.len() - 1);
        let [low, high] = [self.rungs[above - 1], self.rungs[above]].map(f32::from);
        (above - 1) as f32 + ((f32::from(rating) - low) / (high - low)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::strength::setting::Strength;

    #[test]
    fn every_scale_rises_and_spans_the_dial() {
        for scale in Variant::ALL.map(Scale::of) {
            assert!(scale.rungs.is_sorted_by(|a, b| a < b));
            assert!(scale.rungs[0] <= Strength::MIN_RATING);
            let named: Vec<_> = Level::ALL[..5].iter().map(|&level| scale.rating(level)).collect();
            assert!(named.is_sorted_by(|a, b| a < b), "{named:?}");
        }
    }

    #[test]
    fn a_height_lies_between_its_rungs_in_proportion() {
        let [.., below, top] = NINE.rungs;
        let highest = (RUNGS.len() - 1) as f32;
        assert_eq!([0, NINE.rungs[3], top].map(|at| NINE.height(at)), [0.0, 3.0, highest]);
        assert!((NINE.height(below.midpoint(top)) - (highest - 0.5)).abs() < 0.01);
    }
}
