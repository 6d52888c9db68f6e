//! Results counted up: in all, between two people, and against a friend.

use std::collections::BTreeMap;

use merels_rules::{Outcome, Side};
use merels_tables::Value;
use serde::Serialize;

use crate::game::result_for;
use crate::game::setup::names::Name;
use crate::past::game::PastGame;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// The results of `first` against `second`, whichever colours they had.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Score {
    /// Empty for the player, against a friend by link.
    first: Name,
    second: Name,
    tally: Tally,
}

#[derive(Default)]
pub(crate) struct Scores(BTreeMap<(String, String), Score>);

impl Tally {
    pub fn add(&mut self, result: Value) {
        match result {
            Value::Win => self.wins += 1,
            Value::Draw => self.draws += 1,
            Value::Loss => self.losses += 1,
        }
    }
}

impl Scores {
    /// Two people at one device have a score only if their names tell them apart.
    pub fn add(&mut self, game: &PastGame, end: Outcome) {
        let [white, black] = Side::BOTH.map(|side| game.names.of(side).key());
        let side = match game.friend {
            Some(friend) => friend.opponent(),
            None if white.is_empty() || black.is_empty() || white == black => return,
            None if white < black => Side::White,
            None => Side::Black,
        };
        let first = game.friend.map_or_else(|| game.names.of(side).clone(), |_| Name::default());
        let second = game.names.of(side.opponent()).clone();
        let score = self.0.entry((first.key(), second.key())).or_default();
        score.tally.add(result_for(side, end));
        score.first = first;
        score.second = second;
    }

    /// Those with the most games first.
    pub fn into_list(self) -> Vec<Score> {
        let mut scores: Vec<Score> = self.0.into_values().collect();
        let games = |Score { tally, .. }: &Score| tally.wins + tally.draws + tally.losses;
        scores.sort_by_key(|score| std::cmp::Reverse(games(score)));
        scores
    }
}
