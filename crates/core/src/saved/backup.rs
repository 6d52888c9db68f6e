//! All of a player's data as one file.

use merels_rules::{Outcome, Reason};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::GameInPlay;
use crate::notebook::entry::Entry;
use crate::past::game::PastGame;
use crate::refusal::{BackupFault, MOST_BACKUP_BYTES};
use crate::saved::settings::Settings;
use crate::saved::state::State;
use crate::storage::document::is_default;
use crate::storage::medium::decode;
use crate::storage::salvage;
use crate::study::learning::Learning;

const VERSION: u64 = 2;
/// The format's version is under a name that no other program's file has.
const VERSION_KEY: &str = "merelsData";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct BackupFile {
    merels_data: u64,
    settings: Settings,
    progress: Learning,
    game: GameInPlay,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_games: Vec<GameInPlay>,
    games: Vec<PastGame>,
    /// `game` ended after an undo, and that ending is in `games` unless the player deleted it.
    /// The first release lacks this, and kept such an ending only on the board.
    #[serde(default, skip_serializing_if = "is_default")]
    ending_is_kept: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notebook: Vec<Entry>,
}

/// What a file holds, or what is sound of it.
#[derive(Clone)]
pub(crate) struct Backup {
    pub settings: Settings,
    pub learning: Learning,
    pub shown_game: Option<GameInPlay>,
    pub other_games: Vec<GameInPlay>,
    pub past_games: Vec<PastGame>,
    pub notebook: Vec<Entry>,
    /// The games that were too damaged to read.
    pub lost: usize,
}

pub(crate) struct RefusedBackup {
    pub fault: BackupFault,
    pub sound_part: Option<Box<Backup>>,
}

impl From<BackupFault> for RefusedBackup {
    fn from(fault: BackupFault) -> Self {
        Self { fault, sound_part: None }
    }
}

fn is_on_time(end: Option<Outcome>) -> bool {
    end.is_some_and(|end| end.reason == Reason::Time)
}

pub(crate) fn write(
    state: State,
    games: Vec<PastGame>,
    notebook: Vec<Entry>,
) -> serde_json::Result<String> {
    // A device with the first release can restore a file with no loss on time and no game by link.
    let is_new_in_play = |game: &GameInPlay| {
        game.seats.friend().is_some() || [game.declared, game.counted].into_iter().any(is_on_time)
    };
    let needs_second = state.games().any(is_new_in_play)
        || games.iter().any(|game| game.friend.is_some() || is_on_time(game.outcome));
    serde_json::to_string(&BackupFile {
        merels_data: if needs_second { VERSION } else { 1 },
        ending_is_kept: state.game.used_undo && state.game.ending_is_kept,
        settings: state.settings,
        progress: state.learning,
        game: state.game,
        other_games: state.other_games,
        games,
        notebook,
    })
}

pub(crate) fn read(bytes: &[u8]) -> Result<Backup, RefusedBackup> {
    if bytes.len() > MOST_BACKUP_BYTES {
        return Err(BackupFault::TooLarge.into());
    }
    let text = decode(bytes);
    let version = salvage::value_of::<Value>(&text, VERSION_KEY).and_then(|value| value.as_u64());
    if version > Some(VERSION) {
        return Err(BackupFault::Newer.into());
    }
    let is_sound = |file: &BackupFile| {
        file.progress.is_sound()
            && file.games.iter().all(PastGame::is_sound)
            && file.notebook.iter().all(|entry| entry.is_intact() && entry.open().is_some())
    };
    if let Some(mut file) = serde_json::from_str(&text).ok().filter(is_sound) {
        let has_ended_before = file.games.iter().any(|game| game.id == file.game.id);
        if file.game.used_undo && has_ended_before {
            file.game.ending_is_kept = file.ending_is_kept;
        }
        return Ok(Backup {
            settings: file.settings,
            learning: file.progress,
            shown_game: Some(file.game),
            other_games: file.other_games,
            past_games: file.games,
            notebook: file.notebook,
            lost: 0,
        });
    }
    // The player's own `state.json` has settings and a game too, but is not for restoring.
    let was_ours = text.contains(VERSION_KEY)
        || ["\"settings\"", "\"progress\"", "\"games\""].iter().all(|key| text.contains(key));
    if !was_ours {
        return Err(BackupFault::Foreign.into());
    }
    Err(RefusedBackup { fault: BackupFault::Damaged, sound_part: sound_part(&text).map(Box::new) })
}

fn sound_part(text: &str) -> Option<Backup> {
    let settings = salvage::value_of(text, "settings");
    let learning = salvage::value_of(text, "progress").map(Learning::sound_part);
    let shown_game: Option<GameInPlay> = salvage::value_of(text, "game");
    let in_play: Vec<GameInPlay> = salvage::objects(text).collect();
    let past = PastGame::salvage(text);
    let notebook: Vec<Entry> = Entry::salvage(text).collect();
    let found = past.games.len() + in_play.len() + notebook.len();
    if settings.is_none() && learning.is_none() && found == 0 {
        return None;
    }
    let seen_in_play = text.matches("\"redo\"").count().max(text.matches("\"setup\"").count());
    let seen_entries = text.matches("\"savedAt\"").count().max(text.matches("\"record\"").count());
    Some(Backup {
        settings: settings.unwrap_or_default(),
        learning: learning.unwrap_or_default(),
        lost: (past.seen + seen_in_play + seen_entries).saturating_sub(found),
        other_games: in_play.into_iter().filter(|game| Some(game) != shown_game.as_ref()).collect(),
        shown_game,
        past_games: past.games,
        notebook,
    })
}
