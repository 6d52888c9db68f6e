//! Entries as the study board changes them. They have a small document of their own until the
//! notebook is next read, so that a tap saves no more, however large the notebook is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notebook::entry::{self, Entry};
use crate::storage::document::Untouchable;
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;

const NAME: &str = "drafts";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Draft {
    #[serde(flatten)]
    pub entry: Entry,
    /// The check of the filed entry that it was made from.
    pub base: Option<u32>,
}

impl AsRef<Entry> for Draft {
    fn as_ref(&self) -> &Entry {
        &self.entry
    }
}

impl From<Entry> for Draft {
    fn from(entry: Entry) -> Self {
        Self { entry, base: None }
    }
}

pub(crate) struct Drafts {
    storage: Arc<dyn Storage>,
    /// Read when first needed, which is never at launch.
    list: Option<Vec<Draft>>,
    /// Why the storage is behind, for as long as it is.
    pub trouble: Option<Notice>,
    /// What reading found that the player has yet to be told.
    pub notice: Option<Notice>,
}

impl Drafts {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, list: None, trouble: None, notice: None }
    }

    pub fn list(&mut self) -> &mut Vec<Draft> {
        if self.list.is_none() {
            match entry::load(&*self.storage, NAME) {
                Ok(loaded) => {
                    (self.list, self.notice) = (Some(loaded.entries), loaded.notice);
                    if loaded.needs_saving {
                        self.save();
                    }
                }
                Err(Untouchable::Newer) => self.trouble = Some(Notice::NewerVersion),
                Err(Untouchable::Unreadable(error)) => {
                    self.trouble = Some(Notice::unreadable(&error));
                }
            }
        }
        self.list.get_or_insert_default()
    }

    /// A failure becomes a notice, and the next save makes up for it.
    pub fn save(&mut self) {
        let is_untouchable =
            matches!(self.trouble, Some(Notice::NewerVersion | Notice::Unreadable { .. }));
        if let Some(list) = self.list.as_ref().filter(|_| !is_untouchable) {
            self.trouble = entry::save(&*self.storage, NAME, list).err().map(Notice::from);
        }
    }

    /// Saves `entry`, which was made from the one with the check `base`. If another tab has changed
    /// that one meanwhile, both are kept, so this gives the entry under the id that it now has.
    pub fn put(&mut self, entry: Entry, base: Option<u32>) -> Entry {
        let list = self.list();
        let saved = match list.iter_mut().find(|draft| draft.entry.id == entry.id) {
            Some(draft) if Some(draft.entry.check) == base => {
                draft.entry = entry.clone();
                entry
            }
            // Only the place has changed here.
            Some(_) if Some(entry.check) == base => return entry,
            Some(_) => {
                let fork = entry.forked();
                list.push(fork.clone().into());
                fork
            }
            None => {
                list.push(Draft { entry: entry.clone(), base });
                entry
            }
        };
        self.save();
        saved
    }

    /// Drops those that the notebook now has, unless they have changed again.
    pub fn forget(&mut self, filed: &[Draft]) {
        let list = self.list();
        list.retain(|draft| !filed.contains(draft));
        for draft in list {
            let earlier = filed.iter().find(|earlier| earlier.entry.id == draft.entry.id);
            draft.base = earlier.map(|earlier| earlier.entry.check).or(draft.base);
        }
        // Twice, so that the backup does not bring back what is deleted from the notebook later.
        self.save();
        self.save();
    }
}
