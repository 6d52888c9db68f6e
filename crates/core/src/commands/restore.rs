//! Bringing an exported file in. If that is refused, nothing has changed.

use std::collections::HashSet;

use serde::Serialize;

use crate::app::host::{Device, Host};
use crate::app::library::Library;
use crate::app::screen::View;
use crate::commands::notebook::read_into;
use crate::game::GameInPlay;
use crate::game::family::family;
use crate::notebook::merge::{self as entries, Merged};
use crate::notebook::volumes::{NOTEBOOK_PREFIX, Notebook};
use crate::past::archive::{GAMES_PER_VOLUME, GAMES_PREFIX, Volume};
use crate::past::deleted::Deletions;
use crate::past::game::{LATEST_STAMP, Moment, PastGame};
use crate::past::join::changes;
use crate::refusal::{BackupFault, MOST_BACKUP_BYTES, Refusal, file_refusal};
use crate::saved::backup::{self, Backup, Lost, Offer, Shelves};
use crate::saved::merge::{Merge, arrived};
use crate::saved::setting_edits::MergedSettings;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Restored {
    view: View,
    added: Added,
    /// Entries that were edited both here and there. They are among those added.
    both_versions: usize,
    /// Settings that were chosen both here and there, and stay as they are here.
    settings_kept: usize,
    /// Games and entries that the player has deleted. They are on offer.
    deleted: usize,
    lost: Option<Lost>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Added {
    past_games: usize,
    games_in_play: usize,
    /// Games in play here that had gone further there.
    continued: usize,
    notebook: usize,
    /// Entries that had been edited since there.
    edited: usize,
    /// Games in play whose players were renamed there.
    renamed: usize,
    settings: usize,
    progress: bool,
}

pub fn restore_file(
    host: &dyn Host,
    device: &dyn Device,
    title: String,
) -> Result<Option<Restored>, Refusal> {
    // Before the file is read, which would otherwise be for nothing.
    for prefix in [GAMES_PREFIX, NOTEBOOK_PREFIX] {
        host.archive().require_loaded(prefix)?;
    }
    let Some(bytes) = device.open_file(title, MOST_BACKUP_BYTES).map_err(file_refusal)? else {
        return Ok(None);
    };
    let backup = read(host, &bytes)?;
    drop(bytes);
    merge_and_offer(host, Offer { backup, is_deleted: false }).map(Some)
}

/// For what a host could not save. Nobody is asked, so what was deleted stays deleted.
pub fn restore(host: &dyn Host, bytes: &[u8]) -> Result<Restored, Refusal> {
    let backup = backup::read(bytes).map_err(|refused| refused.fault)?;
    Ok(merge_in(host, Offer { backup, is_deleted: false })?.0)
}

pub fn restore_offered(host: &dyn Host) -> Result<Restored, Refusal> {
    let offer = host.core().offer.take().ok_or(Refusal::NotFound)?;
    merge_and_offer(host, Offer::clone(&offer)).inspect_err(|_| host.core().offer = Some(offer))
}

/// The refusal for an export that was opened as a file of games. It is then on offer, if it was
/// read to its end.
pub(crate) fn offer_instead(host: &dyn Host, bytes: &[u8], is_whole: bool) -> Refusal {
    if is_whole {
        match read(host, bytes) {
            Ok(backup) => host.core().offer = Some(Box::new(Offer { backup, is_deleted: false })),
            Err(fault) => return fault.into(),
        }
    }
    Refusal::IsBackup { is_on_offer: is_whole }
}

/// Of a damaged file, the sound part is put on offer.
fn read(host: &dyn Host, bytes: &[u8]) -> Result<Backup, BackupFault> {
    backup::read(bytes).map_err(|refused| {
        let offer = |backup: Box<Backup>| Box::new(Offer { backup: *backup, is_deleted: false });
        host.core().offer = refused.sound_part.map(offer);
        refused.fault
    })
}

fn merge_and_offer(host: &dyn Host, offer: Offer) -> Result<Restored, Refusal> {
    let (restored, backup) = merge_in(host, offer)?;
    host.core().offer = (backup.len() > 0).then(|| Box::new(Offer { backup, is_deleted: true }));
    Ok(restored)
}

/// It gives what was held back too.
fn merge_in(host: &dyn Host, offer: Offer) -> Result<(Restored, Backup), Refusal> {
    let Offer { mut backup, is_deleted } = offer;
    let mut library = Library::open(host)?;
    host.core().require_saved()?;
    let here = library.volumes();
    let mut deletions = Deletions::new(here.deleted_games);
    let notebook = read_into(host, &mut library.archive)?;
    let state = host.core().state.clone();
    let mut held_back = Backup::default();
    if !is_deleted {
        held_back = backup.hold_back(&deletions, &here.games, &state);
        held_back.shelves.notebook =
            entries::hold_back_deleted(notebook, &mut backup.shelves.notebook);
    }
    backup.shelves.deleted_games.retain(|game| deletions.add(game.clone()));

    let Shelves { notebook: incoming, deleted_notes, .. } = &mut backup.shelves;
    let (incoming, deleted_notes) = (std::mem::take(incoming), std::mem::take(deleted_notes));
    let merge_notebook = |notebook: &mut Notebook| {
        notebook.add_deletions(deleted_notes);
        Ok(entries::merge(notebook, incoming))
    };
    // The notebook is lent out of the archive, so that its change can be undone if the games' fails.
    let mut notebook = library.archive.take_notebook();
    let restored = notebook.change_and(merge_notebook, |entries| {
        merge_games(host, &mut library, here.games, backup, &entries)
    });
    library.archive.notebook = notebook;
    let restored = restored?;
    if restored.added.past_games > 0 {
        library.recount();
    }
    let view = host.core().view();
    Ok((Restored { view, deleted: held_back.len(), ..restored }, held_back))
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

fn merge_games(
    host: &dyn Host,
    library: &mut Library,
    filed: Vec<PastGame>,
    backup: Backup,
    entries: &Merged,
) -> Result<Restored, Refusal> {
    let Backup { settings, our_rules, learning, friends, shown_game, other_games, shelves, lost } =
        backup;
    let incoming: Vec<PastGame> = shelves.past_games.into_iter().map(as_incoming).collect();
    let moment = moment_after(host, &incoming);

    // Play may go on meanwhile, but only in these families. The rest is merged without the core.
    let state = host.core().state.clone();
    let in_play = state.games().chain(&shown_game).chain(&other_games).map(|game| &game.id);
    let live = in_play.chain(state.unfiled.iter().map(|game| &game.id));
    let live: HashSet<String> = live.map(|id| family(id).to_owned()).collect();
    let is_live = |game: &PastGame| live.contains(family(&game.id));
    let with_reset = |game: PastGame| game.with_reset(state.statistics_since);
    let (mut live_here, settled_here): (Vec<_>, Vec<_>) =
        filed.into_iter().filter(|game| !state.is_void(game)).map(with_reset).partition(is_live);
    let (live_incoming, settled_incoming) = incoming.into_iter().partition(is_live);

    let settled = changes(settled_here, settled_incoming);
    let newly_settled = settled.iter().filter(|change| change.is_new).count();
    let mut games: Vec<_> =
        settled.into_iter().map(|change| arrived(change.game, moment)).collect();
    games.sort_by_key(PastGame::ending_stamp);
    let part_volume = games.split_off(games.len() - games.len() % GAMES_PER_VOLUME);

    let volumes = Volume { games, deleted_games: shelves.deleted_games };
    let merged = library.archive.add_volumes_and(&volumes, || {
        let mut core = host.core();
        let mut state = core.state.clone();
        let has_rated_game = state.rated_games().next().is_some();
        let MergedSettings { taken, kept } = match settings {
            Some((other, edits)) => {
                state.setting_edits.merge(&mut state.settings, &other, &edits, has_rated_game)?
            }
            None => MergedSettings::default(),
        };
        state.our_rules = state.our_rules();
        let taken = taken + state.our_rules.fill_from(our_rules);
        let progress = learning.is_some_and(|other| state.learning.merge(other));
        state.friends.merge(friends);
        live_here.extend(state.unfiled.iter().cloned().map(with_reset));
        state.unfiled.extend(part_volume);
        let mut merge = Merge::new(&mut state, moment, live_incoming);
        if let Some(game) = shown_game {
            merge.add_game_in_play(game, true);
        }
        for game in other_games {
            merge.add_game_in_play(game, false);
        }
        let games = merge.finish(live_here);
        let is_renamed = |game: &&GameInPlay| {
            core.state.games().any(|before| before.id == game.id && before.names != game.names)
        };
        let renamed = state.games().filter(is_renamed).count();
        state.keeping.gather(newly_settled + games.filed + entries.added);
        core.replace_state(state)?;
        let added = Added {
            past_games: newly_settled + games.filed,
            games_in_play: games.placed,
            continued: games.continued,
            notebook: entries.added + entries.rivals,
            edited: entries.updated,
            renamed,
            settings: taken,
            progress,
        };
        let (view, both_versions) = (core.commit(), entries.rivals);
        Ok(Restored { view, added, both_versions, settings_kept: kept, deleted: 0, lost })
    });
    library.archive.history.clear();
    merged.map_err(file_refusal)
}
