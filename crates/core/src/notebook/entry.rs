//! One game or analysis, as it is saved.

use merels_records::{Annotated, Record, read_annotated};
use merels_rules::Game;
use serde::{Deserialize, Serialize};

use crate::game::family::{FORK_MARK, family};
use crate::storage::document::is_default;
use crate::storage::edits::Edits;
use crate::storage::salvage;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    pub id: String,
    /// When it was last edited, in milliseconds since 1970. No merge goes by this.
    pub saved_at: u64,
    /// In the export form, with its notes.
    pub record: String,
    /// The record's CRC-32, which finds damage without replaying it.
    pub check: u32,
    /// The turns to the position that the board last showed. Otherwise it opens at the end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<String>,
    /// It has lines but no game, so there is nothing to review.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_analysis: bool,
    /// The id of the player's own game that these are notes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_game: Option<String>,
    /// The own game that they were notes on, until an edit made another line the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_game: Option<OwnGame>,
    /// Empty until its first edit. See `history`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edits: Edits,
    /// The histories of entries elsewhere that had its very text, and so were not added.
    #[serde(default, skip_serializing_if = "is_default")]
    pub twins: Edits,
    /// A restore brought it, beside a version that was edited in another way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_restored: bool,
    /// In a draft of the second format, the check of the entry that it was made from.
    #[serde(default, skip_serializing)]
    pub base: Option<u32>,
}

/// One of the player's games, as it stood when notes were made on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnGame {
    pub id: String,
    /// The CRC-32 of its turns.
    check: u32,
}

impl OwnGame {
    pub fn new(id: String, game: &Game) -> Self {
        Self { id, check: checksum(&game.rules().board().turns_text(game.turns())) }
    }

    pub fn is(&self, game: &Game) -> bool {
        self.check == Self::new(String::new(), game).check
    }
}

impl Entry {
    pub fn new(id: String, saved_at: u64, game: &Annotated) -> Self {
        let record = game.to_string();
        let is_analysis = is_analysis(&game.record);
        Self { id, saved_at, check: checksum(&record), record, is_analysis, ..Self::default() }
    }

    pub fn is_intact(&self) -> bool {
        self.check == checksum(&self.record)
    }

    pub fn open(&self) -> Option<Annotated> {
        let mut game = read_annotated(&self.record).ok()?;
        if self.is_analysis {
            game.leave_open();
        }
        Some(game)
    }

    /// An entry from a damaged file, if it is whole or still a legal game.
    fn mended(self) -> Option<Self> {
        if self.is_intact() {
            return Some(self);
        }
        let Self { record, check, .. } = Self::new(String::new(), 0, &self.open()?);
        // Its text is no longer that of any edit, so it must take no sound copy's place.
        Some(Self { record, check, edits: Edits::default(), twins: Edits::default(), ..self })
    }

    /// Every entry in damaged JSON that can be mended.
    pub fn salvage(text: &str) -> impl Iterator<Item = Self> {
        salvage::objects(text).filter_map(Self::mended)
    }

    /// All that an edit can change.
    pub fn text(&self) -> (&str, bool, Option<&str>) {
        (&self.record, self.is_analysis, self.own_game.as_deref())
    }

    /// What it is called among the entries that have forked from it.
    pub fn family(&self) -> &str {
        family(&self.id)
    }

    /// Entries that share one of these are versions of each other.
    pub fn kin(&self) -> impl Iterator<Item = &str> {
        [self.family()].into_iter().chain(self.own_game.as_deref())
    }

    fn origin(&self, check: u32) -> Edits {
        Edits::origin(format!("{}:{check:08x}", self.family()))
    }

    /// Its edits, from the text that it was first kept with.
    pub fn history(&self) -> Edits {
        if self.edits.is_empty() { self.origin(self.check) } else { self.edits.clone() }
    }

    /// Every version that it has made needless.
    pub fn seen(&self) -> Edits {
        let mut seen = self.history();
        seen.join(&self.twins);
        seen
    }

    /// Whether `other` is this very version, or one that it was made from.
    pub fn has_seen(&self, other: &Self) -> bool {
        self.seen().includes(&other.history())
    }

    /// A draft of the second format knows one step of its history.
    #[must_use]
    pub fn with_base_in_history(mut self) -> Self {
        if let Some(base) = self.base.take().filter(|&base| base != self.check) {
            self.edits = self.history();
            self.edits.join(&self.origin(base));
        }
        self
    }

    /// This version, as it takes the place of the `older` one.
    #[must_use]
    pub fn in_place_of(mut self, older: &Self) -> Self {
        self.twins.join(&older.twins);
        Self { id: older.id.clone(), is_restored: older.is_restored, ..self }
    }

    /// The same entry, under an id that is not yet taken.
    #[must_use]
    pub fn with_free_id(mut self, is_taken: impl Fn(&str) -> bool) -> Self {
        while is_taken(&self.id) {
            self.id = format!("{}{FORK_MARK}{:08x}", self.id, self.check);
        }
        self
    }
}

/// Whether it has no game. One that was resigned before its first move is a game all the same.
pub(crate) fn is_analysis(record: &Record) -> bool {
    record.game.turns().is_empty() && record.outcome() == record.game.outcome()
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}
