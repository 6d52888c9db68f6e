//! The notebook as a list to search, a page at a time.

use std::cmp::Reverse;

use merels_records::START;
use merels_rules::{Outcome, Side, Variant};
use serde::Serialize;

use crate::notebook::entry::Entry;
use crate::notebook::notes::Details;
use crate::notebook::volumes::Notebook;
use crate::view::points::{Men, men_of};

/// Further words of a search are left out.
const MOST_WORDS: usize = 16;
const EXCERPT_CHARACTERS: usize = 120;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct NotebookRow {
    id: String,
    /// Milliseconds since 1970.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    saved_at: u64,
    details: Details,
    variant: Variant,
    is_analysis: bool,
    outcome: Option<Outcome>,
    /// Who made the first turn.
    first: Side,
    /// Of its main line.
    turns: usize,
    /// The start of what is said before its first move.
    excerpt: String,
    /// The main line's last position.
    men: Men,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NotebookPage {
    /// All the entries, and those that the search matches.
    kept: usize,
    matching: usize,
    rows: Vec<NotebookRow>,
    /// A deleted entry can be put back.
    can_restore: bool,
}

impl NotebookRow {
    fn new(entry: &Entry) -> Option<Self> {
        let game = entry.open()?;
        let line = game.game_to(game.tree.end_of_line(START))?;
        Some(Self {
            id: entry.id.clone(),
            saved_at: entry.saved_at,
            details: Details::of(&game),
            variant: line.rules().variant,
            is_analysis: entry.is_analysis,
            outcome: game.record.outcome(),
            first: line.positions()[0].to_move(),
            turns: line.turns().len(),
            excerpt: game.tree.note(START).comment().chars().take(EXCERPT_CHARACTERS).collect(),
            men: men_of(line.rules().board(), &line.position()),
        })
    }
}

/// The entries that have every word of `search`, the one saved last first.
pub(crate) fn page(notebook: &Notebook, search: &str, skip: usize, count: usize) -> NotebookPage {
    let search = search.to_lowercase();
    let words: Vec<&str> = search.split_whitespace().take(MOST_WORDS).collect();
    let found = notebook.filed().filter(|filed| words.iter().all(|word| filed.mentions(word)));
    let mut found: Vec<&Entry> = found.map(|filed| &*filed.entry).collect();
    found.sort_by_key(|entry| Reverse(entry.saved_at));
    NotebookPage {
        kept: notebook.filed().count(),
        matching: found.len(),
        rows: found.into_iter().skip(skip).take(count).filter_map(NotebookRow::new).collect(),
        can_restore: !notebook.deleted.is_empty(),
    }
}
