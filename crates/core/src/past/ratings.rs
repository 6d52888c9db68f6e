//! The player's rating in each variant, always derived from the past games.

use merels_engine::Notch;
use merels_rules::Variant;
use merels_study::PlayerRating;
use serde::Serialize;

use crate::game::GameInPlay;
use crate::game::counting::Counting;
use crate::game::family::family;
use crate::game::result_for;
use crate::game::setup::level_name::strength_of;
use crate::past::game::PastGame;
use crate::past::line::Line;
use crate::past::statistics::spaced_out;

/// The rating after a game.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RatingPoint {
    games: u32,
    rating: i32,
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
    provisional: bool,
    /// The level that Match me picks.
    pub(crate) matched: Notch,
    /// After the first game, the last, and those between: all of them, or some evenly spaced.
    curve: Vec<RatingPoint>,
    /// What the shown game did to the rating, if it is over and was rated in this variant.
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
    pub(crate) fn new(variant: Variant, games: &[PastGame], shown: Option<&GameInPlay>) -> Self {
        let mut rating = PlayerRating::new(variant);
        let (mut curve, mut change) = (Vec::new(), None);
        let games = games.iter().filter(|game| game.rules.variant == variant);
        let line = shown.map(Line::of_game_in_play);
        let shown = shown.and_then(|shown| first_ending(games.clone(), &shown.id));
        for game in games.filter(|game| game.counting() == Counting::Rated) {
            let (Some(level), Some(side), Some(outcome)) = (game.level, game.player, game.outcome)
            else {
                continue;
            };
            let before = rating.points();
            let opponent = strength_of(level, game.rating).rating(variant);
            rating = rating.after(opponent, result_for(side, outcome));
            let (games, ended_at) = (rating.games(), game.ended_at);
            curve.push(RatingPoint { games, rating: rating.points(), ended_at });
            if shown.is_some_and(|shown| shown.id == game.id) {
                change = Some(rating.points() - before);
            }
        }
        Self {
            variant,
            rating: rating.points(),
            games: rating.games(),
            provisional: rating.is_provisional(),
            matched: rating.matched_level(),
            curve: spaced_out(curve),
            change,
            counting: shown.map(PastGame::counting),
            is_played_on: shown.is_some_and(|first| Some(Line::of(first)) != line),
        }
    }
}
