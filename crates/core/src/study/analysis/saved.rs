//! An analysis as a bookmark has it. Its notes are in the notebook, and its review is made anew.

use merels_records::read_annotated;
use merels_rules::Game;
use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::clock::Clock;
use crate::notebook::entry::Entry;
use crate::notebook::notes::Notes;
use crate::past::game::PastGame;
use crate::storage::document::is_default;
use crate::study::source::SavedSource;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedAnalysis {
    origin: Origin,
    /// The id of its entry in the notebook, and the check that the entry had.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entry: Option<(String, u32)>,
    pub place: Place,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Origin {
    Own(Box<PastGame>),
    /// A game of the saved text, if that still has this checksum.
    Source {
        check: u32,
        index: usize,
    },
    Notebook,
    Record(String),
}

/// The line on the board, and how much of it is shown.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// It has so many of the game's turns, and then these `further` ones.
    shared: usize,
    further: String,
    shown: usize,
    /// A move that awaits its removal.
    #[serde(default, skip_serializing_if = "is_default")]
    mill: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    proving: Option<usize>,
}

impl SavedAnalysis {
    pub fn is_from_source(&self) -> bool {
        matches!(self.origin, Origin::Source { .. })
    }
}

impl Place {
    fn line_in(&self, game: &Game) -> Option<Game> {
        let (mut line, board) = (game.up_to(self.shared), game.rules().board());
        for text in self.further.split_whitespace() {
            line.play_past_draws(board.parse_turn(text).ok()?).ok()?;
        }
        Some(line)
    }
}

impl Analysis {
    /// The text that it was read from, and its index there. A lone position needs none.
    fn text_and_index(&self) -> Option<(SavedSource, usize)> {
        let source = self.source.as_ref()?;
        let is_lone = source.games.count() + source.games.faulty == 1;
        (!is_lone || !self.game().turns().is_empty()).then(|| source.saved(&self.notes.game))
    }

    pub fn saved_source(&self) -> Option<SavedSource> {
        self.text_and_index().map(|(source, _)| source)
    }

    pub fn saved(&self) -> SavedAnalysis {
        let entry = self.notes.entry.as_ref().map(|entry| (entry.id.clone(), entry.check));
        let origin = match (self.own(), self.text_and_index()) {
            (Some(own), _) => Origin::Own(Box::new(own.clone())),
            (_, Some((source, index))) => Origin::Source { check: source.check(), index },
            _ if entry.is_some() => Origin::Notebook,
            _ => Origin::Record(self.notes.game.to_string()),
        };
        let (line, board) = (self.line(), self.game().rules().board());
        let shared = self.fork().unwrap_or(line.turns().len());
        let place = Place {
            shared,
            further: board.turns_text(&line.turns()[shared..]),
            shown: self.board.game.turns().len(),
            mill: self.board.open_mill.map(|turn| board.turn_text(turn)),
            proving: self.proving,
        };
        SavedAnalysis { origin, entry, place }
    }

    /// `None` if its entry or its text is gone, and nothing else has the game.
    pub fn of_saved(
        saved: SavedAnalysis,
        entry: Option<Entry>,
        text: &SavedSource,
        clock: &dyn Clock,
    ) -> Option<Self> {
        // An entry that was changed elsewhere opens where it was left there.
        let keeps_place =
            entry.as_ref().zip(saved.entry).is_none_or(|(now, (_, check))| now.check == check);
        let mut analysis = match saved.origin {
            Origin::Own(game) => Self::of_own(*game, entry, clock).ok(),
            Origin::Source { check, index } if check == text.check() => {
                Self::of_source(text.open(index)?, entry).ok()
            }
            Origin::Source { .. } | Origin::Notebook => Self::of_entry(entry?),
            Origin::Record(text) => Some(Self::of_notes(Notes::new(read_annotated(&text).ok()?))),
        }?;
        if keeps_place {
            analysis.go_to_place(&saved.place);
        }
        Some(analysis)
    }

    /// The board stays where it is if the game has changed, so that the line no longer fits it.
    pub fn go_to_place(&mut self, place: &Place) {
        let Some(line) = place.line_in(self.game()) else { return };
        self.show(&line, place.shown);
        self.board.open_mill_at(place.mill.as_deref());
        self.proving = place.proving;
    }
}
