//! A player's rating in one variant: Glicko-2, on the scale of the computer's levels.

use merels_engine::{Level, Notch, Strength, nearest_notch, notches};
use merels_rules::Variant;
use merels_tables::Value;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// With a wider deviation, one game can move the rating by more than half a level.
const SURE_DEVIATION: f64 = 110.0;
/// Match me moves no more levels than this from one game to the next.
const LONGEST_STEP: u8 = 3;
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
    /// The latest game's opponent and result.
    latest: Option<(u16, Value)>,
}

impl PlayerRating {
    /// So many games settle a rating to within a level or so. Until then it is only a guess.
    pub const SETTLING_GAMES: u32 = 10;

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
        // settles, its steps shrink only when a run ends.
        let is_run =
            result != Value::Draw && self.latest.is_none_or(|(_, latest)| latest == result);
        if is_run && self.games < Self::SETTLING_GAMES {
            glicko.deviation = self.glicko.deviation;
        }
        Self {
            glicko,
            games: self.games.saturating_add(1),
            latest: Some((opponent, result)),
            ..self
        }
    }

    pub fn points(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn games(self) -> u32 {
        self.games
    }

    pub fn is_provisional(self) -> bool {
        self.games < Self::SETTLING_GAMES || self.glicko.deviation > SURE_DEVIATION
    }

    /// The level that Match me picks: the nearest to the rating that is within reach of the latest
    /// game, and of a `later_opponent` whose game did not count. A loss never leads up, nor a win down.
    pub fn matched_level(self, later_opponent: Option<u16>) -> Notch {
        let number = |rating: i32| nearest_notch(self.variant, rating).number;
        let (opponent, result) = self.latest.unwrap_or((Strength::MIN_RATING, Value::Draw));
        let from = number(opponent.into());
        let lowest = if result == Value::Win { from } else { from.saturating_sub(LONGEST_STEP) };
        let highest = if result == Value::Loss { from } else { from + LONGEST_STEP };
        let mut picked = number(self.points()).clamp(lowest, highest);
        if let Some(from) = later_opponent.map(|rating| number(rating.into())) {
            picked = picked.clamp(from.saturating_sub(LONGEST_STEP), from + LONGEST_STEP);
        }
        notches(self.variant)[usize::from(picked) - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game is against the level that Match me picks.
    fn matched(results: impl IntoIterator<Item = Value>) -> PlayerRating {
        let play =
            |rating: PlayerRating, result| rating.after(rating.matched_level(None).rating, result);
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
    fn a_rating_is_provisional_while_it_is_unsure_and_its_steps_shrink() {
        assert!(even_games(9).is_provisional() && !even_games(15).is_provisional());
        assert!(matched([Value::Win; 15]).is_provisional());
        let step = |games| (even_games(games + 1).points() - even_games(games).points()).abs();
        assert!(step(2) > 2 * step(10) && step(10) > 2 * step(100) && step(1_000) > 5);
    }

    #[test]
    fn a_run_reaches_either_end_of_the_dial_within_the_settling_games() {
        assert_eq!(matched([Value::Win; 9]).matched_level(None).name, Some(Level::Master));
        assert_eq!(matched([Value::Loss; 3]).matched_level(None).number, 1);
        assert_eq!(matched([Value::Loss; 500]).points(), LOWEST as i32);
    }

    #[test]
    fn match_me_moves_three_levels_at_most_and_never_against_the_result() {
        for variant in Variant::ALL {
            let levels = notches(variant);
            let newcomer = PlayerRating::new(variant);
            for before in
                [newcomer, newcomer.after(3000, Value::Win), newcomer.after(250, Value::Loss)]
            {
                for level in &levels {
                    let step = |to: Notch| i32::from(to.number) - i32::from(level.number);
                    let after =
                        |result| step(before.after(level.rating, result).matched_level(None));
                    assert!((0..=3).contains(&after(Value::Win)));
                    assert!((-3..=3).contains(&after(Value::Draw)));
                    assert!((-3..=0).contains(&after(Value::Loss)));
                    assert!(step(before.matched_level(Some(level.rating))).abs() <= 3);
                }
            }
        }
    }

    /// What a player who is truly rated `truth` scores in the last of so many `games`, by Elo's
    /// formula, over every way in which the games before it can be won and lost.
    fn expected_score(rating: PlayerRating, opponent: u16, truth: u16, games: u32) -> f64 {
        let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - f64::from(truth)) / 400.0));
        if games == 1 {
            return chance;
        }
        let after = |result| {
            let rating = rating.after(opponent, result);
            expected_score(rating, rating.matched_level(None).rating, truth, games - 1)
        };
        chance * after(Value::Win) + (1.0 - chance) * after(Value::Loss)
    }

    /// Near either end of the dial, Match me can err only one way, so it is less even there.
    #[test]
    fn from_level_one_the_twelfth_game_is_even_for_a_player_between_easy_and_hard() {
        for variant in Variant::ALL {
            let from_easy = notches(variant).into_iter().skip(1);
            for level in from_easy.take_while(|level| level.name != Some(Level::Hard)) {
                let newcomer = PlayerRating::new(variant);
                let score = expected_score(newcomer, Strength::MIN_RATING, level.rating, 12);
                assert!((0.4..=0.6).contains(&score), "{variant:?}, {level:?}: {score}");
            }
        }
    }
}
