//! One game or analysis, as it is saved.

use merels_records::{Annotated, read_annotated};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::document::{self, Untouchable, is_default};
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;
use crate::storage::salvage;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    pub id: String,
    /// Milliseconds since 1970.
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
}

impl Entry {
    pub fn new(id: String, saved_at: u64, game: &Annotated) -> Self {
        let record = game.to_string();
        let (check, is_analysis) = (checksum(&record), game.record.game.turns().is_empty());
        Self { id, saved_at, record, check, place: None, is_analysis, own_game: None }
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

    /// An entry from a damaged or foreign file, if it is still a legal game.
    pub fn mended(self) -> Option<Self> {
        let Self { record, check, .. } = Self::new(String::new(), 0, &self.open()?);
        Some(Self { record, check, ..self })
    }

    /// Every entry in damaged JSON that can be mended.
    pub fn salvage(text: &str) -> impl Iterator<Item = Self> {
        salvage::objects(text).filter_map(Self::mended)
    }

    /// The same entry under an id of its own, which every device works out alike.
    #[must_use]
    pub fn forked(self) -> Self {
        Self { id: format!("{}~{:08x}", self.id, self.check), own_game: None, ..self }
    }
}

fn checksum(record: &str) -> u32 {
    crc32fast::hash(record.as_bytes())
}

#[derive(Serialize, Deserialize)]
struct Entries<List> {
    entries: List,
}

pub(crate) struct LoadedEntries<T> {
    pub entries: Vec<T>,
    pub notice: Option<Notice>,
    pub needs_saving: bool,
}

/// A document's sound edition, and what its damaged ones have besides.
pub(crate) fn load<T: DeserializeOwned + AsRef<Entry> + From<Entry>>(
    storage: &dyn Storage,
    name: &str,
) -> Result<LoadedEntries<T>, Untouchable> {
    let is_intact =
        |file: &Entries<Vec<T>>| file.entries.iter().all(|entry| entry.as_ref().is_intact());
    let loaded = document::load(storage, name, is_intact)?;
    let path = loaded.damaged.first().map(|edition| edition.path.clone());
    let notice = path.map(|path| match loaded.sound {
        Some(_) => Notice::Restored { path },
        None => Notice::NotesSetAside { path },
    });
    let mut entries = loaded.sound.map_or_else(Vec::new, |file| file.entries);
    for entry in loaded.damaged.iter().flat_map(|edition| Entry::salvage(&edition.text)) {
        if entries.iter().all(|known| known.as_ref().id != entry.id) {
            entries.push(entry.into());
        }
    }
    Ok(LoadedEntries { entries, notice, needs_saving: loaded.needs_saving })
}

pub(crate) fn save(
    storage: &dyn Storage,
    name: &str,
    entries: &[impl Serialize],
) -> std::io::Result<()> {
    document::save(storage, name, &Entries { entries })
}

impl AsRef<Self> for Entry {
    fn as_ref(&self) -> &Self {
        self
    }
}
