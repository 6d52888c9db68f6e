//! A row of headings that names White and Black. It tells the columns of moves from the others.

use std::ops::Range;

use csv::{Reader, ReaderBuilder, Trim};
use merels_rules::Side;

use crate::syntax::prose::skip_cell_signs;
use crate::syntax::vocabulary::{heads_numbers, heads_removals, side_named, tag_named};
use crate::syntax::written::{CELL_SIGNS, is_space};

const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Column {
    Number,
    Turn(Side),
    Removal,
    Result,
    Remark,
    Unnamed,
}

/// The columns of one list of moves. A score sheet may have several side by side.
pub(crate) struct List {
    pub columns: Range<usize>,
    pub white: usize,
    pub black: usize,
}

#[derive(Clone)]
pub(crate) struct Headings {
    pub separator: u8,
    cells: Vec<String>,
}

pub(crate) fn rows(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    builder.buffer_capacity(256).from_reader(text.as_bytes())
}

/// The side that comes first in a line that is no more than "No. White Black", however it is spaced.
pub(crate) fn first_side_of_bare_headings(line: &str) -> Option<Side> {
    let parts = |sign| is_space(sign) || CELL_SIGNS.contains(&sign) || ";:".contains(sign);
    let mut sides = Vec::new();
    for word in line.split(parts).filter(|word| !word.is_empty() && !heads_numbers(word)) {
        sides.push(side_named(word).filter(|(_, rest)| rest.is_empty())?.0);
    }
    sides.first().copied().filter(|first| sides.contains(&first.opponent()))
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
        let row = rows(line, separator).into_records().next()?.ok()?;
        let cells = row.iter().take(MOST_COLUMNS).map(|cell| cell.trim_matches('"').to_owned());
        let headings = Self { separator, cells: cells.collect() };
        Side::BOTH.iter().all(|&side| headings.heading_of(side).is_some()).then_some(headings)
    }

    /// With unnamed columns before the first.
    pub fn indent(&mut self, columns: usize) {
        self.cells.splice(..0, vec![String::new(); columns.min(MOST_COLUMNS)]);
    }

    /// "White" heads the turns, if there is also a "White's time".
    fn heading_of(&self, side: Side) -> Option<&str> {
        let named = self.cells.iter().filter_map(|cell| Some((cell, side_named(cell)?)));
        let own = named.filter(|(_, (named, _))| *named == side);
        Some(own.min_by_key(|(_, (_, rest))| !rest.is_empty())?.0)
    }

    /// The player in a heading such as "White (Lions)".
    pub fn player(&self, side: Side) -> Option<&str> {
        side_named(self.heading_of(side)?)?.1.strip_prefix('(')?.strip_suffix(')')
    }

    pub fn columns(&self) -> Vec<Column> {
        let turns = Side::BOTH.map(|side| (self.heading_of(side), Column::Turn(side)));
        let kind = |cell: &str| match turns.iter().find(|(heading, _)| *heading == Some(cell)) {
            Some(&(_, turn)) => turn,
            None if cell.is_empty() => Column::Unnamed,
            None if heads_numbers(cell) => Column::Number,
            None if heads_removals(cell) => Column::Removal,
            None if tag_named(cell) == Some("Result") => Column::Result,
            None => Column::Remark,
        };
        let mut columns: Vec<Column> = self.cells.iter().map(|cell| kind(cell)).collect();
        // Without a heading that says so, the numbers stand just before the turns.
        let first_turn = columns.iter().position(|column| matches!(column, Column::Turn(_)));
        if let Some(before) = first_turn.and_then(|first| first.checked_sub(1))
            && !columns.contains(&Column::Number)
        {
            columns[before] = Column::Number;
        }
        columns
    }
}

pub(crate) fn lists(columns: &[Column]) -> Vec<List> {
    let of = |side| (0..columns.len()).filter(move |&at| columns[at] == Column::Turn(side));
    let mut lists: Vec<List> = Vec::new();
    for (white, black) in of(Side::White).zip(of(Side::Black)) {
        let mut start = 0;
        if let Some(previous) = lists.last_mut() {
            start = white - usize::from(columns[white - 1] == Column::Number);
            previous.columns.end = start;
        }
        lists.push(List { columns: start..usize::MAX, white, black });
    }
    lists
}
