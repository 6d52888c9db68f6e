//! The player's rating in each variant, always derived from the past games.

use merels_engine::Notch;
use merels_rules::Variant;
use merels_study::PlayerRating;
use serde::Serialize;

use crate::game::GameInPlay;
use crate::game::counting::Counting;
use crate::game::family::family;
use crate::past::game::PastGame;
use crate::past::ladder::{Beaten, matched_level};
use crate::past::line::Line;
use crate::past::statistics::spaced_out;

/// The rating after a game.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RatingPoint {
    games: u32,
    rating: i32,
    /// It had yet to settle, so the player never saw it.
    is_guess: bool,
    /// Milliseconds since 1970.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    ended_at: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RatingView {
    variant: Variant,
    rating: i32,
    /// Rated games.
    games: u32,
    /// How many more it takes for the rating to mean something. It is not shown before then.
    games_to_go: u32,
    provisional: bool,
    beaten: Beaten,
    /// The level that Match me picks.
    matched: Notch,
    /// After the first game, the last, and those between: all of them, or some evenly spaced.
    curve: Vec<RatingPoint>,
    /// What the shown game did to the rating, if it was rated in this variant and the rating was sure.
    change: Option<i32>,
    /// How the shown game's first ending counts, while that is among the past games.
    counting: Option<Counting>,
    /// The shown game has been played on since that ending.
    is_played_on: bool,
}

/// An ending that was too short may have taken the game's id from the one that counts.
fn first_ending<'a>(games: impl Iterator<Item = &'a PastGame>, id: &str) -> Option<&'a PastGame> {
    games
        .filter(|game| family(&game.id) == family(id))
        .filter(|game| !matches!(game.counting(), Counting::Unfinished | Counting::LaterEnding))
        .max_by_key(|game| (!game.too_short, game.id == id))
}

impl RatingView {
    /// `games` come in their stored order, and `shown` is the game on the board.
    pub(crate) fn new(variant: Variant, games: &[PastGame], shown: &GameInPlay) -> Self {
        let mut rating = PlayerRating::new(variant);
        let (mut curve, mut change) = (Vec::new(), None);
        let of_variant = games.iter().filter(|game| game.rules.variant == variant);
        let ending = first_ending(of_variant.clone(), &shown.id);
        for game in of_variant.filter(|game| game.counting() == Counting::Rated) {
            let (Some(opponent), Some(result)) = (game.opponents_rating(), game.result()) else {
                continue;
            };
            let before = rating;
            rating = rating.after(opponent, result);
            let (games, ended_at) = (rating.games(), game.ended_at);
            let is_guess = games < PlayerRating::SETTLING_GAMES;
            curve.push(RatingPoint { games, rating: rating.points(), is_guess, ended_at });
            if ending.is_some_and(|ending| ending.id == game.id) && !before.is_provisional() {
                change = Some(rating.points() - before.points());
            }
        }
        Self {
            variant,
            rating: rating.points(),
            games: rating.games(),
            games_to_go: PlayerRating::SETTLING_GAMES.saturating_sub(rating.games()),
            provisional: rating.is_provisional(),
            beaten: Beaten::new(variant, games),
            matched: matched_level(variant, games, shown),
            curve: spaced_out(curve),
            change,
            counting: ending.map(PastGame::counting),
            is_played_on: ending
                .is_some_and(|first| Line::of(first) != Line::of_game_in_play(shown)),
        }
    }
}
