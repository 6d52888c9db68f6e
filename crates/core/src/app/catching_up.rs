//! Trying again whatever could not be read or saved.

use crate::app::host::Host;
use crate::app::library::file_past_games;
use crate::storage::notice::Notice;

/// Each command begins with this, so the first that can save again saves everything, and its
/// answer no longer warns. With no trouble it does nothing.
pub(crate) fn catch_up(host: &dyn Host) {
    if host.core().trouble().is_none() {
        return;
    }
    if let Some(mut archive) = host.archive_if_free() {
        host.core().read_state_again(&mut archive);
        if host.core().notebook_trouble.is_some() {
            let saved = archive.notebook.save();
            host.core().notebook_trouble = saved.err().map(Notice::from);
        }
    }
    host.core().save_if_behind();
    file_past_games(host);
}
