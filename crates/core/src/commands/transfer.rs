//! Taking a game, a position or all of the player's data out of the app.

use merels_records::portable_position;
use serde::Deserialize;

use crate::backup;
use crate::host::{Device, Host};
use crate::library::Library;
use crate::refusal::{Refusal, file_refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Export {
    Game,
    Position,
    /// The game on the study board.
    DeskGame,
    /// The position on the study board.
    DeskPosition,
    /// All of the player's data, to be restored.
    Everything,
}

impl Export {
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Game | Self::DeskGame => "merels-game.pgn",
            Self::Position | Self::DeskPosition => "merels-position.txt",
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
        Export::DeskGame => host.core().study_board.analysis()?.record().to_string(),
        Export::DeskPosition => portable_position(&host.core().study_board.board()?.game),
        Export::Everything => {
            let (games, state) = Library::open(host).games_and_state();
            backup::write(state, games).map_err(|error| Refusal::Internal(error.to_string()))?
        }
    })
}

pub fn save_file(
    host: &dyn Host,
    device: &dyn Device,
    what: Export,
    title: String,
) -> Result<bool, Refusal> {
    device.save_file(title, what.file_name(), &export(host, what)?).map_err(file_refusal)
}
