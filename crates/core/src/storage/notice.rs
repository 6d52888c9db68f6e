use std::io;

use serde::Serialize;

/// Something about the saved data that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Notice {
    /// A damaged file was set aside at `path`, and the last good state was loaded.
    Restored {
        path: String,
    },
    /// A damaged file was set aside at `path`, and no good copy was found.
    Unrecoverable {
        path: String,
    },
    /// A damaged file was set aside at `path`, and the parts of it that were sound were loaded.
    PartlyRestored {
        path: String,
    },
    /// A damaged file of past games was set aside at `path`, and its sound games were kept.
    GamesSetAside {
        path: String,
        kept: usize,
        lost: usize,
    },
    /// A damaged file of the notebook was set aside at `path`, and its sound entries were kept.
    NotesSetAside {
        path: String,
    },
    /// Some of the notebook is a newer version's, and is missing from its list.
    NewerNotes,
    /// The saved state is a newer version's. It is left alone, so nothing is being saved.
    NewerVersion,
    /// Some past games are a newer version's, and are missing from the statistics.
    NewerGames,
    /// The system refused to read a file, which may well be sound. It is not saved over.
    Unreadable {
        detail: String,
    },
    /// The last save failed. These three go away when a save works again.
    DiskFull,
    ReadOnly,
    SaveFailed {
        detail: String,
    },
}

impl Notice {
    pub fn unreadable(error: &io::Error) -> Self {
        Self::Unreadable { detail: error.to_string() }
    }
}

impl From<io::Error> for Notice {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            ReadOnlyFilesystem | PermissionDenied => Self::ReadOnly,
            _ => Self::SaveFailed { detail: error.to_string() },
        }
    }
}
