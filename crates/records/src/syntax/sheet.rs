//! A spreadsheet's rows below its headings, written again as plain moves.

use csv::StringRecord;
use merels_rules::Side;

use crate::syntax::aside::escape;
use crate::syntax::headings::{Column, Headings, List, lists, rows};
use crate::syntax::prose::begins_with_moves;
use crate::syntax::vocabulary::{begins_closing_words, closing_words};
use crate::syntax::written::{DASHES, lettered_turn, move_number, removal, result, turn};
use crate::{MOST_TURNS, RecordFault};

/// Further rows are read as any text is, which bounds the memory that a sheet takes.
const MOST_ROWS: usize = 2 * MOST_TURNS;
/// So much is read to tell whether a line is the first row.
const LONGEST_FIRST_ROW: usize = 1 << 10;

/// One list's part of a row.
struct Entry {
    list: usize,
    number: Option<usize>,
    /// Otherwise it is only a remark.
    is_move: bool,
    /// White's cell begins with a number.
    is_numbered: bool,
    begins_with_black: bool,
    text: String,
}

struct Sheet {
    separator: u8,
    columns: Vec<Column>,
    lists: Vec<List>,
    entries: Vec<Entry>,
    /// What the column of results says.
    results: Vec<String>,
}

fn row_number(cell: &str) -> Option<usize> {
    let written = move_number(cell).filter(|(_, rest)| rest.is_empty());
    let decimal = || cell.replace(',', ".").parse::<f32>().ok();
    let whole = || decimal().filter(|number| number.fract() == 0.0 && *number >= 0.0);
    written.map(|(number, _)| number.value).or_else(|| Some(whole()? as usize))
}

fn is_result(cell: &str) -> bool {
    closing_words(cell, Side::White).is_some()
}

/// Without mail's quoting. Dashes stand for an empty cell, or make a rule below the headings.
fn tidy(row: &StringRecord) -> Vec<&str> {
    let is_dashes = |cell: &str| cell.chars().all(|sign| DASHES.contains(&sign) || sign == ':');
    let cells = row.iter().enumerate().map(|(column, cell)| {
        let cell = if column == 0 { cell.trim_start_matches(['>', ' ']) } else { cell };
        // After a space, the quotes around a cell are still there.
        let cell = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
        if is_dashes(cell) { "" } else { cell }
    });
    cells.collect()
}

impl Sheet {
    fn new(headings: &Headings) -> Self {
        let (separator, columns) = (headings.separator, headings.columns());
        let (lists, entries, results) = (lists(&columns), Vec::new(), Vec::new());
        Self { separator, columns, lists, entries, results }
    }

    /// Takes in up to `most` rows, and gives the text after them.
    fn read<'a>(headings: &Headings, text: &'a str, most: usize) -> (Self, &'a str) {
        let (mut sheet, mut end) = (Self::new(headings), 0);
        let (mut reader, mut row) = (rows(text, sheet.separator), StringRecord::new());
        while sheet.entries.len() < most && reader.read_record(&mut row).unwrap_or(false) {
            let cells = tidy(&row);
            if cells.iter().any(|cell| !cell.is_empty()) {
                // The heading of the numbers may be left out, and its separator with it.
                let lacks_heading = matches!(sheet.columns[0], Column::Turn(_))
                    && cells.len() == sheet.columns.len() + 1
                    && row_number(cells[0]).is_some();
                if lacks_heading && sheet.entries.is_empty() {
                    let mut headings = headings.clone();
                    headings.indent(1);
                    sheet = Self::new(&headings);
                }
                let Some(entries) = sheet.entries_of(&cells) else { break };
                sheet.entries.extend(entries);
                sheet.note_result(&cells);
            }
            end = reader.position().byte() as usize;
        }
        (sheet, &text[end..])
    }

    fn note_result(&mut self, cells: &[&str]) {
        for (&column, &cell) in self.columns.iter().zip(cells) {
            if column == Column::Result && is_result(cell) {
                self.results.push(cell.to_owned());
            }
        }
    }

    /// `None` for a row that is no part of this game, or does not keep to the columns.
    fn entries_of(&self, cells: &[&str]) -> Option<Vec<Entry>> {
        let first = &self.lists[0];
        // Only a later row may stop short of Black's cell.
        let needed =
            if self.entries.is_empty() { first.white.max(first.black) } else { first.white };
        let entries = (0..self.lists.len()).map(|list| self.entry(list, cells));
        let entries: Vec<Entry> =
            entries.collect::<Option<_>>().filter(|_| needed < cells.len())?;
        let is_later = !self.entries.is_empty();
        // Words in the first column may be closing words, or the next game's title.
        let is_beside = |(at, cell): (usize, &&str)| {
            cell.is_empty() || (at > first.black && self.columns.get(at) != Some(&Column::Number))
        };
        let is_remark = is_later && cells.iter().enumerate().all(is_beside);
        let starts_again = is_later && entries[0].number == Some(1);
        let is_row = (is_remark || entries.iter().any(|entry| entry.is_move)) && !starts_again;
        is_row.then_some(entries)
    }

    fn entry(&self, list: usize, cells: &[&str]) -> Option<Entry> {
        let List { columns, white, black } = &self.lists[list];
        let [white, black] = [white, black].map(|&at| cells.get(at).copied().unwrap_or_default());
        // Where tabs only pad a row, Black's turn may stand under a later heading.
        let is_in_line =
            lettered_turn(white).is_some() && !(self.separator == b'\t' && black.is_empty());
        let (mut number, mut text) = (None, String::new());
        let own =
            cells.iter().enumerate().filter(|(at, cell)| columns.contains(at) && !cell.is_empty());
        for (at, &cell) in own {
            let alone = turn(cell).filter(|(_, rest)| rest.is_empty()).map(|(turn, _)| turn);
            let is_lettered = alone.is_some_and(|turn| !turn.is_numbered());
            text += &match self.columns.get(at) {
                Some(Column::Turn(_)) if cell.trim_matches(['.', '…']).is_empty() => continue,
                Some(Column::Turn(_)) if begins_closing_words(cell) => format!(" {cell}\n"),
                // A comment after a `;` ends with its cell.
                Some(Column::Turn(_)) if cell.contains(';') => {
                    begins_with_moves(cell, true).then(|| format!(" {cell}\n"))?
                }
                Some(Column::Turn(_)) => {
                    begins_with_moves(cell, true).then(|| format!(" {cell}"))?
                }
                Some(Column::Number) if number.is_none() && row_number(cell).is_some() => {
                    number = row_number(cell);
                    continue;
                }
                Some(Column::Removal) if alone.is_some() => format!(" x{cell}"),
                Some(Column::Removal) if removal(cell).is_some() => format!(" {cell}"),
                Some(Column::Result) if is_result(cell) => continue,
                Some(Column::Remark) if is_in_line => format!(" {{{}}}", escape(cell)),
                None if alone.is_some() => return None,
                _ if is_lettered => return None,
                _ => format!(" {{{}}}", escape(cell)),
            };
        }
        let lacks_white = white.trim_matches(['.', '…']).is_empty();
        Some(Entry {
            list,
            number,
            is_move: number.is_some() || !white.is_empty() || !black.is_empty(),
            is_numbered: move_number(white).is_some() && result(white).is_none(),
            begins_with_black: lacks_white && !black.is_empty() && result(black).is_none(),
            text,
        })
    }

    fn moves(mut self) -> String {
        if self.lists.len() > 1 {
            let has_numbers =
                self.entries.iter().all(|entry| !entry.is_move || entry.number.is_some());
            self.entries.sort_by_key(|entry| (entry.number.filter(|_| has_numbers), entry.list));
        }
        let (mut moves, mut number) = (String::new(), 0);
        for entry in self.entries {
            number = entry.number.unwrap_or(number + usize::from(entry.is_move));
            if entry.is_move && !entry.is_numbered {
                moves += &format!("\n{number}.");
            }
            if entry.begins_with_black {
                moves += &format!(" {number}...");
            }
            moves += &entry.text;
        }
        self.results.dedup();
        self.results.iter().fold(moves, |moves, result| moves + "\n" + result)
    }
}

/// Whether the next line of `text` that has anything in it is a row of moves.
pub(crate) fn begins_with_a_row(headings: &Headings, text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(LONGEST_FIRST_ROW)];
    !Sheet::read(headings, start, 1).0.entries.is_empty()
}

/// The rows at the start of `text` as plain moves, and the text from the first other line on.
pub(crate) fn rewrite<'a>(
    headings: &Headings,
    text: &'a str,
) -> Result<(String, &'a str), RecordFault> {
    let (sheet, rest) = Sheet::read(headings, text, MOST_ROWS);
    if !sheet.entries.is_empty() && sheet.lists[0].black < sheet.lists[0].white {
        return Err(RecordFault::BlackFirst);
    }
    Ok((sheet.moves(), rest))
}
