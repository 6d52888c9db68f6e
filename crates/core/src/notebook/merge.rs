//! Adding entries from elsewhere, without doubling or losing any.

use std::collections::HashMap;

use crate::notebook::entry::Entry;
use crate::notebook::volumes::Notebook;

/// What became of the entries that were offered.
#[derive(Default)]
pub(crate) struct Merged {
    /// How many were new, or had grown.
    pub added: usize,
    /// For each, in order, the id under which the notebook has it.
    pub ids: Vec<String>,
}

fn includes(entry: &Entry, other: &Entry) -> bool {
    entry.open().zip(other.open()).is_some_and(|(game, other)| game.includes(&other))
}

/// Of two entries with one id, one that has all of the other wins. Otherwise both are kept.
pub(crate) fn merge(notebook: &mut Notebook, incoming: &[Entry]) -> Merged {
    let here: Vec<_> = notebook.filed().map(|filed| filed.entry.clone()).collect();
    let known = || here.iter().map(|entry| &**entry);
    let mut by_id: HashMap<String, &Entry> =
        known().map(|entry| (entry.id.clone(), entry)).collect();
    let by_record: HashMap<&str, &Entry> =
        known().map(|entry| (entry.record.as_str(), entry)).collect();
    let (mut merged, mut grown) = (Merged::default(), Vec::new());
    for entry in incoming {
        let mut id = &entry.id;
        let fork = by_id.contains_key(id).then(|| entry.clone().forked());
        if let Some(same) = by_record.get(entry.record.as_str()) {
            id = &same.id;
        } else if let Some((&own, fork)) = by_id.get(id).zip(fork.as_ref()) {
            let is_within_own = includes(own, entry);
            if includes(entry, own) && (!is_within_own || entry.saved_at > own.saved_at) {
                grown.push(entry.clone());
                by_id.insert(id.clone(), entry);
                merged.added += 1;
            } else if !is_within_own && !by_id.contains_key(&fork.id) {
                notebook.add(fork.clone());
                by_id.insert(fork.id.clone(), entry);
                merged.added += 1;
            }
        } else {
            notebook.add(entry.clone());
            by_id.insert(id.clone(), entry);
            merged.added += 1;
        }
        merged.ids.push(id.clone());
    }
    notebook.replace(grown);
    merged
}
