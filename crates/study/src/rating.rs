//! A player's rating in one variant: Glicko-2, on the scale of the computer's levels.

use merels_engine::{Level, Notch, Strength, nearest_notch};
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
        let starting_at = |rating| {
            let player = Glicko2Rating { rating, ..self.glicko };
            glicko2(&player, &level, &outcome, &Glicko2Config::new()).0
        };
        let mut glicko = starting_at(self.glicko.rating);
        // With a wide deviation, Glicko flings an upset far past the opponent. So nobody ends
        // beyond where the same result would leave the opponent's equal.
        let equal = starting_at(level.rating).rating;
        glicko.rating = if self.glicko.rating < level.rating {
            glicko.rating.min(equal)
        } else {
            glicko.rating.max(equal)
        };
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game is against the level that Match me picks.
    fn matched(results: impl IntoIterator<Item = Value>) -> PlayerRating {
        let play =
            |rating: PlayerRating, result| rating.after(rating.matched_level().rating, result);
        results.into_iter().fold(PlayerRating::new(Variant::Nine), play)
    }

    fn even_games(count: usize) -> PlayerRating {
        matched([Value::Win, Value::Loss].into_iter().cycle().take(count))
    }

    #[test]
    fn a_result_moves_the_rating_by_how_surprising_it_is() {
        let rating = even_games(20);
        let level = rating.points() as u16;
        let change = |opponent, result| rating.after(opponent, result).points() - rating.points();
        assert!(change(level + 300, Value::Win) > change(level, Value::Win));
        assert!(change(level, Value::Win) > change(level - 300, Value::Win));
        assert!(change(level - 300, Value::Win) > 0 && change(level + 300, Value::Loss) < 0);
        assert_eq!(change(level, Value::Draw), 0);
        assert!(change(level + 300, Value::Draw) > 0);
    }

    #[test]
    fn an_upset_takes_a_newcomer_no_further_past_the_opponent_than_an_even_game_would() {
        let newcomer = PlayerRating::new(Variant::Nine);
        let start = newcomer.points();
        let past =
            |opponent: i32, result| newcomer.after(opponent as u16, result).points() - opponent;
        for (gap, result) in [(500, Value::Win), (-500, Value::Loss), (500, Value::Draw)] {
            assert_eq!(past(start + gap, result), past(start, result));
        }
    }

    #[test]
    fn a_rating_is_provisional_until_its_tenth_game_and_its_steps_shrink() {
        assert!(even_games(9).is_provisional() && !even_games(10).is_provisional());
        let step = |games| (even_games(games + 1).points() - even_games(games).points()).abs();
        assert!(step(2) > 2 * step(10) && step(10) > 2 * step(100) && step(1_000) > 5);
    }

    #[test]
    fn a_run_reaches_either_end_of_the_dial_within_the_provisional_games() {
        assert_eq!(matched([Value::Win; 9]).matched_level().name, Some(Level::Master));
        assert_eq!(matched([Value::Loss; 3]).matched_level().number, 1);
        assert_eq!(matched([Value::Loss; 500]).points(), LOWEST as i32);
    }
}
