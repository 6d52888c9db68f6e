//! The notebook as a list to search, a page at a time.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use merels_records::START;
use serde::Serialize;

use crate::notebook::caption::Caption;
use crate::notebook::entry::Entry;
use crate::notebook::notes::Details;
use crate::notebook::volumes::{Filed, Notebook};
use crate::view::points::{Men, men_of};
use crate::view::turn::Traces;

/// Further words of a search are left out.
const MOST_WORDS: usize = 16;
const EXCERPT_CHARACTERS: usize = 120;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct NotebookRow {
    id: String,
    details: Details,
    captions: Vec<Caption>,
    /// The start of what is said before its first move.
    excerpt: String,
    /// The main line's last position.
    men: Men,
    traces: Traces,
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

/// The kin of which the notebook has more than one version.
struct Forked<'a>(HashSet<&'a str>);

impl<'a> Forked<'a> {
    fn in_notebook(notebook: &'a Notebook) -> Self {
        let forks = notebook.entries().filter(|entry| entry.id != entry.family());
        let own_games = notebook.entries().filter_map(|entry| entry.own_game.as_deref());
        let mut sizes: HashMap<&str, usize> =
            forks.map(Entry::family).chain(own_games).map(|name| (name, 0)).collect();
        for name in notebook.entries().flat_map(Entry::kin) {
            sizes.get_mut(name).into_iter().for_each(|size| *size += 1);
        }
        Self(sizes.into_iter().filter(|&(_, size)| size > 1).map(|(name, _)| name).collect())
    }

    fn captions<'f>(&self, filed: &'f Filed) -> impl Iterator<Item = Caption> + use<'f> {
        let version = filed
            .entry
            .kin()
            .any(|name| self.0.contains(name))
            .then(|| Caption::version(&filed.entry));
        filed.captions().iter().copied().chain(version)
    }

    /// An entry that cannot be opened has a row too, by which it can be deleted.
    fn row(&self, filed: &Filed) -> NotebookRow {
        let id = filed.entry.id.clone();
        let opened = filed.entry.open();
        let line = opened.as_ref().and_then(|game| game.game_to(game.tree.end_of_line(START)));
        let Some((game, line)) = opened.zip(line) else {
            return NotebookRow { id, captions: vec![Caption::Unreadable], ..Default::default() };
        };
        NotebookRow {
            id,
            details: Details::of(&game),
            captions: self.captions(filed).collect(),
            excerpt: game.tree.note(START).comment().chars().take(EXCERPT_CHARACTERS).collect(),
            men: men_of(line.rules().board(), &line.position()),
            traces: Traces::of(line.rules().board(), &line.position()),
        }
    }
}

/// Each caption that any row has, once.
pub(crate) fn captions(notebook: &Notebook) -> Vec<Caption> {
    let (forked, mut seen) = (Forked::in_notebook(notebook), HashSet::new());
    let all = notebook.filed().flat_map(|filed| forked.captions(filed));
    all.filter(|&caption| seen.insert(caption)).collect()
}

/// The entries that have every word of `search`, in their text or in the `worded` captions of their
/// rows. The one that was edited last comes first.
pub(crate) fn page(
    notebook: &Notebook,
    search: &str,
    worded: &[(Caption, String)],
    skip: usize,
    count: usize,
) -> NotebookPage {
    let (search, forked) = (search.to_lowercase(), Forked::in_notebook(notebook));
    let mut found: Vec<&Filed> = notebook.filed().collect();
    for word in search.split_whitespace().take(MOST_WORDS) {
        let with_word = worded.iter().filter(|(_, words)| words.to_lowercase().contains(word));
        let with_word: HashSet<Caption> = with_word.map(|&(caption, _)| caption).collect();
        let shows = |filed| forked.captions(filed).any(|caption| with_word.contains(&caption));
        found.retain(|filed| filed.mentions(word) || !with_word.is_empty() && shows(filed));
    }
    found.sort_by_key(|filed| Reverse(filed.entry.saved_at));
    NotebookPage {
        kept: notebook.filed().count(),
        matching: found.len(),
        rows: found.into_iter().skip(skip).take(count).map(|filed| forked.row(filed)).collect(),
        can_restore: !notebook.undoable.is_empty(),
    }
}
