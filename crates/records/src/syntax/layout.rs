//! What mail, Markdown and spreadsheets put at the start of a line.

use crate::LINE_ENDS;
use crate::syntax::prose::skip_cell_signs;
use crate::syntax::sheet::Headings;
use crate::syntax::vocabulary::side_named;
use crate::syntax::written::{self, CELL_SIGNS, DASHES, is_space, line_of, skip_space};

/// The text after a line that only lays others out: a fence, a rule, or a spreadsheet's `sep=;`.
pub(crate) fn past_layout(text: &str) -> Option<&str> {
    if ["```", "~~~", "sep="].iter().any(|start| text.starts_with(start)) {
        let rest = text.trim_start_matches(['`', '~']);
        let language = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let language =
            language.strip_prefix('=').and_then(|sign| sign.get(1..)).unwrap_or(language);
        return Some(if language.starts_with(is_space) { language } else { rest });
    }
    let rest =
        text.trim_start_matches(|letter| DASHES.contains(&letter) || "_|+: ".contains(letter));
    (rest.len() < text.len() && (rest.is_empty() || rest.starts_with(LINE_ENDS))).then_some(rest)
}

/// Whether `text` is a row of two numbered points after a 1, and the next row begins with a 2.
pub(crate) fn begins_numbered_rows(text: &str) -> bool {
    fn cell(text: &str) -> Option<(Option<usize>, &str)> {
        written::turn(text).map(|(turn, rest)| (turn.bare_number(), skip_cell_signs(rest)))
    }
    let second_row = || {
        let (_, rest) = cell(text).filter(|(number, _)| *number == Some(1))?;
        let rest = cell(cell(rest)?.1)?.1.strip_prefix(LINE_ENDS)?;
        cell(skip_cell_signs(skip_space(rest)))?.0
    };
    second_row() == Some(2)
}

/// A comment that spans lines of quoted mail, without their `>`.
pub(crate) fn unquoted(comment: &str) -> String {
    let lines = comment.lines().map(|line| line.trim_start_matches(['>', ' ']));
    lines.collect::<Vec<_>>().join("\n")
}

pub(crate) fn begins_headings(text: &str) -> bool {
    side_named(text.trim_start_matches('"')).is_some() && Headings::of(line_of(text)).is_some()
}

/// The line from its first cell on, if it is a row.
pub(crate) fn skip_opening_quote(text: &str) -> &str {
    if text.starts_with(CELL_SIGNS) || text.strip_prefix(';').is_some_and(begins_headings) {
        skip_cell_signs(text)
    } else {
        text
    }
}
