//! Where the past games of one variant put the player on the ladder of levels.

use std::collections::BTreeSet;

use merels_engine::Notch;
use merels_rules::Variant;
use merels_study::PlayerRating;
use merels_tables::Value;
use serde::Serialize;

use crate::game::GameInPlay;
use crate::game::counting::Counting;
use crate::game::setup::level_name::LevelName;
use crate::game::setup::seat::Seat;
use crate::past::game::PastGame;

/// The levels that have lost a whole game, by the numbers that `GameView::level_number` gives.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Beaten {
    alone: Vec<u8>,
    /// Only with an undo, a hint or the coach.
    with_help: Vec<u8>,
}

fn on_the_ladder(variant: Variant, games: &[PastGame]) -> impl Iterator<Item = &PastGame> {
    let is_of_variant = move |game: &&PastGame| game.rules.variant == variant;
    games.iter().filter(is_of_variant).filter(|game| game.level.is_some() && game.is_whole())
}

impl Beaten {
    /// A win stays a win after a reset of the statistics.
    pub fn new(variant: Variant, games: &[PastGame]) -> Self {
        let wins = on_the_ladder(variant, games).filter(|game| game.result() == Some(Value::Win));
        let is_helped = |game: &PastGame| game.used_undo || game.used_help || game.had_coach;
        let wins: BTreeSet<_> =
            wins.filter_map(|game| Some((game.level?, game.rating, is_helped(game)))).collect();
        let [alone, helped] = [false, true].map(|with_help| {
            let wins = wins.iter().filter(|win| win.2 == with_help);
            let names = wins.map(|&(level, rating, _)| LevelName::of(variant, level, rating));
            names.map(|name| name.place(variant)).collect::<BTreeSet<_>>()
        });
        Self {
            with_help: helped.difference(&alone).copied().collect(),
            alone: alone.into_iter().collect(),
        }
    }
}

/// The level that Match me picks. It goes by games with help too, or it would never learn about
/// a player who always takes some.
pub(crate) fn matched_level(variant: Variant, games: &[PastGame], shown: &GameInPlay) -> Notch {
    let (mut form, mut last_opponent) = (PlayerRating::new(variant), None);
    for game in on_the_ladder(variant, games) {
        last_opponent = game.opponents_rating();
        let counts = matches!(game.counting(), Counting::Rated | Counting::Helped);
        if let (Some(opponent), Some(result), true) = (last_opponent, game.result(), counts) {
            form = form.after(opponent, result);
        }
    }
    let is_latest =
        shown.setup.rules.variant == variant && shown.is_whole() && shown.has_been_played();
    let on_the_board = Seat::opposite(shown.setup).strength().filter(|_| is_latest);
    form.matched_level(on_the_board.map(|strength| strength.rating(variant)).or(last_opponent))
}
