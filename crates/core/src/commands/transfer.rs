//! Taking a game, a position or all of the player's data out of the app.

use merels_records::portable_position;
use serde::Deserialize;

use crate::app::host::{Device, Host};
use crate::app::library::Library;
use crate::commands::notebook::read_into;
use crate::refusal::{Refusal, file_refusal};
use crate::saved::backup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    Game,
    Position,
    /// The game on the study board.
    StudiedGame,
    /// The position on the study board.
    StudiedPosition,
    /// All of the player's data, to be restored.
    Everything,
    /// The whole tree on the study board, with its notes.
    Notes,
    /// Every entry of the notebook, as one file of games.
    Notebook,
}

impl Export {
    const fn file_name(self) -> &'static str {
        match self {
            Self::Notebook => "merels-notebook.pgn",
            Self::Game | Self::StudiedGame | Self::Notes => "merels-game.pgn",
            Self::Position | Self::StudiedPosition => "merels-position.txt",
            Self::Everything => "merels-data.json",
        }
    }
}

pub fn export(host: &dyn Host, what: Export) -> Result<String, Refusal> {
    Ok(match what {
        Export::Game => {
            let core = host.core();
            core.shown_record().record(&*core.clock)?.to_string()
        }
        Export::Position => portable_position(&host.core().state.game.board.game),
        Export::StudiedGame => host.core().study_board.analysis()?.record().to_string(),
        Export::StudiedPosition => portable_position(&host.core().study_board.board()?.game),
        Export::Everything => {
            let mut library = Library::open(host)?;
            let (games, state) = library.games_and_state();
            let notebook = read_into(host, &mut library.archive)?.entries().cloned().collect();
            backup::write(state, games, notebook)
                .map_err(|error| Refusal::Internal(error.to_string()))?
        }
        Export::Notes => host.core().study_board.analysis()?.notes.game.to_string(),
        Export::Notebook => {
            let mut archive = host.archive();
            let entries = read_into(host, &mut archive)?.entries();
            entries.map(|entry| entry.record.as_str()).collect::<Vec<_>>().join("\n")
        }
    })
}

pub fn save_file(
    host: &dyn Host,
    device: &dyn Device,
    what: Export,
    title: String,
) -> Result<bool, Refusal> {
    device.save_file(title, what.file_name(), export(host, what)?.as_bytes()).map_err(file_refusal)
}

pub fn save_picture(device: &dyn Device, png: &[u8], title: String) -> Result<bool, Refusal> {
    if !png.starts_with(b"\x89PNG\r\n\x1A\n") {
        return Err(Refusal::Internal("the picture is no PNG".into()));
    }
    device.save_file(title, "merels-position.png", png).map_err(file_refusal)
}
