//! A spreadsheet's rows below its headings, written again as plain moves.

use csv::StringRecord;
use merels_rules::Side;

use crate::syntax::aside::escape;
use crate::syntax::headings::{Column, Headings, List, first_rows, lists, rows, tidy};
use crate::syntax::prose::{begins_with_moves, mentioned_moves};
use crate::syntax::vocabulary::{begins_closing_words, closing_words, labels_result, side_named};
use crate::syntax::written::{WrittenTurn, lettered_turn, move_number, removal, result, turn};
use crate::{MOST_TURNS, RecordError, RecordFault};

/// Further rows are read as any text is, which bounds the memory that a sheet takes.
const MOST_ROWS: usize = 2 * MOST_TURNS;

/// One list's part of a row.
struct Entry {
    list: usize,
    number: Option<usize>,
    /// Otherwise it is only a remark.
    is_move: bool,
    /// White's cell begins with a number.
    is_numbered: bool,
    begins_with_black: bool,
    /// White's cell has one turn, and Black's has none.
    lacks_black: bool,
    text: String,
    fault: Option<RecordError>,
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

/// Whether a cell for a turn has only dots, a mark or a remark in brackets.
fn lacks_turn(cell: &str) -> bool {
    let is_within = |open, close| cell.starts_with(open) && cell.ends_with(close);
    cell.trim_matches(['.', '…', '!']).is_empty() || is_within('{', '}') || is_within('(', ')')
}

impl Sheet {
    fn new(headings: &Headings) -> Self {
        let (separator, columns) = (headings.separator, headings.with_numbers());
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
        let black = first.black.unwrap_or(first.white);
        let needed = if self.entries.is_empty() { first.white.max(black) } else { first.white };
        let entries = (0..self.lists.len()).map(|list| self.entry(list, cells));
        let entries: Vec<Entry> =
            entries.collect::<Option<_>>().filter(|_| needed < cells.len())?;
        let is_later = !self.entries.is_empty();
        // Words in the first column may be closing words, or the next game's title.
        let is_beside = |(at, cell): (usize, &&str)| {
            cell.is_empty() || (at > black && self.columns.get(at) != Some(&Column::Number))
        };
        let is_remark = is_later && cells.iter().enumerate().all(is_beside);
        // In a single column, a pair of turns may share its number.
        let is_second_turn = first.black.is_none() && self.entries.len() == 1;
        let starts_again = is_later && entries[0].number == Some(1) && !is_second_turn;
        let is_row = (is_remark || entries.iter().any(|entry| entry.is_move)) && !starts_again;
        is_row.then_some(entries)
    }

    fn entry(&self, list: usize, cells: &[&str]) -> Option<Entry> {
        let List { columns, white, black } = &self.lists[list];
        let may_be_padded = self.separator == b'\t' && black.is_some();
        let [white, black] = [Some(*white), *black]
            .map(|at| at.and_then(|at| cells.get(at).copied()).unwrap_or_default());
        let is_later = !self.entries.is_empty();
        let has_letters = [white, black].iter().any(|cell| lettered_turn(cell).is_some());
        // Where tabs only pad a row, Black's turn may stand under a later heading.
        let is_in_line = match may_be_padded {
            true => lettered_turn(white).is_some() && !black.is_empty(),
            false => is_later || mentioned_moves(white).next().is_some(),
        };
        // Not a count or a score, such as `2` or `1-0` among lettered turns.
        let is_man = |turn: WrittenTurn| {
            turn.from.is_none()
                && turn.to.is_some()
                && !turn.takes()
                && (!turn.is_numbered() || !has_letters && turn.has_only_numbered_points())
        };
        let is_illegible = |cell: &str| {
            let is_signs = !cell.contains(char::is_alphanumeric) && !lacks_turn(cell);
            cell.starts_with('?') || is_signs && has_letters && result(cell).is_none()
        };
        let (mut number, mut text, mut fault) = (None, String::new(), None);
        let mut refuse = |cell, cause: RecordFault| {
            fault.get_or_insert(RecordError::new(cell, cause));
            String::new()
        };
        // Otherwise the numbers would pass for those of single turns.
        if self.entries.get(list).is_some_and(|first| first.lacks_black)
            && turn(white).is_some()
            && self.entries.len() <= self.lists.len()
            && result(white).is_none()
        {
            refuse(white, RecordFault::OutOfStep);
        }
        let own =
            cells.iter().enumerate().filter(|(at, cell)| columns.contains(at) && !cell.is_empty());
        for (at, &cell) in own {
            let alone = turn(cell).filter(|(_, rest)| rest.is_empty()).map(|(turn, _)| turn);
            let is_lettered = alone.is_some_and(|turn| !turn.is_numbered());
            text += &match self.columns.get(at) {
                Some(Column::Turn(_)) if cell.trim_matches(['.', '…']).is_empty() => continue,
                Some(Column::Turn(_)) if labels_result(cell) && is_result(black) => continue,
                Some(Column::Turn(_)) if is_illegible(cell) => refuse(cell, RecordFault::NotAMove),
                Some(Column::Turn(_)) if lacks_turn(cell) => format!(" {cell}"),
                Some(Column::Turn(_) | Column::Happenings | Column::Unclear)
                    if begins_closing_words(cell) =>
                {
                    format!(" {cell}\n")
                }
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
                Some(Column::Number) if !has_letters && labels_result(cell) => continue,
                // A footer such as "Mills, 1-0" gives no result.
                Some(Column::Number) if result(white).is_some() => return None,
                Some(Column::Number) if white.is_empty() && result(black).is_some() => return None,
                Some(Column::Removal) if alone.is_some_and(is_man) => format!(" x{cell}"),
                Some(Column::Removal) if removal(cell).is_some() => format!(" {cell}"),
                Some(Column::Happenings | Column::Unclear)
                    if removal(cell).is_some_and(|(man, rest)| {
                        rest.is_empty() && man.is_numbered() != has_letters
                    }) =>
                {
                    format!(" {cell}")
                }
                Some(Column::Result) if is_result(cell) => continue,
                Some(Column::Remark | Column::Happenings) if is_in_line => {
                    format!(" {{{}}}", escape(cell))
                }
                Some(Column::Unclear)
                    if lettered_turn(cell).is_some() || side_named(cell).is_some() =>
                {
                    refuse(cell, RecordFault::UnclearColumns)
                }
                Some(Column::Unclear) if alone.is_some() && !has_letters => {
                    refuse(cell, RecordFault::UnclearColumns)
                }
                _ if is_lettered && is_later && is_in_line && has_letters && number.is_some() => {
                    refuse(cell, RecordFault::UnclearColumns)
                }
                None if alone.is_some() => return None,
                _ if is_lettered => return None,
                _ => format!(" {{{}}}", escape(cell)),
            };
        }
        Some(Entry {
            list,
            number,
            is_move: number.is_some() || !white.is_empty() || !black.is_empty() || fault.is_some(),
            is_numbered: move_number(white).is_some() && result(white).is_none(),
            begins_with_black: lacks_turn(white) && !lacks_turn(black) && result(black).is_none(),
            lacks_black: self.lists[list].black.is_some()
                && lacks_turn(black)
                && lettered_turn(white).is_some_and(|(_, rest)| rest.is_empty()),
            text,
            fault,
        })
    }

    fn moves(mut self) -> Result<String, RecordError> {
        if self.lists.len() > 1 {
            // Only its numbers show that a list goes on from the one beside it, and is no other game.
            let later = self
                .entries
                .iter()
                .find(|entry| entry.list > 0 && !entry.text.is_empty() && entry.is_move);
            let number_of = |entry: &Entry| {
                entry
                    .number
                    .or(move_number(entry.text.trim_start()).map(|(number, _)| number.value))
            };
            if later.is_some_and(|entry| number_of(entry).is_none_or(|number| number == 1)) {
                return Err(RecordFault::UnclearColumns.into());
            }
            let has_numbers =
                self.entries.iter().all(|entry| !entry.is_move || entry.number.is_some());
            self.entries.sort_by_key(|entry| (entry.number.filter(|_| has_numbers), entry.list));
        }
        let (mut moves, mut number) = (String::new(), 0);
        for entry in self.entries {
            number = entry.number.unwrap_or(number + usize::from(entry.is_move));
            if let Some(fault) = entry.fault {
                return Err(fault.in_move(number));
            }
            if entry.is_move && !entry.is_numbered {
                moves += &format!("\n{number}.");
            }
            if entry.begins_with_black {
                moves += &format!(" {number}...");
            }
            moves += &entry.text;
        }
        self.results.dedup();
        Ok(self.results.iter().fold(moves, |moves, result| moves + "\n" + result))
    }
}

/// Whether the next line of `text` that has anything in it is a row of moves.
pub(crate) fn begins_with_a_row(headings: &Headings, text: &str) -> bool {
    !Sheet::read(headings, first_rows(text), 1).0.entries.is_empty()
}

/// The rows at the start of `text` as plain moves, and the text from the first other line on.
pub(crate) fn rewrite<'a>(
    headings: &Headings,
    text: &'a str,
) -> Result<(String, &'a str), RecordError> {
    let (sheet, rest) = Sheet::read(headings, text, MOST_ROWS);
    if !sheet.entries.is_empty()
        && sheet.lists[0].black.is_some_and(|black| black < sheet.lists[0].white)
    {
        return Err(RecordFault::BlackFirst.into());
    }
    Ok((sheet.moves()?, rest))
}
