//! Reading the notebook, and keeping and deleting its entries.

use std::collections::HashSet;

use merels_records::RecordError;

use crate::app::host::Host;
use crate::game::family::new_game_id;
use crate::notebook::caption::Caption;
use crate::notebook::entry::Entry;
use crate::notebook::list::{self, NotebookPage};
use crate::notebook::merge::keep_once;
use crate::notebook::volumes::{NOTEBOOK_PREFIX, Notebook};
use crate::past::archive::Archive;
use crate::refusal::{Refusal, file_refusal};
use crate::storage::notice::Notice;

/// Reads the notebook and files the drafts in it. A command that this refuses as
/// `NotLoaded` is sent again, so it must pass that on.
pub(crate) fn read_into<'a>(
    host: &dyn Host,
    archive: &'a mut Archive,
) -> Result<&'a mut Notebook, Refusal> {
    archive.require_loaded(NOTEBOOK_PREFIX)?;
    let notebook = &mut archive.notebook;
    let notices = notebook.load().map_err(file_refusal)?;
    let drafts = host.core().drafts.list().to_vec();
    drafts.iter().cloned().for_each(|draft| notebook.file(draft));
    let saved = notebook.save();
    let mut core = host.core();
    if saved.is_ok() && !drafts.is_empty() {
        core.drafts.forget(&drafts);
    }
    core.notebook_trouble = saved.err().map(Notice::from);
    let found = core.drafts.notice.take();
    core.tell(notices.into_iter().chain(notebook.damage.drain(..)).chain(found));
    Ok(notebook)
}

/// The first entry that `pick` finds in the notebook.
pub(crate) fn find(
    host: &dyn Host,
    pick: impl FnOnce(&Notebook) -> Option<&Entry>,
) -> Result<Option<Entry>, Refusal> {
    Ok(pick(read_into(host, &mut host.archive())?).cloned())
}

pub fn notebook(
    host: &dyn Host,
    search: &str,
    worded: &[(Caption, String)],
    skip: usize,
    count: usize,
) -> Result<NotebookPage, Refusal> {
    Ok(list::page(read_into(host, &mut host.archive())?, search, worded, skip, count))
}

pub fn notebook_captions(host: &dyn Host) -> Result<Vec<Caption>, Refusal> {
    Ok(list::captions(read_into(host, &mut host.archive())?))
}

pub fn keep_all_games(host: &dyn Host) -> Result<usize, Refusal> {
    let (source, id, now) = {
        let mut core = host.core();
        let source = core.study_board.analysis()?.source_with_entry().ok_or(Refusal::NotFound)?;
        (source, new_game_id(&mut core.random), core.clock.now())
    };
    let mut archive = host.archive();
    let notebook = read_into(host, &mut archive)?;
    let ids: HashSet<&str> = notebook.entries().map(|entry| &*entry.id).collect();
    let is_kept = |index| source.kept.get(&index).is_some_and(|id| ids.contains(id.as_str()));
    let games = source.games.iter().enumerate().filter(|&(index, _)| !is_kept(index));
    let entries = games.map(|(index, game)| {
        game.check().map_err(RecordError::from)?;
        Ok((index, Entry::new(format!("{id}-{index}"), now, &game)))
    });
    let (indexes, entries): (Vec<usize>, Vec<Entry>) = entries.collect::<Result<_, Refusal>>()?;
    let keep = |notebook: &mut Notebook| {
        let (ids, added) = keep_once(notebook, entries);
        if added > 0 {
            notebook.require_within_limits()?;
        }
        Ok((ids, added))
    };
    let (ids, added) = notebook.change_and(keep, Ok)?;

    let mut core = host.core();
    core.note_new_entries(added);
    if let Ok(analysis) = core.study_board.analysis() {
        analysis.note_kept(&source, indexes.into_iter().zip(ids), notebook);
    }
    Ok(added)
}

pub fn delete_from_notebook(host: &dyn Host, id: &str) -> Result<(), Refusal> {
    let mut archive = host.archive();
    let notebook = read_into(host, &mut archive)?;
    let entry = notebook.change_and(|notebook| notebook.delete(id).ok_or(Refusal::NotFound), Ok)?;
    notebook.undoable.push(entry);
    host.core().study_board.forget_entry(id);
    Ok(())
}

pub fn restore_to_notebook(host: &dyn Host) -> Result<(), Refusal> {
    let mut archive = host.archive();
    let notebook = read_into(host, &mut archive)?;
    let entry = notebook.undoable.last().cloned().ok_or(Refusal::NothingToUndo)?;
    let put_back = |notebook: &mut Notebook| {
        notebook.put(entry);
        Ok(())
    };
    notebook.change_and(put_back, Ok)?;
    notebook.undoable.pop();
    Ok(())
}
