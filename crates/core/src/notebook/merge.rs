//! Adding entries from elsewhere, without doubling or losing any. It goes by their histories.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::notebook::entry::Entry;
use crate::notebook::volumes::Notebook;
use crate::storage::edits::Edits;

/// What became of the entries that were offered.
#[derive(Default)]
pub(crate) struct Merged {
    pub added: usize,
    /// Later versions, each in the place of the one here.
    pub updated: usize,
    /// Versions that went another way, each beside the one here.
    pub rivals: usize,
}

/// Finds, among many histories, the few that have anything in common with another.
struct Index {
    histories: Vec<Edits>,
    by_name: HashMap<String, Vec<usize>>,
}

impl Index {
    fn new(histories: Vec<Edits>) -> Self {
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, history) in histories.iter().enumerate() {
            history.names().for_each(|name| by_name.entry(name.into()).or_default().push(index));
        }
        Self { histories, by_name }
    }

    fn related(&self, history: &Edits) -> BTreeSet<usize> {
        history.names().filter_map(|name| self.by_name.get(name)).flatten().copied().collect()
    }

    fn includes(&self, history: &Edits) -> bool {
        self.related(history).into_iter().any(|index| self.histories[index].includes(history))
    }
}

fn index_of(notebook: &Notebook) -> Index {
    Index::new(notebook.entries().map(Entry::seen).collect())
}

/// Takes out of `incoming` the entries that were deleted here and have not been edited since.
pub(crate) fn hold_back_deleted(notebook: &Notebook, incoming: &mut Vec<Entry>) -> Vec<Entry> {
    let deleted = Index::new(notebook.deletions().cloned().collect());
    let mut held: Vec<Entry> =
        incoming.extract_if(.., |entry| deleted.includes(&entry.history())).collect();
    if !held.is_empty() {
        // A deletion that was taken back counts for nothing.
        let here = index_of(notebook);
        held.retain(|entry| !here.includes(&entry.history()));
    }
    held
}

/// A later version takes the place of the one that it was made from, and an older one is left
/// out. Where neither was made from the other, both are kept.
pub(crate) fn merge(notebook: &mut Notebook, incoming: Vec<Entry>) -> Merged {
    let here: Vec<Arc<Entry>> = notebook.filed().map(|filed| filed.entry.clone()).collect();
    let known = index_of(notebook);
    let mut changed: BTreeMap<usize, Entry> = BTreeMap::new();
    let mut unknown = Vec::new();
    for entry in incoming.into_iter().filter(|entry| !known.includes(&entry.history())) {
        let is_older =
            |index: &usize| !changed.contains_key(index) && entry.has_seen(&here[*index]);
        let older = known.related(&entry.seen()).into_iter().filter(is_older);
        match older.min_by_key(|&index| here[index].id != entry.id) {
            Some(index) => _ = changed.insert(index, entry.in_place_of(&here[index])),
            None => unknown.push(entry),
        }
    }
    let updated = changed.iter().filter(|&(&index, later)| later.text() != here[index].text());
    let mut merged = Merged { updated: updated.count(), ..Merged::default() };

    let unchanged = here.iter().enumerate().filter(|(index, _)| !changed.contains_key(index));
    let by_text: HashMap<_, usize> = unchanged.map(|(index, own)| (own.text(), index)).collect();
    let kin: HashSet<&str> = here.iter().flat_map(|own| own.kin()).collect();
    let mut ids: HashSet<String> = here.iter().map(|own| own.id.clone()).collect();
    for mut entry in unknown {
        if let Some(&index) = by_text.get(&entry.text()) {
            let twin = changed.entry(index).or_insert_with(|| Entry::clone(&here[index]));
            twin.twins.join(&entry.seen());
            continue;
        }
        let is_rival = entry.kin().any(|name| kin.contains(name));
        *if is_rival { &mut merged.rivals } else { &mut merged.added } += 1;
        entry.is_restored |= is_rival;
        let entry = entry.with_free_id(|id| ids.contains(id));
        ids.insert(entry.id.clone());
        notebook.add(entry);
    }
    notebook.replace(changed.into_values());
    merged
}

/// Adds each of `games` whose text the notebook lacks. It gives, for each in order, the id under
/// which the notebook has it, and how many were new.
pub(crate) fn keep_once(notebook: &mut Notebook, games: Vec<Entry>) -> (Vec<String>, usize) {
    let mut ids: HashMap<&str, &str> =
        notebook.entries().map(|entry| (&*entry.record, &*entry.id)).collect();
    let kept: Vec<String> =
        games.iter().map(|game| (*ids.entry(&game.record).or_insert(&game.id)).into()).collect();
    let new = games.into_iter().zip(&kept).filter(|(game, id)| game.id == **id);
    let added = new.map(|(game, _)| notebook.add(game)).count();
    (kept, added)
}
