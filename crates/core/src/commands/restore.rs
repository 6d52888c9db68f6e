//! Bringing an exported file in. If that is refused, nothing has changed.

use std::collections::HashSet;

use serde::Serialize;

use crate::app::host::{Device, Host};
use crate::app::library::Library;
use crate::app::screen::View;
use crate::commands::notebook::read_into;
use crate::game::family::family;
use crate::notebook;
use crate::past::archive::GAMES_PER_VOLUME;
use crate::past::game::{LATEST_STAMP, Moment, PastGame};
use crate::past::join::changes;
use crate::refusal::{MOST_BACKUP_BYTES, Refusal, file_refusal};
use crate::saved::backup::{self, Backup};
use crate::saved::merge::{Merge, arrived};
use crate::saved::settings::Settings;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Restored {
    view: View,
    /// How many games were new here, the notebook's included, or had gone further.
    added: usize,
    /// How many were too damaged to read.
    lost: usize,
}

pub fn restore_file(
    host: &dyn Host,
    device: &dyn Device,
    title: String,
) -> Result<Option<Restored>, Refusal> {
    let bytes = device.open_file(title, MOST_BACKUP_BYTES).map_err(file_refusal)?;
    bytes.map(|bytes| restore(host, &bytes)).transpose()
}

pub fn restore(host: &dyn Host, bytes: &[u8]) -> Result<Restored, Refusal> {
    match backup::read(bytes) {
        Ok(backup) => {
            host.core().sound_part = None;
            merge_in(host, backup)
        }
        Err(refused) => {
            host.core().sound_part = refused.sound_part;
            Err(refused.fault.into())
        }
    }
}

pub fn restore_sound_part(host: &dyn Host) -> Result<Restored, Refusal> {
    let backup = host.core().sound_part.take().ok_or(Refusal::NotFound)?;
    merge_in(host, Backup::clone(&backup)).inspect_err(|_| host.core().sound_part = Some(backup))
}

/// Another device's stamps say nothing about a reset here, and may be of any size.
fn as_incoming(game: PastGame) -> PastGame {
    PastGame { order: game.order.map(|order| order.min(LATEST_STAMP)), arrived: None, ..game }
}

/// The moment of the restore, which comes after every game that it brings.
fn moment_after(host: &dyn Host, incoming: &[PastGame]) -> Moment {
    let newest = incoming.iter().map(PastGame::ending_stamp).max();
    let mut core = host.core();
    let time = core.clock.now();
    core.state.note_stamp(newest.unwrap_or(0));
    core.state.next_moment(time)
}

fn merge_in(host: &dyn Host, mut backup: Backup) -> Result<Restored, Refusal> {
    let mut library = Library::open(host)?;
    host.core().require_saved()?;
    read_into(host, &mut library.archive)?;
    // The notebook is lent out of the archive, so that its change can be undone if the games' fails.
    let mut notebook = library.archive.take_notebook();
    let entries = std::mem::take(&mut backup.notebook);
    let restored = notebook.change_and(
        |notebook| notebook::merge::merge(notebook, &entries).added,
        |new_entries| merge_games(host, &mut library, backup, new_entries),
    );
    library.archive.notebook = notebook;
    restored
}

fn merge_games(
    host: &dyn Host,
    library: &mut Library,
    backup: Backup,
    new_entries: usize,
) -> Result<Restored, Refusal> {
    let Backup { settings, learning, shown_game, other_games, past_games, lost, .. } = backup;
    let incoming: Vec<PastGame> = past_games.into_iter().map(as_incoming).collect();
    let moment = moment_after(host, &incoming);

    // Play may go on meanwhile, but only in these families. The rest is merged without the core.
    let state = host.core().state.clone();
    let in_play = state.games().chain(&shown_game).chain(&other_games).map(|game| &game.id);
    let live = in_play.chain(state.unfiled.iter().map(|game| &game.id));
    let live: HashSet<String> = live.map(|id| family(id).to_owned()).collect();
    let is_live = |game: &PastGame| live.contains(family(&game.id));
    let with_reset = |game: PastGame| game.with_reset(state.statistics_since);
    let filed = library.filed().into_iter().map(with_reset);
    let (mut live_here, settled_here): (Vec<_>, Vec<_>) = filed.partition(is_live);
    let (live_incoming, settled_incoming) = incoming.into_iter().partition(is_live);

    let settled = changes(settled_here, settled_incoming);
    let added = settled.iter().filter(|change| change.is_new).count();
    let mut records: Vec<_> =
        settled.into_iter().map(|change| arrived(change.game, moment)).collect();
    records.sort_by_key(PastGame::ending_stamp);
    let part_volume = records.split_off(records.len() - records.len() % GAMES_PER_VOLUME);

    let merged = library.archive.add_volumes_and(&records, || {
        let mut core = host.core();
        let mut state = core.state.clone();
        if state.settings == Settings::default() {
            state.settings = settings;
        }
        state.learning.merge(learning, core.clock.today());
        live_here.extend(state.unfiled.iter().cloned().map(with_reset));
        state.unfiled.extend(part_volume);
        let mut merge = Merge::new(&mut state, moment, live_incoming);
        if let Some(game) = shown_game {
            merge.add_game_in_play(game, true);
        }
        for game in other_games {
            merge.add_game_in_play(game, false);
        }
        let added = new_entries + added + merge.finish(live_here);
        core.replace_state(state)?;
        Ok(Restored { view: core.commit(), added, lost })
    });
    library.archive.history.clear();
    merged.map_err(file_refusal)
}
