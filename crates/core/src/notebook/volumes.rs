//! The filed entries. They are read once, and each change saves only the volumes that it touches.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;
use std::sync::Arc;

use merels_records::searchable_text;

use crate::notebook::caption::Caption;
use crate::notebook::entry::Entry;
use crate::notebook::file;
use crate::refusal::{MOST_NOTEBOOK_BYTES, MOST_NOTEBOOK_ENTRIES, Refusal, file_refusal};
use crate::storage::document::{self, Untouchable};
use crate::storage::edits::Edits;
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;

/// The start of the name of each of its documents.
pub const NOTEBOOK_PREFIX: &str = "notebook-";
const ENTRIES_PER_VOLUME: usize = 250;
const BYTES_PER_VOLUME: usize = 256 << 10;

#[derive(Clone)]
pub(crate) struct Filed {
    pub entry: Arc<Entry>,
    searchable: OnceCell<Arc<str>>,
    captions: OnceCell<Vec<Caption>>,
}

impl From<Entry> for Filed {
    fn from(entry: Entry) -> Self {
        Self { entry: Arc::new(entry), searchable: OnceCell::new(), captions: OnceCell::new() }
    }
}

impl Filed {
    /// `word` is in lower case.
    pub fn mentions(&self, word: &str) -> bool {
        self.searchable.get_or_init(|| searchable_text(&self.entry.record).into()).contains(word)
    }

    pub fn captions(&self) -> &[Caption] {
        self.captions.get_or_init(|| Caption::all_of(&self.entry))
    }
}

#[derive(Clone, Default)]
struct Volume {
    entries: Vec<Filed>,
    /// What each deleted entry had seen, so that no older copy brings it back.
    deleted: Vec<Edits>,
}

impl Volume {
    fn len(&self) -> usize {
        self.entries.len() + self.deleted.len()
    }
}

pub(crate) struct Notebook {
    storage: Arc<dyn Storage>,
    volumes: BTreeMap<u64, Volume>,
    /// The volumes that the storage has otherwise than here.
    unsaved: BTreeSet<u64>,
    /// It counts the volumes that cannot be read too, so that none is saved over.
    highest_number: u64,
    /// The entries deleted since the app was opened, the latest last.
    pub undoable: Vec<Entry>,
    /// The damage that reading has found, and that the player has yet to be told of.
    pub damage: Vec<Notice>,
}

fn volume_name(number: u64) -> String {
    format!("{NOTEBOOK_PREFIX}{number:04}")
}

fn bytes_in<'a>(entries: impl IntoIterator<Item = &'a Filed>) -> usize {
    entries.into_iter().map(|filed| filed.entry.record.len()).sum()
}

impl Notebook {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            volumes: BTreeMap::new(),
            unsaved: BTreeSet::new(),
            highest_number: 0,
            undoable: Vec::new(),
            damage: Vec::new(),
        }
    }

    /// Reads the volumes that it has not yet, and says why any is still left out.
    pub fn load(&mut self) -> io::Result<Vec<Notice>> {
        let mut notices = Vec::new();
        for number in document::numbers(&*self.storage, NOTEBOOK_PREFIX)? {
            self.highest_number = self.highest_number.max(number);
            if self.volumes.contains_key(&number) {
                continue;
            }
            match file::load(&*self.storage, &volume_name(number)) {
                Ok(loaded) => {
                    let entries = loaded.entries.into_iter().map(Filed::from).collect();
                    self.volumes.insert(number, Volume { entries, deleted: loaded.deleted });
                    self.unsaved.extend(Some(number).filter(|_| loaded.needs_saving));
                    self.damage.extend(loaded.notice);
                }
                Err(Untouchable::Newer) => notices.push(Notice::NewerNotes),
                Err(Untouchable::Unreadable(error)) => notices.push(Notice::unreadable(&error)),
            }
        }
        Ok(notices)
    }

    /// Saving twice changes the backup too, so damage to either file loses and revives nothing.
    pub fn save(&mut self) -> io::Result<()> {
        while let Some(&number) = self.unsaved.first() {
            let name = volume_name(number);
            match self.volumes.get(&number).filter(|volume| volume.len() > 0) {
                None => self.storage.remove(&name)?,
                Some(Volume { entries, deleted }) => (0..2).try_for_each(|_| {
                    let entries = entries.iter().map(|filed| &*filed.entry);
                    file::save(&*self.storage, &name, entries, deleted)
                })?,
            }
            self.unsaved.remove(&number);
        }
        Ok(())
    }

    /// In the order in which they were added.
    pub fn filed(&self) -> impl Iterator<Item = &Filed> {
        self.volumes.values().flat_map(|volume| &volume.entries)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.filed().map(|filed| &*filed.entry)
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    pub fn deletions(&self) -> impl Iterator<Item = &Edits> {
        self.volumes.values().flat_map(|volume| &volume.deleted)
    }

    /// The newest volume, or a new one if that is full. It is taken to be changed.
    fn volume_with_room(&mut self) -> &mut Volume {
        let has_room = |volume: &Volume| {
            volume.len() < ENTRIES_PER_VOLUME && bytes_in(&volume.entries) < BYTES_PER_VOLUME
        };
        if !self.volumes.get(&self.highest_number).is_some_and(has_room) {
            self.highest_number += 1;
        }
        self.unsaved.insert(self.highest_number);
        self.volumes.entry(self.highest_number).or_default()
    }

    pub fn add(&mut self, entry: Entry) {
        self.volume_with_room().entries.push(entry.into());
    }

    /// Learns what was deleted on another device. That takes no entry away.
    pub fn add_deletions(&mut self, deleted: Vec<Edits>) {
        let mut known: HashSet<Edits> = self.deletions().cloned().collect();
        for deletion in deleted.into_iter().filter(|deletion| known.insert(deletion.clone())) {
            self.volume_with_room().deleted.push(deletion);
        }
    }

    /// Each of `entries` takes the place of the one with its id.
    pub fn replace(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let mut by_id: BTreeMap<String, Entry> =
            entries.into_iter().map(|entry| (entry.id.clone(), entry)).collect();
        for (&number, volume) in &mut self.volumes {
            for filed in &mut volume.entries {
                if let Some(entry) =
                    by_id.remove(&filed.entry.id).filter(|new| *new != *filed.entry)
                {
                    *filed = entry.into();
                    self.unsaved.insert(number);
                }
            }
        }
    }

    pub fn delete(&mut self, id: &str) -> Option<Entry> {
        self.volumes.iter_mut().find_map(|(&number, Volume { entries, deleted })| {
            let entry =
                entries.remove(entries.iter().position(|filed| filed.entry.id == id)?).entry;
            if !deleted.contains(&entry.seen()) {
                deleted.push(entry.seen());
            }
            self.unsaved.insert(number);
            Some(Entry::clone(&entry))
        })
    }

    /// Takes a draft in, unless it only looked at an entry that has been deleted since.
    pub fn file(&mut self, draft: Entry) {
        let history = draft.history();
        let was_deleted = self.deletions().any(|deleted| deleted.includes(&history));
        if !was_deleted || self.get(&draft.id).is_some() {
            self.put(draft);
        }
    }

    /// If its entry has been edited in another way meanwhile, both are kept.
    pub fn put(&mut self, entry: Entry) {
        let relatives = || self.entries().filter(|filed| filed.family() == entry.family());
        let older = relatives().find(|filed| entry.has_seen(filed));
        let is_known = relatives().any(|filed| filed.has_seen(&entry));
        if let Some(older) = older {
            let entry = entry.in_place_of(older);
            self.replace([entry]);
        } else if !is_known {
            let entry = entry.with_free_id(|id| self.get(id).is_some());
            self.add(entry);
        }
    }

    /// Keeps what `change` does only if it succeeds, is saved, and `then` succeeds too.
    pub fn change_and<T, U>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Refusal>,
        then: impl FnOnce(T) -> Result<U, Refusal>,
    ) -> Result<U, Refusal> {
        self.save().map_err(file_refusal)?;
        let before = self.volumes.clone();
        let changed = change(self).inspect_err(|_| {
            self.volumes.clone_from(&before);
            self.unsaved.clear();
        })?;
        let touched = self.unsaved.clone();
        self.save().map_err(file_refusal).and_then(|()| then(changed)).inspect_err(|_| {
            self.volumes = before;
            // A new volume stays known as empty, so that one which cannot be removed is not read.
            touched.iter().for_each(|&number| _ = self.volumes.entry(number).or_default());
            self.unsaved = touched;
            // What fails here is tried again with the next save.
            let _ = self.save();
        })
    }

    pub fn require_within_limits(&self) -> Result<(), Refusal> {
        let fits = self.filed().count() <= MOST_NOTEBOOK_ENTRIES
            && bytes_in(self.filed()) <= MOST_NOTEBOOK_BYTES;
        if fits { Ok(()) } else { Err(Refusal::NotebookFull) }
    }
}
