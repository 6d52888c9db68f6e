//! Keeping the state saved, and telling the player when it is not.

use std::io;

use super::Core;
use crate::past::archive::Archive;
use crate::refusal::Refusal;
use crate::saved::loading::{LoadedState, STATE_NAME, carry_over, load_state, reconcile};
use crate::saved::state::State;
use crate::storage::document;
use crate::storage::notice::Notice;

impl Core {
    /// If the state could not be read so far, this tries again.
    pub(crate) fn read_state_again(&mut self, archive: &mut Archive) {
        if !matches!(self.save_trouble, Some(Notice::Unreadable { .. })) {
            return;
        }
        let loaded = load_state(&*self.storage, &mut self.random);
        let Ok(LoadedState { mut state, notice, .. }) =
            loaded.map_err(|untouchable| self.save_trouble = Some(untouchable.into()))
        else {
            return;
        };
        reconcile(&mut state, archive, notice.is_some());
        state.keep_endings(self.clock.now());
        let meanwhile = std::mem::replace(&mut self.state, state);
        let shown = meanwhile.game.id.clone();
        carry_over(&mut self.state, meanwhile, self.sitting);
        if self.state.game.id != shown {
            self.revision = self.revision.wrapping_add(1);
        }
        self.tell(notice.into_iter().chain(archive.notices.drain(..)));
        self.save_trouble = None;
        self.save();
    }

    /// Why something is not being saved, if anything is not.
    pub(crate) fn trouble(&self) -> Option<&Notice> {
        let troubles = [
            &self.save_trouble,
            &self.filing_trouble,
            &self.drafts.trouble,
            &self.notebook_trouble,
        ];
        troubles.into_iter().flatten().next().or(self.bookmarks.trouble())
    }

    /// A failure becomes a notice, and the next save makes up for it.
    pub fn save(&mut self) {
        if !matches!(self.save_trouble, Some(Notice::NewerVersion | Notice::Unreadable { .. })) {
            let saved = document::save(&*self.storage, STATE_NAME, &self.state);
            self.save_trouble = saved.err().map(Notice::from);
        }
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.save_trouble.is_none()
    }

    pub(crate) fn save_if_behind(&mut self) {
        if !self.is_saved() {
            self.save();
        }
        if self.drafts.trouble.is_some() {
            self.drafts.save();
        }
        self.bookmarks.save_if_behind();
    }

    pub(crate) fn require_saved(&mut self) -> Result<(), Refusal> {
        self.save();
        if self.is_saved() { Ok(()) } else { Err(Refusal::NotSaved) }
    }

    /// Takes `state` only if it reaches the storage.
    pub(crate) fn replace_state(&mut self, state: State) -> io::Result<()> {
        document::save(&*self.storage, STATE_NAME, &state)?;
        self.state = state;
        Ok(())
    }

    pub(crate) fn note_new_entries(&mut self, count: usize) {
        if count > 0 {
            self.state.keeping.gather(count);
            self.save();
        }
    }

    pub(crate) fn put_off_keeping(&mut self) {
        if self.state.keeping.put_off(&self.state.learning) {
            self.save();
        }
    }

    pub(crate) fn tell(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
    }

    /// A warning that saving fails stays.
    pub(crate) fn dismiss_notices(&mut self) {
        self.notices.clear();
    }
}
