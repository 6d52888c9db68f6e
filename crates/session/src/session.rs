use std::path::PathBuf;

use merels_core::{Device, Refusal, Request, file_past_games, suspend};
use serde_json::Value;

use crate::folder::DataFolder;
use crate::host::NativeHost;
use crate::store::Store;

/// One player's games, settings and statistics. Any thread may call it.
///
/// A command that changes something has saved it by the time that it returns. One that names a
/// `revision` is refused if the game has changed since, which settles double taps.
pub struct Session {
    pub(crate) host: NativeHost,
}

impl Session {
    /// Opens what is saved in `folder`. Trouble with the files shows as notices in the view.
    /// Only one session at a time may use a folder.
    pub fn open(folder: PathBuf, store: impl Store + 'static) -> Self {
        Self { host: NativeHost::open(DataFolder::new(folder, Box::new(store))) }
    }

    /// Lets the player build the solutions in `folder`, and carries on with a build that was under
    /// way when the app last closed.
    #[must_use]
    pub fn with_solution_folder(self, folder: PathBuf) -> Self {
        Self { host: self.host.with_solution_folder(folder) }
    }

    /// Obeys a command by name, and blocks until it is done or called off.
    ///
    /// # Errors
    ///
    /// With the reason that it was not obeyed.
    pub fn answer(
        &self,
        device: &dyn Device,
        command: &str,
        arguments: &Value,
    ) -> Result<Value, Refusal> {
        let reply = Request::parse(command, arguments)?.handle(&self.host, device);
        let answer = reply.and_then(|step| self.host.think_until_done(step));
        file_past_games(&self.host);
        answer
    }

    /// Calls off the computer's search and makes up for a failed save, as the app quits.
    pub fn suspend(&self) {
        suspend(&self.host);
        file_past_games(&self.host);
    }
}
