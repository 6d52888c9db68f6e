//! The games of a file that the player has deleted here, or has taken back. A restore leaves
//! those out, since the file is only an older copy of what the player then changed.

use std::collections::BTreeSet;

use crate::game::GameInPlay;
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

    /// Takes out the games that were deleted here, and are not here in any form.
    pub fn hold_back_deleted(
        &mut self,
        deletions: &Deletions,
        filed: &[PastGame],
        state: &State,
    ) -> Self {
        let past = filed.iter().chain(&state.unfiled);
        let mut here: BTreeSet<Line> =
            past.filter(|game| deletions.has_relative_of(game)).map(Line::of).collect();
        here.extend(state.open_games().map(Line::of_game_in_play));
        self.take_games(|game| deletions.covers(game) && !Line::of(game).is_covered_by_any(&here))
    }

    /// Drops the unfinished games that only have turns which were undone here. Redo has them.
    pub fn drop_undone(&mut self, state: &State) {
        let undone = state.open_games().filter(|game| !game.redo.is_empty());
        let lines: Vec<(Line, Line)> =
            undone.map(|game| (Line::of_game_in_play(game), Line::with_redo(game))).collect();
        if !lines.is_empty() {
            self.take_games(|game| {
                let line = Line::of(game);
                lines.iter().any(|(shown, whole)| whole.covers(&line) && !shown.covers(&line))
            });
        }
    }
}
