//! Taking a game, a position or all of the player's data out of the app.

use merels_records::{Annotated, RecordError, portable_position};
use serde::Deserialize;

use crate::app::host::{Device, Host};
use crate::app::library::Library;
use crate::commands::notebook::read_into;
use crate::past::archive::Volume;
use crate::refusal::{Refusal, file_refusal};
use crate::saved::backup::{self, Shelves};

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

/// Merels writes no game that it would refuse to open.
fn readable(game: &Annotated) -> Result<String, RecordError> {
    game.check()?;
    Ok(game.to_string())
}

pub fn export(host: &dyn Host, what: Export) -> Result<String, Refusal> {
    Ok(match what {
        Export::Game => {
            let core = host.core();
            readable(&Annotated::new(core.shown_record().record(&*core.clock)?))?
        }
        Export::Position => portable_position(&host.core().state.game.board.game),
        Export::StudiedGame => {
            readable(&Annotated::new(host.core().study_board.analysis()?.record()))?
        }
        Export::StudiedPosition => portable_position(&host.core().study_board.board()?.game),
        Export::Everything => {
            let mut library = Library::open(host)?;
            let Volume { games, deleted_games } = library.volumes();
            let (past_games, state) = library.joined_with_state(games);
            let notebook = read_into(host, &mut library.archive)?;
            let deleted_notes = notebook.deletions().cloned().collect();
            let notebook = notebook.entries().cloned().collect();
            backup::write(state, Shelves { past_games, deleted_games, notebook, deleted_notes })?
        }
        Export::Notes => readable(&host.core().study_board.analysis()?.notes.game)?,
        Export::Notebook => {
            let mut archive = host.archive();
            let notebook = read_into(host, &mut archive)?;
            notebook.require_within_limits().or(Err(Refusal::NotebookTooLargeForFile))?;
            notebook.entries().map(|entry| entry.record.as_str()).collect::<Vec<_>>().join("\n")
        }
    })
}

pub fn save_file(
    host: &dyn Host,
    device: &dyn Device,
    what: Export,
    title: String,
) -> Result<bool, Refusal> {
    let saved = device.save_file(title, what.file_name(), export(host, what)?.as_bytes());
    let is_saved = saved.map_err(file_refusal)?;
    if is_saved && what == Export::Everything {
        host.core().put_off_keeping();
    }
    Ok(is_saved)
}

pub fn save_picture(device: &dyn Device, png: &[u8], title: String) -> Result<bool, Refusal> {
    if !png.starts_with(b"\x89PNG\r\n\x1A\n") {
        return Err(Refusal::Internal("the picture is no PNG".into()));
    }
    device.save_file(title, "merels-position.png", png).map_err(file_refusal)
}
