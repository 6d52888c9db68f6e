//! Entries as the study board changes them. They have a small document of their own until the
//! notebook is next read, so that a tap saves no more, however large the notebook is.

use std::sync::Arc;

use crate::notebook::entry::Entry;
use crate::notebook::file;
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;

const NAME: &str = "drafts";

pub(crate) struct Drafts {
    storage: Arc<dyn Storage>,
    list: Vec<Entry>,
    /// The document is read when first needed, which is never at launch, and until that works.
    is_read: bool,
    /// Why the storage is behind, for as long as it is.
    pub trouble: Option<Notice>,
    /// What reading found that the player has yet to be told.
    pub notice: Option<Notice>,
}

impl Drafts {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, list: Vec::new(), is_read: false, trouble: None, notice: None }
    }

    pub fn list(&mut self) -> &[Entry] {
        self.read();
        &self.list
    }

    fn read(&mut self) {
        if self.is_read {
            return;
        }
        match file::load(&*self.storage, NAME) {
            Ok(loaded) => {
                let meanwhile = std::mem::replace(&mut self.list, loaded.entries);
                let needs_saving = loaded.needs_saving || !meanwhile.is_empty();
                meanwhile.into_iter().for_each(|entry| self.take_in(entry));
                (self.is_read, self.trouble, self.notice) = (true, None, loaded.notice);
                if needs_saving {
                    self.save();
                }
            }
            Err(untouchable) => self.trouble = Some(untouchable.into()),
        }
    }

    /// A failure becomes a notice, and the next save makes up for it.
    pub fn save(&mut self) {
        self.read();
        if self.is_read {
            self.trouble =
                file::save(&*self.storage, NAME, &self.list, &[]).err().map(Notice::from);
        }
    }

    /// If another tab has edited the same entry in another way, both are kept.
    fn take_in(&mut self, entry: Entry) {
        let is_older = |draft: &&mut Entry| draft.id == entry.id && entry.has_seen(draft);
        if let Some(draft) = self.list.iter_mut().find(is_older) {
            *draft = entry;
        } else if !self.list.iter().any(|draft| draft.id == entry.id && draft.has_seen(&entry)) {
            self.list.push(entry);
        }
    }

    pub fn put(&mut self, entry: Entry) {
        self.read();
        self.take_in(entry);
        self.save();
    }

    /// Drops those that the notebook now has, unless they have changed again.
    pub fn forget(&mut self, filed: &[Entry]) {
        self.list.retain(|draft| !filed.contains(draft));
        // Twice, so that the backup has no older drafts.
        self.save();
        self.save();
    }
}
