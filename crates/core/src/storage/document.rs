//! Versioned documents: saving one, and finding its newest sound edition.

use std::collections::BTreeSet;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::storage::medium::{Contents, Edition, Storage, decode};
use crate::storage::notice::Notice;

/// Raise this whenever an older release would misread or drop any of what is written.
const FORMAT_VERSION: u64 = 3;

/// Why a document must be neither used nor saved over.
#[derive(Debug)]
pub(crate) enum Untouchable {
    Newer,
    /// The system would not read it, so it may be sound.
    Unreadable(io::Error),
}

impl From<Untouchable> for Notice {
    fn from(untouchable: Untouchable) -> Self {
        match untouchable {
            Untouchable::Newer => Self::NewerVersion,
            Untouchable::Unreadable(error) => Self::unreadable(&error),
        }
    }
}

pub(crate) struct Loaded<T> {
    pub sound: Option<T>,
    /// The editions that are newer than the sound one, newest first.
    pub damaged: Vec<Damaged>,
    /// The latest edition is not the sound one, so the caller must save what it makes of this.
    pub needs_saving: bool,
}

pub(crate) struct Damaged {
    /// Where the next save will put it.
    pub path: String,
    pub text: String,
}

enum Reading<T> {
    Missing,
    Sound(T),
    Damaged(String),
}

pub(crate) fn load<T: DeserializeOwned>(
    storage: &dyn Storage,
    name: &str,
    mut is_sound: impl FnMut(&T) -> bool,
) -> Result<Loaded<T>, Untouchable> {
    let mut sound = None;
    let mut damaged = Vec::new();
    let mut needs_saving = false;
    for edition in [Edition::Latest, Edition::Unfinished, Edition::Backup] {
        match read(storage, name, edition, &mut is_sound)? {
            Reading::Missing => {}
            // Half a save is what a kill leaves behind, and no damage.
            Reading::Damaged(_) if edition == Edition::Unfinished => {}
            Reading::Damaged(text) => {
                damaged.push((edition, text));
                needs_saving = true;
            }
            Reading::Sound(value) => {
                if edition == Edition::Unfinished {
                    storage.adopt_unfinished(name);
                }
                sound = Some(value);
                needs_saving = edition != Edition::Latest;
                break;
            }
        }
    }
    let set_aside = |(edition, text)| Damaged { path: storage.set_aside(name, edition), text };
    Ok(Loaded { sound, damaged: damaged.into_iter().map(set_aside).collect(), needs_saving })
}

fn read<T: DeserializeOwned>(
    storage: &dyn Storage,
    name: &str,
    edition: Edition,
    is_sound: impl FnMut(&T) -> bool,
) -> Result<Reading<T>, Untouchable> {
    let document = match storage.read(name, edition).map_err(Untouchable::Unreadable)? {
        Contents::Missing => return Ok(Reading::Missing),
        Contents::Garbled(bytes) => return Ok(Reading::Damaged(decode(&bytes).into_owned())),
        Contents::Document(document) => Value::Object(document),
    };
    let value = match document["version"].as_u64() {
        Some(version) if version > FORMAT_VERSION => return Err(Untouchable::Newer),
        Some(_) => T::deserialize(&document).ok().filter(is_sound),
        None => None,
    };
    Ok(value.map_or_else(|| Reading::Damaged(document.to_string()), Reading::Sound))
}

pub(crate) fn save(storage: &dyn Storage, name: &str, value: &impl Serialize) -> io::Result<()> {
    let Value::Object(mut document) = serde_json::to_value(value)? else {
        return Err(io::Error::other("only objects can be saved"));
    };
    document.insert("version".into(), FORMAT_VERSION.into());
    storage.write(name, document)
}

/// The number of each document whose name is `prefix` and a number.
pub(crate) fn numbers(storage: &dyn Storage, prefix: &str) -> io::Result<BTreeSet<u64>> {
    let number = |name: &String| name.strip_prefix(prefix)?.parse::<u32>().ok();
    Ok(storage.names()?.iter().filter_map(number).map(u64::from).collect())
}

/// For `skip_serializing_if`, so that a field which is not in use takes no room.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
