//! Filtering past games by the computer's level.

use std::collections::BTreeSet;

use merels_rules::Variant;

use crate::game::setup::level_name::LevelName;
use crate::past::game::PastGame;

/// A level that has a name also goes by its number.
pub(crate) fn is_against(game: &PastGame, wanted: LevelName) -> bool {
    game.level_name().is_some_and(|level| {
        level == wanted || LevelName::Numbered(level.place(game.rules.variant)) == wanted
    })
}

/// The levels that `games` were played against, weakest first. A filter offers no others.
pub(crate) fn levels_in<'a>(
    games: impl Iterator<Item = &'a PastGame>,
    variant: Option<Variant>,
) -> Vec<LevelName> {
    let strengths: BTreeSet<_> = games
        .filter(|game| variant.is_none_or(|wanted| wanted == game.rules.variant))
        .filter_map(|game| Some((game.rules.variant, game.level?, game.rating)))
        .collect();
    let names = strengths.into_iter().map(|(of, level, rating)| LevelName::of(of, level, rating));
    let mut levels = Vec::from_iter(names.collect::<BTreeSet<_>>());
    levels.sort_by_key(|level| level.place(variant.unwrap_or_default()));
    levels
}
