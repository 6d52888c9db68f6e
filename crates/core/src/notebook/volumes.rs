//! The filed entries. They are read once, and each change saves only the volumes that it touches.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use merels_records::searchable_text;

use crate::notebook::drafts::Draft;
use crate::notebook::entry::{self, Entry};
use crate::refusal::{MOST_NOTEBOOK_BYTES, MOST_NOTEBOOK_ENTRIES, Refusal, file_refusal};
use crate::storage::document::{self, Untouchable};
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
}

impl From<Entry> for Filed {
    fn from(entry: Entry) -> Self {
        Self { entry: Arc::new(entry), searchable: OnceCell::new() }
    }
}

impl Filed {
    /// `word` is in lower case.
    pub fn mentions(&self, word: &str) -> bool {
        self.searchable.get_or_init(|| searchable_text(&self.entry.record).into()).contains(word)
    }
}

pub(crate) type Volumes = BTreeMap<u64, Vec<Filed>>;

pub(crate) struct Notebook {
    storage: Arc<dyn Storage>,
    volumes: Volumes,
    /// The volumes that the storage has otherwise than here.
    unsaved: BTreeSet<u64>,
    /// It counts the volumes that cannot be read too, so that none is saved over.
    highest_number: u64,
    /// The entries deleted since the app was opened, the latest last.
    pub deleted: Vec<Entry>,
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
        let (volumes, unsaved) = (Volumes::new(), BTreeSet::new());
        Self {
            storage,
            volumes,
            unsaved,
            highest_number: 0,
            deleted: Vec::new(),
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
            match entry::load::<Entry>(&*self.storage, &volume_name(number)) {
                Ok(loaded) => {
                    self.volumes
                        .insert(number, loaded.entries.into_iter().map(Filed::from).collect());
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
            let volume = self.volumes.get(&number).into_iter().flatten();
            let entries: Vec<&Entry> = volume.map(|filed| &*filed.entry).collect();
            let name = volume_name(number);
            if entries.is_empty() {
                self.storage.remove(&name)?;
            } else {
                (0..2).try_for_each(|_| entry::save(&*self.storage, &name, &entries))?;
            }
            self.unsaved.remove(&number);
        }
        Ok(())
    }

    /// In the order in which they were added.
    pub fn filed(&self) -> impl Iterator<Item = &Filed> {
        self.volumes.values().flatten()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.filed().map(|filed| &*filed.entry)
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    pub fn add(&mut self, entry: Entry) {
        let has_room = |volume: &Vec<Filed>| {
            volume.len() < ENTRIES_PER_VOLUME && bytes_in(volume) < BYTES_PER_VOLUME
        };
        if !self.volumes.get(&self.highest_number).is_some_and(has_room) {
            self.highest_number += 1;
        }
        self.volumes.entry(self.highest_number).or_default().push(entry.into());
        self.unsaved.insert(self.highest_number);
    }

    /// Each of `entries` takes the place of the one with its id.
    pub fn replace(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let mut by_id: BTreeMap<String, Entry> =
            entries.into_iter().map(|entry| (entry.id.clone(), entry)).collect();
        for (&number, volume) in &mut self.volumes {
            for filed in volume {
                if let Some(entry) =
                    by_id.remove(&filed.entry.id).filter(|new| *new != *filed.entry)
                {
                    *filed = entry.into();
                    self.unsaved.insert(number);
                }
            }
        }
    }

    pub fn remove(&mut self, id: &str) -> Option<Entry> {
        self.volumes.iter_mut().find_map(|(&number, volume)| {
            let removed = volume.remove(volume.iter().position(|filed| filed.entry.id == id)?);
            self.unsaved.insert(number);
            Some(Entry::clone(&removed.entry))
        })
    }

    /// Takes a draft in. If its entry has changed in another way meanwhile, both are kept.
    pub fn file(&mut self, Draft { entry, base }: Draft) {
        match self.get(&entry.id).map(|filed| filed.check) {
            None => self.add(entry),
            Some(check) if Some(check) == base || check == entry.check => self.replace([entry]),
            Some(_) if Some(entry.check) == base => {}
            Some(_) => self.file(entry.forked().into()),
        }
    }

    /// Keeps what `change` does only if it is within the limits, is saved, and `then` succeeds too.
    pub fn change_and<T, U>(
        &mut self,
        change: impl FnOnce(&mut Self) -> T,
        then: impl FnOnce(T) -> Result<U, Refusal>,
    ) -> Result<U, Refusal> {
        self.save().map_err(file_refusal)?;
        let (before, size_before) = (self.volumes.clone(), self.size());
        let changed = change(self);
        let (touched, (entries, bytes)) = (self.unsaved.clone(), self.size());
        if entries > size_before.0.max(MOST_NOTEBOOK_ENTRIES)
            || bytes > size_before.1.max(MOST_NOTEBOOK_BYTES)
        {
            self.volumes = before;
            self.unsaved.clear();
            return Err(Refusal::NotebookFull);
        }
        self.save().map_err(file_refusal).and_then(|()| then(changed)).inspect_err(|_| {
            self.volumes = before;
            // A new volume stays known as empty, so that one which cannot be removed is not read.
            touched.iter().for_each(|&number| _ = self.volumes.entry(number).or_default());
            self.unsaved = touched;
            // What fails here is tried again with the next save.
            let _ = self.save();
        })
    }

    fn size(&self) -> (usize, usize) {
        (self.filed().count(), bytes_in(self.filed()))
    }
}
