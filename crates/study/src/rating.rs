//! A player's rating in one variant: Glicko-2, on the scale of the computer's levels.

use merels_engine::internals::{Notch, nearest_notch};
use merels_engine::{Level, Strength};
use merels_rules::Variant;
use merels_tables::Value;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// So many games settle a rating to within a level or so.
const PROVISIONAL_GAMES: u32 = 10;
/// Wider than Glicko's usual 350, since a newcomer may stand anywhere on a long dial.
const FIRST_DEVIATION: f64 = 600.0;
/// How well the matches know a level's rating.
const LEVEL_DEVIATION: f64 = 30.0;
/// No level is far below this, so results could not tell lower ratings apart.
const LOWEST: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub struct PlayerRating {
    variant: Variant,
    glicko: Glicko2Rating,
    games: u32,
    latest: Option<Value>,
}

impl PlayerRating {
    /// Before any game: a little above the middle between Easy and Medium.
    pub fn new(variant: Variant) -> Self {
        let [easy, medium] =
            [Level::Easy, Level::Medium].map(|at| Strength::from(at).rating(variant));
        let rating = f64::from(2 * easy + 3 * medium) / 5.0;
        let glicko = Glicko2Rating { rating, deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
        Self { variant, glicko, games: 0, latest: None }
    }

    /// Each game is a rating period of its own, so that the clock plays no part.
    #[must_use]
    pub fn after(self, opponent: u16, result: Value) -> Self {
        let level = Glicko2Rating {
            rating: opponent.into(),
            deviation: LEVEL_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match result {
            Value::Win => Outcomes::WIN,
            Value::Draw => Outcomes::DRAW,
            Value::Loss => Outcomes::LOSS,
        };
        let (mut glicko, _) = glicko2(&self.glicko, &level, &outcome, &Glicko2Config::new());
        glicko.rating = glicko.rating.max(LOWEST);
        // A run of wins says that the player is stronger, but not by how much. So while the rating
        // is provisional, its steps shrink only when a run ends.
        let is_run = result != Value::Draw && self.latest.is_none_or(|latest| latest == result);
        if is_run && self.is_provisional() {
            glicko.deviation = self.glicko.deviation;
        }
        Self { glicko, games: self.games.saturating_add(1), latest: Some(result), ..self }
    }

    pub fn points(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn games(self) -> u32 {
        self.games
    }

    pub fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    /// The level that Match me picks.
    pub fn matched_level(self) -> Notch {
        nearest_notch(self.variant, self.points())
    }
}
