//! The browser's store, held in memory. The core cannot wait for IndexedDB, so it writes here, and
//! the worker stores what has changed, in one transaction, before it passes the answer on.
//!
//! The *shelves* are the documents that add up without end. They are neither listed nor loaded
//! until the core asks for them. That fails at first, and the worker then loads what is wanted.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use merels_core::{Contents, Document, Edition, GAMES_PREFIX, NOTEBOOK_PREFIX, Storage};

/// The start of the keys on each shelf, in order.
pub const SHELVES: [&str; 2] = [GAMES_PREFIX, NOTEBOOK_PREFIX];

#[derive(Clone, Default)]
struct Texts {
    by_key: BTreeMap<String, String>,
    /// The keys that the browser's store has otherwise than here.
    unsaved: BTreeSet<String>,
    is_listed: bool,
    wants_list: bool,
    /// The listed keys whose texts are not here.
    unloaded: BTreeSet<String>,
    /// Those of them that have been asked for.
    wanted: BTreeSet<String>,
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

    fn require_list(&mut self) -> io::Result<()> {
        self.wants_list = !self.is_listed;
        if self.is_listed { Ok(()) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    fn require(&mut self, is_needed: impl Fn(&str) -> bool) -> io::Result<()> {
        self.require_list()?;
        let missing: Vec<_> = self.unloaded.iter().filter(|key| is_needed(key)).cloned().collect();
        if missing.is_empty() {
            return Ok(());
        }
        self.wanted.extend(missing);
        Err(io::ErrorKind::WouldBlock.into())
    }
}

/// Its keys and texts are those of the files in the native app's folder.
#[derive(Default)]
pub struct Mirror(Mutex<Texts>);

fn is_shelved(key: &str) -> bool {
    SHELVES.iter().any(|prefix| key.starts_with(prefix))
}

fn key(name: &str, edition: Edition) -> String {
    match edition {
        Edition::Latest => format!("{name}.json"),
        Edition::Unfinished => format!("{name}.json.new"),
        Edition::Backup => format!("{name}.json.bak"),
    }
}

impl Mirror {
    /// Takes what the store has under `key`, unless that has been changed here.
    pub fn load(&self, key: String, text: Option<String>) {
        let mut texts = self.texts();
        texts.unloaded.remove(&key);
        texts.wanted.remove(&key);
        if let Some(text) = text.filter(|_| !texts.unsaved.contains(&key)) {
            texts.by_key.insert(key, text);
        }
    }

    /// Takes a change that an earlier page could not save.
    pub fn change(&self, key: String, text: Option<String>) {
        let mut texts = self.texts();
        texts.unsaved.insert(key.clone());
        texts.set(key, text);
    }

    pub fn wants_list(&self) -> bool {
        self.texts().wants_list
    }

    /// Takes the keys that the store has. Any others are missing from now on.
    pub fn list(&self, stored: impl IntoIterator<Item = String>) {
        let mut texts = self.texts();
        let is_here = |key: &String| texts.by_key.contains_key(key) || texts.unsaved.contains(key);
        let is_unloaded = |key: &String| is_shelved(key) && !is_here(key);
        texts.unloaded = stored.into_iter().filter(is_unloaded).collect();
        texts.wanted.clear();
        (texts.is_listed, texts.wants_list) = (true, false);
    }

    /// The keys that have been asked for, and have yet to be loaded.
    pub fn wanted(&self) -> Vec<String> {
        self.texts().wanted.iter().cloned().collect()
    }

    /// Undoes what `work` writes, and gives nothing, if it asks for anything that is not loaded.
    pub(crate) fn attempt<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let before = self.texts().clone();
        let result = work();
        let mut texts = self.texts();
        if !texts.wants_list && texts.wanted.is_empty() {
            return Some(result);
        }
        let (wants_list, wanted) = (texts.wants_list, std::mem::take(&mut texts.wanted));
        *texts = Texts { wants_list, wanted, ..before };
        None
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
        let mut texts = self.texts();
        texts.require_list()?;
        Ok(texts.keys().filter_map(name).collect())
    }

    fn is_loaded(&self, prefix: &str) -> bool {
        self.texts().require(|key| key.starts_with(prefix)).is_ok()
    }

    fn read(&self, name: &str, edition: Edition) -> io::Result<Contents> {
        let (key, mut texts) = (key(name, edition), self.texts());
        if is_shelved(&key) && !texts.by_key.contains_key(&key) {
            texts.require(|unloaded| unloaded == key)?;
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
