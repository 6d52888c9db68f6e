//! What mail, Markdown and spreadsheets put at the start of a line.

use crate::LINE_ENDS;
use crate::syntax::guess::guess_headings;
use crate::syntax::headings::{Column, Headings};
use crate::syntax::prose::{numbered_move, skip_cell_signs};
use crate::syntax::written::{self, CELL_SIGNS, DASHES, is_space, skip_space, start_of_line};

/// No row of headings takes more bytes.
const LONGEST_HEADINGS: usize = 512;

/// The text after a line that only lays others out: a fence, a rule, or a spreadsheet's `sep=;`.
/// Or the text after a list's bullet.
pub(crate) fn past_layout(text: &str) -> Option<&str> {
    if ["```", "~~~", "sep="].iter().any(|start| text.starts_with(start)) {
        let rest = text.trim_start_matches(['`', '~']);
        let language = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let language =
            language.strip_prefix('=').and_then(|sign| sign.get(1..)).unwrap_or(language);
        return Some(if language.starts_with(is_space) { language } else { rest });
    }
    let item = text.strip_prefix(|sign| DASHES.contains(&sign) || "*+".contains(sign));
    if let Some(item) = item.and_then(|item| item.strip_prefix(' '))
        && numbered_move(item).is_some()
    {
        return Some(item);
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

/// Whether the text after a `;` is the rest of a row of headings.
pub(crate) fn begins_headings(text: &str) -> bool {
    let first = text.trim_start_matches([';', '"']);
    let line = || start_of_line(text, LONGEST_HEADINGS);
    first.starts_with(|sign: char| sign.is_alphabetic() || "#№".contains(sign))
        && (Headings::of(line()).is_some()
            || guess_headings(line(), &text[line().len()..])
                .is_some_and(|found| found.columns[0] == Column::Unnamed))
}

/// The line from its first cell on, if it is a row.
pub(crate) fn skip_opening_quote(text: &str) -> &str {
    if text.starts_with(CELL_SIGNS) || text.strip_prefix(';').is_some_and(begins_headings) {
        skip_cell_signs(text)
    } else {
        text
    }
}
