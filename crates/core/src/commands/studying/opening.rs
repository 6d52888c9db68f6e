//! Putting a game or an analysis on the study board, with any notes that the notebook has on it.

use merels_records::{MOST_BYTES, Record, Salvaged};
use merels_rules::{Game, Rules};

use crate::app::core::Core;
use crate::app::host::{Device, Host};
use crate::app::library::Library;
use crate::commands::notebook::find;
use crate::commands::restore::offer_instead;
use crate::game::family::family;
use crate::notebook::entry::Entry;
use crate::past::game::PastGame;
use crate::refusal::{Refusal, file_refusal};
use crate::saved::backup::is_backup;
use crate::study::analysis::{Analysis, SavedAnalysis};
use crate::study::source::Source;
use crate::study::study_board::StudyBoardView;

pub(crate) fn show(host: &dyn Host, analysis: Analysis) -> Result<StudyBoardView, Refusal> {
    let mut core = host.core();
    core.study_board.open(analysis);
    core.study_board_view()
}

/// Opens the games or the position in a file's bytes.
pub fn open_record(
    host: &dyn Host,
    bytes: &[u8],
    language: Option<&str>,
) -> Result<StudyBoardView, Refusal> {
    if is_backup(bytes) {
        return Err(offer_instead(host, bytes, bytes.len() <= MOST_BYTES));
    }
    show(host, Analysis::of_source(Source::new(Salvaged::read(bytes, language)?), None)?)
}

pub fn open_file(
    host: &dyn Host,
    device: &dyn Device,
    title: String,
    language: Option<&str>,
) -> Result<Option<StudyBoardView>, Refusal> {
    let bytes = device.open_file(title, MOST_BYTES).map_err(file_refusal)?;
    bytes.map(|bytes| open_record(host, &bytes, language)).transpose()
}

pub(crate) fn other_game_of_file(host: &dyn Host, index: usize) -> Result<Analysis, Refusal> {
    let source =
        host.core().study_board.analysis()?.source_with_entry().ok_or(Refusal::NotFound)?;
    let entry = source.kept.get(&index).map(|id| find(host, |notebook| notebook.get(id)));
    Analysis::of_source(Source { index, ..source }, entry.transpose()?.flatten())
}

pub(crate) fn kept(host: &dyn Host, id: &str) -> Result<Analysis, Refusal> {
    find(host, |notebook| notebook.get(id))?.and_then(Analysis::of_entry).ok_or(Refusal::NotFound)
}

/// Of the entries that have a `rank`, the highest, and then the one saved last. A notebook that
/// cannot be listed keeps no game from opening: notes then make a new entry.
fn best<R: Ord>(
    host: &dyn Host,
    rank: impl Fn(&Entry) -> Option<R>,
) -> Result<Option<Entry>, Refusal> {
    let found = find(host, |notebook| {
        let ranked = notebook.entries().filter_map(|entry| Some((rank(entry)?, entry)));
        ranked.max_by(|a, b| (&a.0, a.1.saved_at).cmp(&(&b.0, b.1.saved_at))).map(|best| best.1)
    });
    if found == Err(Refusal::NotLoaded) { found } else { Ok(found.ok().flatten()) }
}

fn latest(host: &dyn Host, is_wanted: impl Fn(&Entry) -> bool) -> Result<Option<Entry>, Refusal> {
    best(host, |entry| is_wanted(entry).then_some(()))
}

/// The entry that has this record to the letter, so that it is not kept twice.
pub(crate) fn same_entry(host: &dyn Host, record: &str) -> Result<Option<Entry>, Refusal> {
    latest(host, |entry| entry.record == record && entry.own_game.is_none())
}

/// What a bookmark names, if that is still there.
pub(crate) fn reopened(
    host: &dyn Host,
    saved: Option<SavedAnalysis>,
) -> Result<Option<Analysis>, Refusal> {
    let Some(saved) = saved else { return Ok(None) };
    let entry = saved.entry.as_ref().map(|(id, _)| latest(host, |entry| entry.id == *id));
    let entry = entry.transpose()?.flatten();
    let mut core = host.core();
    let core = &mut **core;
    Ok(Analysis::of_saved(saved, entry, &core.bookmarks.source().value, &*core.clock))
}

/// Opens the board's entry afresh, if a restore or another tab has edited it since.
pub fn catch_up_study_board(host: &dyn Host) -> Result<Option<StudyBoardView>, Refusal> {
    let shown = |core: &mut Core| core.study_board.analysis().ok()?.notes.entry.clone();
    let Some(entry) = shown(&mut host.core()) else { return Ok(None) };
    let is_later = |filed: &Entry| {
        filed.id == entry.id && filed.has_seen(&entry) && filed.text() != entry.text()
    };
    let Some(later) = latest(host, is_later)? else { return Ok(None) };
    let mut core = host.core();
    let core = &mut **core;
    let saved = core.study_board.analysis()?.saved();
    let analysis =
        Analysis::of_saved(saved, Some(later), &core.bookmarks.source().value, &*core.clock);
    let Some(analysis) = analysis.filter(|_| shown(core) == Some(entry)) else { return Ok(None) };
    core.study_board.go_on_to(analysis);
    core.study_board_view().map(Some)
}

pub(crate) fn last_source(host: &dyn Host) -> Result<Analysis, Refusal> {
    let saved = host.core().bookmarks.marks.value.opened.clone();
    reopened(host, saved)?.ok_or(Refusal::NotFound)
}

/// The analysis that was on the board last, or else the notebook's latest, or else an empty board.
pub(crate) fn last_analysis(host: &dyn Host, rules: Rules) -> Result<Analysis, Refusal> {
    let saved = host.core().bookmarks.marks.value.analysis.clone();
    if let Some(analysis) = reopened(host, saved)? {
        return Ok(analysis);
    }
    let kept = latest(host, |entry| entry.is_analysis)?.and_then(Analysis::of_entry);
    Ok(kept.unwrap_or_else(|| Analysis::new(Record::new(Game::new(rules)))))
}

fn own_game(host: &dyn Host, game: PastGame) -> Result<Analysis, Refusal> {
    // A game by link that was left can come back.
    if game.friend.is_some() && game.outcome.is_none() {
        return Err(Refusal::NoAdviceByLink);
    }
    // A game's id changes when it forks or ends again, and its notes follow it.
    let entry = best(host, |entry| {
        let id = entry.own_game.as_ref().filter(|id| family(id) == family(&game.id))?;
        Some((*id == game.id, !entry.is_restored))
    })?;
    let core = host.core();
    let mut analysis = Analysis::of_own(game, entry, &*core.clock)?;
    if let Some(place) = core.bookmarks.marks.value.place_in(&analysis) {
        analysis.go_to_place(place);
    }
    Ok(analysis)
}

pub(crate) fn past_game(host: &dyn Host, id: &str) -> Result<Analysis, Refusal> {
    let games = Library::open(host)?.games();
    own_game(host, games.into_iter().find(|game| game.id == id).ok_or(Refusal::NotFound)?)
}

pub(crate) fn current_game(host: &dyn Host) -> Result<Analysis, Refusal> {
    let (game, narrator) = {
        let core = host.core();
        core.state.game.require_advice_allowed()?;
        (core.shown_record(), core.ending_narrator().cloned())
    };
    let mut analysis = own_game(host, game)?;
    if let Some(narrator) = narrator {
        analysis.review.narrator = narrator;
    }
    Ok(analysis)
}
