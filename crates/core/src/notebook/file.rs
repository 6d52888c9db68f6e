//! A document of entries: a volume of the notebook, or its drafts.

use serde::{Deserialize, Serialize};

use crate::notebook::entry::Entry;
use crate::storage::document::{self, Untouchable};
use crate::storage::edits::Edits;
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;
use crate::storage::salvage;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File<E> {
    entries: Vec<E>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deleted_notes: Vec<Edits>,
}

pub(crate) struct LoadedEntries {
    pub entries: Vec<Entry>,
    /// What each deleted entry had seen.
    pub deleted: Vec<Edits>,
    pub notice: Option<Notice>,
    pub needs_saving: bool,
}

/// The deletions in damaged JSON, if their list is whole.
pub(crate) fn salvage_deletions(text: &str) -> Vec<Edits> {
    salvage::value_of(text, "deletedNotes").unwrap_or_default()
}

/// A document's sound edition, and what its damaged ones have besides.
pub(crate) fn load(storage: &dyn Storage, name: &str) -> Result<LoadedEntries, Untouchable> {
    let is_intact = |file: &File<Entry>| file.entries.iter().all(Entry::is_intact);
    let loaded = document::load(storage, name, is_intact)?;
    let path = loaded.damaged.first().map(|edition| edition.path.clone());
    let notice = path.map(|path| match loaded.sound {
        Some(_) => Notice::Restored { path },
        None => Notice::NotesSetAside { path },
    });
    let (mut entries, mut deleted) =
        loaded.sound.map(|file| (file.entries, file.deleted_notes)).unwrap_or_default();
    for edition in &loaded.damaged {
        for entry in Entry::salvage(&edition.text) {
            if entries.iter().all(|known| known.id != entry.id) {
                entries.push(entry);
            }
        }
        if deleted.is_empty() {
            deleted = salvage_deletions(&edition.text);
        }
    }
    let entries = entries.into_iter().map(Entry::with_base_in_history).collect();
    Ok(LoadedEntries { entries, deleted, notice, needs_saving: loaded.needs_saving })
}

pub(crate) fn save<'a>(
    storage: &dyn Storage,
    name: &str,
    entries: impl IntoIterator<Item = &'a Entry>,
    deleted: &[Edits],
) -> std::io::Result<()> {
    let file = File { entries: entries.into_iter().collect(), deleted_notes: deleted.to_vec() };
    document::save(storage, name, &file)
}
