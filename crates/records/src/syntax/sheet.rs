//! A spreadsheet's rows under headings that name White and Black. The headings tell the columns
//! of moves from those of remarks.

use std::fmt::Write;

use csv::{Reader, ReaderBuilder, StringRecord, Trim};
use merels_rules::Side;

use crate::syntax::aside::escape;
use crate::syntax::prose::{begins_with_moves, skip_cell_signs};
use crate::syntax::vocabulary::side_named;
use crate::syntax::written::{DASHES, lettered_turn, move_number};
use crate::{RecordError, RecordFault};

#[derive(Clone, Copy)]
pub(crate) struct Headings {
    separator: u8,
    count: usize,
    white: usize,
    black: usize,
}

fn rows(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    builder.buffer_capacity(256).from_reader(text.as_bytes())
}

fn row_number(cell: &str) -> Option<usize> {
    let cell = cell.trim_matches(['>', ' ', '"']);
    let written = move_number(cell).filter(|(_, rest)| rest.is_empty());
    written.map(|(number, _)| number.value).or(cell.parse().ok())
}

impl Headings {
    pub fn of(line: &str) -> Option<Self> {
        let side_in = |cell| side_named(skip_cell_signs(cell)).map(|(side, _)| side);
        let has_both = |&separator: &u8| {
            let cells = || line.split(char::from(separator));
            Side::BOTH.iter().all(|&side| cells().any(|cell| side_in(cell) == Some(side)))
        };
        // "White: Ann, Black: Bo" names the players.
        let separator =
            b"\t;|,:^~".iter().copied().find(has_both).filter(|_| !line.contains(": "))?;
        let cells = rows(line, separator).into_records().next()?.ok()?;
        let column = |side| {
            cells.iter().position(|cell| side_named(cell).is_some_and(|(named, _)| named == side))
        };
        let (white, black) = (column(Side::White)?, column(Side::Black)?);
        Some(Self { separator, count: cells.len(), white, black })
    }

    /// The rows at the start of `text` as plain moves, and the text from the first other line on.
    pub fn rewrite(mut self, text: &str) -> Result<(String, &str), RecordError> {
        let (mut reader, mut row) = (rows(text, self.separator), StringRecord::new());
        let (mut moves, mut end, mut number) = (String::new(), 0, 0);
        while reader.read_record(&mut row).unwrap_or(false) {
            // Dashes stand for an empty cell, or make a rule below the headings.
            let is_dashes =
                |cell: &str| cell.chars().all(|sign| DASHES.contains(&sign) || sign == ':');
            row = row.iter().map(|cell| if is_dashes(cell) { "" } else { cell }).collect();
            if !row.as_slice().is_empty() {
                // A tab before the headings is lost as a space, and with it the numbers' column.
                if number == 0 && self.number_column().is_none() && row.len() == self.count + 1 {
                    (self.white, self.black, self.count) =
                        (self.white + 1, self.black + 1, row.len());
                }
                let Some(next) = self.number_of(&row, number) else { break };
                if self.black < self.white {
                    return Err(RecordFault::BlackFirst.into());
                }
                number = next;
                self.write_row(&mut moves, &row, number);
            }
            end = reader.position().byte() as usize;
        }
        Ok((moves, &text[end..]))
    }

    fn number_column(&self) -> Option<usize> {
        self.white.min(self.black).checked_sub(1)
    }

    /// `None` for a row that is no part of this game.
    fn number_of(&self, row: &StringRecord, previous: usize) -> Option<usize> {
        let is_move = |cell: &str| cell.is_empty() || begins_with_moves(cell, true);
        let [white, black] = [self.white, self.black].map(|column| row.get(column).unwrap_or(""));
        let written = self.number_column().and_then(|column| row_number(row.get(column)?));
        // Rows that tabs only pad, or that have a move among the remarks, are read as any text is.
        let is_stray = |(column, cell): (usize, &str)| {
            ![self.white, self.black].contains(&column)
                && lettered_turn(cell).is_some_and(|(_, rest)| rest.is_empty())
        };
        // Only a later row may stop short of Black's cell.
        let needed = if previous == 0 { self.white.max(self.black) } else { self.white };
        let is_row = (needed < row.len() && row.len() <= self.count)
            && (is_move(white) && is_move(black))
            && (written.is_some() || !white.is_empty() || !black.is_empty())
            && !(written == Some(1) && previous > 0)
            && !row.iter().enumerate().any(is_stray);
        is_row.then(|| written.unwrap_or(previous + 1))
    }

    fn write_row(&self, moves: &mut String, row: &StringRecord, number: usize) {
        let is_blacks = row[self.white].trim_matches(['.', '…']).is_empty()
            && row.get(self.black).is_some_and(|cell| !cell.is_empty());
        // Writing to a string cannot fail.
        let _ = match move_number(&row[self.white]) {
            Some(_) => writeln!(moves),
            None => write!(moves, "\n{number}{}", if is_blacks { "..." } else { "." }),
        };
        for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let _ = if [self.white, self.black].contains(&column) {
                write!(moves, " {cell}")
            } else if Some(column) != self.number_column() || row_number(cell).is_none() {
                write!(moves, " {{{}}}", escape(cell))
            } else {
                Ok(())
            };
        }
    }
}
