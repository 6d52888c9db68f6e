//! What the core asks of the place where a host keeps its data.

use std::borrow::Cow;
use std::io;

/// One saved file: a JSON object.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// A storage keeps up to three editions of each document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    Latest,
    /// A save that was cut short, whole or not.
    Unfinished,
    /// The save before the latest.
    Backup,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Missing,
    Document(Document),
    /// Bytes that are not a JSON object.
    Garbled(Vec<u8>),
}

/// Named documents. Different names may be in use at once, but never the same one.
pub trait Storage: Send + Sync {
    /// The name of each document, in any order and with repeats.
    ///
    /// # Errors
    ///
    /// If the system refuses to list them, or with `WouldBlock` if the host has yet to load the list.
    fn names(&self) -> io::Result<Vec<String>>;

    /// Whether the documents whose names start with `prefix` can be read now. A browser's host
    /// loads those that cannot, and then sends the command again.
    fn is_loaded(&self, _prefix: &str) -> bool {
        true
    }

    /// # Errors
    ///
    /// If the system refuses to read the edition, which may well be sound.
    fn read(&self, name: &str, edition: Edition) -> io::Result<Contents>;

    /// Makes `document` the latest edition, and the one before it the backup. Whenever this is
    /// cut short, either the old or the new one is whole.
    ///
    /// # Errors
    ///
    /// If the storage is full or read-only, say.
    fn write(&self, name: &str, document: Document) -> io::Result<()>;

    /// Has the next write of `name` keep this edition for good, and says where it will be.
    fn set_aside(&self, name: &str, edition: Edition) -> String;

    /// Has the next write of `name` treat the unfinished edition as the latest.
    fn adopt_unfinished(&self, name: &str);

    /// # Errors
    ///
    /// If an edition is left.
    fn remove(&self, name: &str) -> io::Result<()>;
}

/// A file's text, also after an editor has added a byte-order mark or made it UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
