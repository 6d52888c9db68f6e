//! What makes two records the same game. An id does not, since a game can fork.

use std::collections::BTreeSet;

use crate::game::GameInPlay;
use crate::game::family::{FORK_MARK, family};
use crate::past::game::PastGame;

/// A game's start, turns and ending. Lines sort so that those which continue one follow it directly.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    start: String,
    /// A space ends each turn, so that `a1` is no prefix of `a1xd6`.
    turns: String,
    ending: Option<String>,
}

impl Line {
    pub fn of(game: &PastGame) -> Self {
        let start =
            (family(&game.id), game.rules, game.level, game.player, game.friend, &game.start);
        Self {
            start: format!("{start:?}"),
            turns: game.turns.split_whitespace().flat_map(|turn| [turn, " "]).collect(),
            ending: game
                .outcome
                .map(|outcome| serde_json::json!([outcome.winner, outcome.reason]).to_string()),
        }
    }

    /// The whole turns of a game in play.
    pub fn of_game_in_play(game: &GameInPlay) -> Self {
        Self::of(&PastGame::timeless(game))
    }

    /// The start of a turn, such as `g1x`, which a line must go on with to cover this one.
    #[must_use]
    pub fn followed_by(mut self, half_turn: &str) -> Self {
        self.turns.push_str(half_turn);
        self
    }

    /// Whether keeping this line keeps all of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        match other.ending {
            Some(_) => self == other,
            None => self.start == other.start && self.turns.starts_with(&other.turns),
        }
    }

    pub fn is_covered_by_any(&self, lines: &BTreeSet<Self>) -> bool {
        lines.range(self..).next().is_some_and(|next| next.covers(self))
    }

    /// The id of this line as a fork of `parent`. Every device works out the same one.
    pub fn fork_id(&self, parent: &str) -> String {
        let played = format!("{}{}", self.turns, self.ending.as_deref().unwrap_or_default());
        format!("{parent}{FORK_MARK}{:08x}", crc32fast::hash(played.as_bytes()))
    }
}
