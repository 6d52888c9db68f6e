//! Scores inside the search are hundredths of a man for the player to move. A won game is
//! [`WIN`] less the turns to its end, so a quicker win and a slower loss score higher.

pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// A removal after which the tables say that the game is won, less the turns to that removal.
pub(crate) const TABLE_WIN: i32 = WIN - 500;
/// No estimate comes near this, and no line is long enough to bring a win below it.
const DECIDED: i32 = WIN - 1_000;

#[inline]
pub(crate) const fn is_decided(score: i32) -> bool {
    score.abs() >= DECIDED
}

/// The turns until the game's end, or until the removal that the tables call decisive.
pub(crate) const fn turns_to_decision(score: i32) -> Option<u32> {
    let top = if score.abs() > TABLE_WIN { WIN } else { TABLE_WIN };
    if is_decided(score) { Some((top - score.abs()).unsigned_abs()) } else { None }
}

/// What a search makes of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// In hundredths of a man.
    Estimate(i32),
    /// A forced win that ends after this many turns, both players' together.
    WinIn(u32),
    /// A forced loss, counted in the same way.
    LossIn(u32),
}

impl Score {
    pub(crate) const fn from_search(score: i32) -> Self {
        let turns = (WIN - score.abs()).unsigned_abs();
        match (score.abs() > TABLE_WIN, score > 0) {
            (false, _) => Self::Estimate(score),
            (true, true) => Self::WinIn(turns),
            (true, false) => Self::LossIn(turns),
        }
    }
}
