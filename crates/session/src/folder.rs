//! The core's storage as a folder that survives a kill and a full disk. Each document has up to
//! three files: `NAME.json`, the save before it in `NAME.json.bak`, and a save in progress in
//! `NAME.json.new`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use merels_core::{Contents, Document, Edition, Storage};

use crate::lock::lock;
use crate::store::Store;

pub(crate) struct DataFolder {
    path: PathBuf,
    store: Mutex<Box<dyn Store>>,
    /// What the next write of each document must do first.
    repairs: Mutex<HashMap<String, Repairs>>,
}

#[derive(Clone, Default)]
struct Repairs {
    /// Each damaged edition, and where it is to go.
    set_aside: HashMap<Edition, PathBuf>,
    adopt_unfinished: bool,
}

impl DataFolder {
    pub fn new(path: PathBuf, store: Box<dyn Store>) -> Self {
        Self { path, store: Mutex::new(store), repairs: Mutex::default() }
    }

    fn file(&self, name: &str, edition: Edition) -> PathBuf {
        let suffix = match edition {
            Edition::Latest => "",
            Edition::Unfinished => ".new",
            Edition::Backup => ".bak",
        };
        self.path.join(format!("{name}.json{suffix}"))
    }

    fn repair(&self, name: &str) -> io::Result<()> {
        let Some(repairs) = lock(&self.repairs).get(name).cloned() else { return Ok(()) };
        for (&edition, aside) in &repairs.set_aside {
            ignore_missing(fs::rename(self.file(name, edition), aside))?;
        }
        if repairs.adopt_unfinished {
            let unfinished = self.file(name, Edition::Unfinished);
            ignore_missing(fs::rename(unfinished, self.file(name, Edition::Latest)))?;
        }
        lock(&self.repairs).remove(name);
        Ok(())
    }
}

impl Storage for DataFolder {
    fn names(&self) -> io::Result<Vec<String>> {
        let entries: Vec<_> = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            listing => listing?.collect::<io::Result<_>>()?,
        };
        let files = entries.iter().filter_map(|entry| entry.file_name().into_string().ok());
        Ok(files.filter_map(|file| Some(file.split_once(".json")?.0.to_owned())).collect())
    }

    fn read(&self, name: &str, edition: Edition) -> io::Result<Contents> {
        let file = self.file(name, edition);
        match fs::metadata(&file).and_then(|_| lock(&self.store).read(&file)) {
            Ok(document) => Ok(Contents::Document(document)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Contents::Missing),
                ErrorKind::IsADirectory => Ok(Contents::Garbled(Vec::new())),
                // A store gives only whole documents, and what is left of this one may be needed.
                ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
                    fs::read(&file).map(Contents::Garbled)
                }
                _ => Err(error),
            },
        }
    }

    fn write(&self, name: &str, document: Document) -> io::Result<()> {
        let [latest, unfinished, backup] = [Edition::Latest, Edition::Unfinished, Edition::Backup]
            .map(|edition| self.file(name, edition));
        fs::create_dir_all(&self.path)?;
        if lock(&self.repairs).get(name).is_some_and(|repairs| repairs.adopt_unfinished) {
            self.repair(name)?;
        }
        lock(&self.store).write(&unfinished, document)?;
        // Windows flushes only a file that is open for writing.
        File::options().write(true).open(&unfinished)?.sync_all()?;
        // Only now is what was salvaged from damaged files safe without them.
        self.repair(name)?;
        ignore_missing(fs::rename(&latest, &backup))?;
        fs::rename(&unfinished, &latest)?;
        // Windows and some file systems cannot sync a folder, and the save stands without it.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn set_aside(&self, name: &str, edition: Edition) -> String {
        let mut repairs = lock(&self.repairs);
        let set_aside = &mut repairs.entry(name.to_owned()).or_default().set_aside;
        let aside =
            set_aside.entry(edition).or_insert_with(|| unused_name(&self.file(name, edition)));
        aside.display().to_string()
    }

    fn adopt_unfinished(&self, name: &str) {
        lock(&self.repairs).entry(name.to_owned()).or_default().adopt_unfinished = true;
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let editions = [Edition::Backup, Edition::Unfinished, Edition::Latest];
        let removed =
            editions.map(|edition| ignore_missing(fs::remove_file(self.file(name, edition))));
        removed.into_iter().collect()
    }
}

fn unused_name(damaged: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let aside = damaged.with_added_extension(format!("damaged-{number}"));
        if !aside.exists() {
            return aside;
        }
        number += 1;
    }
}

fn ignore_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
