//! The games of a file that the player has deleted here, or has taken back. A restore leaves
//! those out, since the file is only an older copy of what the player then changed.

use std::collections::{BTreeSet, HashMap};

use crate::game::GameInPlay;
use crate::game::family::family;
use crate::game::taken_back::TakenBack;
use crate::past::deleted::Deletions;
use crate::past::game::PastGame;
use crate::past::line::Line;
use crate::saved::backup::Backup;
use crate::saved::merge::travels;
use crate::saved::state::State;

impl Backup {
    /// How many games and entries it has.
    pub fn len(&self) -> usize {
        let in_play = self.shown_game.iter().chain(&self.other_games).count();
        in_play + self.shelves.past_games.len() + self.shelves.notebook.len()
    }

    /// Moves the games that are `wanted` to a backup of their own.
    fn take_games(&mut self, wanted: impl Fn(&PastGame) -> bool) -> Self {
        let is_wanted = |game: &GameInPlay, was_shown| {
            travels(game, was_shown) && wanted(&PastGame::timeless(game))
        };
        let mut taken = Self {
            shown_game: self.shown_game.take_if(|game| is_wanted(game, true)),
            other_games: self.other_games.extract_if(.., |game| is_wanted(game, false)).collect(),
            ..Self::default()
        };
        taken.shelves.past_games =
            self.shelves.past_games.extract_if(.., |game| wanted(game)).collect();
        taken
    }

    /// Drops the unfinished games whose last turn was undone here, and takes out those that were
    /// deleted here. Neither goes for a game that is here all the same.
    pub fn hold_back(&mut self, deletions: &Deletions, filed: &[PastGame], state: &State) -> Self {
        let past = || filed.iter().chain(&state.unfiled);
        let of_past = past().map(|game| (family(&game.id), &game.taken_back));
        let in_play = state.games().map(|game| (family(&game.id), &game.taken_back));
        let mut undone: HashMap<&str, TakenBack> = HashMap::new();
        for (family, lines) in of_past.chain(in_play).chain(deletions.taken_back()) {
            if !lines.is_empty() {
                undone.entry(family).or_default().join(lines);
            }
        }
        let is_affected = |game: &&PastGame| {
            deletions.has_relative_of(game) || undone.contains_key(family(&game.id))
        };
        let mut here: BTreeSet<Line> = past().filter(is_affected).map(Line::of).collect();
        here.extend(state.open_games().map(Line::of_game_in_play));
        let is_gone = |game: &PastGame| !Line::of(game).is_covered_by_any(&here);
        let was_undone = |game: &PastGame| {
            let lines = undone.get(family(&game.id));
            game.outcome.is_none() && lines.is_some_and(|lines| lines.has(&game.turns))
        };
        let deleted = self.take_games(|game| deletions.covers(game) && is_gone(game));
        self.take_games(|game| was_undone(game) && is_gone(game));
        deleted
    }
}
