//! What is remembered of a deleted game, so that no older copy of it brings it back.

use std::collections::HashMap;

use merels_rules::Outcome;
use serde::{Deserialize, Serialize};

use crate::game::family::family;
use crate::game::taken_back::TakenBack;
use crate::past::game::PastGame;
use crate::storage::document::is_default;

/// It has no names and no date. Its keys are not a past game's, so salvage tells the two apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeletedGame {
    family: String,
    moves: String,
    ending: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    taken_back: TakenBack,
}

impl DeletedGame {
    pub fn of(game: &PastGame) -> Self {
        Self {
            family: family(&game.id).into(),
            moves: game.turns.clone(),
            ending: game.outcome,
            taken_back: game.taken_back.clone(),
        }
    }

    /// Whether `other` is this game, or was at some time before it ended.
    fn covers(&self, other: &Self) -> bool {
        let mut moves = self.moves.split_whitespace();
        let is_start = other.moves.split_whitespace().all(|turn| moves.next() == Some(turn));
        is_start
            && (other.ending.is_none() || moves.next().is_none() && self.ending == other.ending)
    }
}

/// Deleted games, each once. A game that is here all the same is not affected by its deletion.
#[derive(Default)]
pub(crate) struct Deletions(HashMap<String, Vec<DeletedGame>>);

impl Deletions {
    pub fn new(games: impl IntoIterator<Item = DeletedGame>) -> Self {
        let mut deletions = Self::default();
        games.into_iter().for_each(|game| _ = deletions.add(game));
        deletions
    }

    /// Says whether it was news.
    pub fn add(&mut self, game: DeletedGame) -> bool {
        let relatives = self.0.entry(game.family.clone()).or_default();
        let is_new = !relatives.contains(&game);
        relatives.extend(is_new.then_some(game));
        is_new
    }

    /// What had been undone in each, by its family.
    pub fn taken_back(&self) -> impl Iterator<Item = (&str, &TakenBack)> {
        self.0.values().flatten().map(|game| (game.family.as_str(), &game.taken_back))
    }

    pub fn has_relative_of(&self, game: &PastGame) -> bool {
        self.0.contains_key(family(&game.id))
    }

    pub fn covers(&self, game: &PastGame) -> bool {
        let relatives = self.0.get(family(&game.id)).into_iter().flatten();
        relatives.into_iter().any(|deleted| deleted.covers(&DeletedGame::of(game)))
    }
}
