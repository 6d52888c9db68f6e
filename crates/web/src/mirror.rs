//! The browser's store, held in memory. The core cannot wait for IndexedDB, so it writes here, and
//! the worker stores what has changed, in one transaction, before it passes the answer on.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use merels_core::{Contents, Document, Edition, Storage};

#[derive(Default)]
struct Texts {
    by_key: BTreeMap<String, String>,
    /// The keys that the browser's store has otherwise than here.
    unsaved: BTreeSet<String>,
    /// The keys that the browser's store has, but whose texts are not here.
    unloaded: BTreeSet<String>,
    /// Those of them that have been asked for.
    missed: BTreeSet<String>,
}

impl Texts {
    fn keys(&self) -> impl Iterator<Item = &String> {
        self.by_key.keys().chain(&self.unloaded)
    }

    fn set(&mut self, key: String, text: Option<String>) -> Option<String> {
        if self.unloaded.remove(&key) || self.by_key.get(&key) != text.as_ref() {
            self.unsaved.insert(key.clone());
        }
        match text {
            Some(text) => self.by_key.insert(key, text),
            None => self.by_key.remove(&key),
        }
    }
}

/// Its keys and texts are those of the files in the native app's folder.
pub struct Mirror(Mutex<Texts>);

fn key(name: &str, edition: Edition) -> String {
    match edition {
        Edition::Latest => format!("{name}.json"),
        Edition::Unfinished => format!("{name}.json.new"),
        Edition::Backup => format!("{name}.json.bak"),
    }
}

impl Mirror {
    pub fn new(stored: impl IntoIterator<Item = (String, String)>) -> Self {
        Self(Mutex::new(Texts { by_key: stored.into_iter().collect(), ..Texts::default() }))
    }

    /// Until they are loaded, reading these fails, so the core does not save over them either.
    #[must_use]
    pub fn with_unloaded(self, keys: impl IntoIterator<Item = String>) -> Self {
        self.texts().unloaded.extend(keys);
        self
    }

    pub fn has_unloaded(&self) -> bool {
        !self.texts().unloaded.is_empty()
    }

    /// The unloaded keys that have been read since this was last called.
    pub fn take_missed(&self) -> Vec<String> {
        std::mem::take(&mut self.texts().missed).into_iter().collect()
    }

    pub fn load(&self, stored: impl IntoIterator<Item = (String, String)>) {
        let mut texts = self.texts();
        for (key, text) in stored {
            if texts.unloaded.remove(&key) {
                texts.by_key.insert(key, text);
            }
        }
    }

    fn texts(&self) -> MutexGuard<'_, Texts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn unsaved_keys(&self) -> Vec<String> {
        self.texts().unsaved.iter().cloned().collect()
    }

    /// None, if the key is to be deleted.
    pub fn text(&self, key: &str) -> Option<String> {
        self.texts().by_key.get(key).cloned()
    }

    /// Until they have been saved or given up, the same changes are offered again.
    pub fn forget_unsaved(&self) {
        self.texts().unsaved.clear();
    }
}

impl Storage for Mirror {
    fn names(&self) -> io::Result<Vec<String>> {
        let name = |key: &String| Some(key.split_once(".json")?.0.to_owned());
        Ok(self.texts().keys().filter_map(name).collect())
    }

    fn read(&self, name: &str, edition: Edition) -> io::Result<Contents> {
        let (key, mut texts) = (key(name, edition), self.texts());
        if texts.unloaded.contains(&key) {
            texts.missed.insert(key);
            return Err(io::Error::other("it has not been loaded"));
        }
        Ok(match texts.by_key.get(&key) {
            Some(text) => serde_json::from_str(text)
                .map_or_else(|_| Contents::Garbled(text.clone().into()), Contents::Document),
            None => Contents::Missing,
        })
    }

    fn write(&self, name: &str, document: Document) -> io::Result<()> {
        let text = serde_json::to_string(&document)?;
        let mut texts = self.texts();
        if let Some(before) = texts.set(key(name, Edition::Latest), Some(text)) {
            texts.set(key(name, Edition::Backup), Some(before));
        }
        Ok(())
    }

    fn set_aside(&self, name: &str, edition: Edition) -> String {
        let mut texts = self.texts();
        let key = key(name, edition);
        let mut places = (1_u32..).map(|number| format!("{key}.damaged-{number}"));
        let place = places.find(|place| texts.keys().all(|key| key != place)).unwrap_or_default();
        let damaged = texts.set(key, None);
        texts.set(place.clone(), damaged);
        place
    }

    /// A transaction is never cut short, so there is no such edition.
    fn adopt_unfinished(&self, _name: &str) {}

    fn remove(&self, name: &str) -> io::Result<()> {
        for edition in [Edition::Latest, Edition::Backup] {
            self.texts().set(key(name, edition), None);
        }
        Ok(())
    }
}
