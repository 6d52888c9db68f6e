use std::path::Path;
use std::{fs, io};

use merels_core::{Document, decode};

/// Reads and writes whole documents. It need not be atomic or durable: the session sees to that.
pub trait Store: Send {
    /// Must fail with `InvalidData` or `UnexpectedEof` if the file is not a whole document, and
    /// must never change it.
    fn read(&self, path: &Path) -> io::Result<Document>;

    fn write(&self, path: &Path, document: Document) -> io::Result<()>;
}

/// Plain JSON files, for running a session outside the app.
#[derive(Debug)]
pub struct PlainFiles;

impl PlainFiles {
    /// Parses a document, also after an editor has added a byte-order mark or made it UTF-16.
    ///
    /// # Errors
    ///
    /// If the bytes are not a JSON object.
    pub fn parse(bytes: &[u8]) -> serde_json::Result<Document> {
        serde_json::from_str(&decode(bytes))
    }
}

impl Store for PlainFiles {
    fn read(&self, path: &Path) -> io::Result<Document> {
        Ok(Self::parse(&fs::read(path)?)?)
    }

    fn write(&self, path: &Path, document: Document) -> io::Result<()> {
        fs::write(path, serde_json::to_vec(&document)?)
    }
}
