//! What the page is shown of an analysis.

use merels_engine::Level;
use merels_records::RecordError;
use merels_rules::{Outcome, Reason, Side};
use serde::Serialize;

use super::Analysis;
use crate::game::setup::level_name::LevelName;
use crate::notebook::tree_view::NotesView;
use crate::past::game::PastGame;
use crate::view::game::GameView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct StudyView {
    /// The game's own turns.
    turns: Vec<String>,
    /// How many of them the line on the board shares, if it is a variation.
    fork: Option<usize>,
    /// The index of the mistake whose reason that variation proves, if it does.
    proves: Option<usize>,
    outcome: Option<Outcome>,
    /// A record that gives only a result does not say that anyone resigned or agreed.
    is_reason_known: bool,
    white: Option<String>,
    black: Option<String>,
    /// Of the player's own game.
    id: Option<String>,
    level: Option<Level>,
    rating: Option<u16>,
    against: Option<LevelName>,
    player: Option<Side>,
    /// Its index among the games that were read with it, and their count.
    number: Option<(usize, usize)>,
    /// How many more of them could not be read, and what is wrong with the first hundred.
    faulty: usize,
    faults: Vec<RecordError>,
    /// The record names no variant, so it has the first in which it is legal.
    is_guess: bool,
    notes: NotesView,
}

impl StudyView {
    pub fn forget_lists(&mut self) {
        (self.turns, self.faults) = Default::default();
        self.notes.forget_lists();
    }
}

impl Analysis {
    pub fn board_view(&self, id: String) -> GameView {
        GameView::of_board(id, &self.board, &self.ahead)
    }

    pub fn view(&self) -> StudyView {
        let (own, board) = (self.own(), self.game().rules().board());
        let name = |name: &Option<String>| {
            name.clone().filter(|_| own.is_none_or(|game| game.level.is_none()))
        };
        let outcome = self.notes.game.record.outcome();
        let is_assumed =
            |end: Outcome| matches!(end.reason, Reason::Resignation | Reason::Agreement);
        StudyView {
            turns: self.game().turns().iter().map(|&turn| board.turn_text(turn)).collect(),
            fork: self.fork(),
            proves: self.proof_shown(),
            outcome,
            is_reason_known: self.notes.is_on_own_game() || !outcome.is_some_and(is_assumed),
            white: name(&self.notes.game.record.white),
            black: name(&self.notes.game.record.black),
            id: own.map(|game| game.id.clone()),
            level: own.and_then(|game| game.level),
            rating: own.and_then(|game| game.rating),
            against: own.and_then(PastGame::level_name),
            player: own.and_then(|game| game.player),
            number: self.source.as_ref().map(|source| (source.index, source.games.count())),
            faulty: self.source.as_ref().map_or(0, |source| source.games.faulty),
            faults: self.source.iter().flat_map(|source| source.games.faults.clone()).collect(),
            is_guess: self.is_guess && !self.game().turns().is_empty(),
            notes: NotesView::new(&self.notes, &self.line(), self.board.game.turns().len()),
        }
    }
}
