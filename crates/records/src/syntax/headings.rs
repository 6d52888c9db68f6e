//! A row of headings of a score sheet. It tells the columns of moves from the others.

use std::ops::Range;

use csv::{Reader, ReaderBuilder, StringRecord, Trim};
use merels_rules::Side;

use crate::syntax::prose::skip_cell_signs;
use crate::syntax::vocabulary::{heads_numbers, heads_removals, side_named, tag_named};
use crate::syntax::written::{CELL_SIGNS, DASHES, is_space};

pub(crate) const MOST_COLUMNS: usize = 64;
/// So many bytes are read to tell whether a text begins with a sheet's rows.
const LONGEST_FIRST_ROWS: usize = 1 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Column {
    Number,
    Turn(Side),
    Removal,
    Result,
    Remark,
    /// Remarks, among which a removal or closing words count.
    Happenings,
    Unnamed,
    /// Its heading does not show whether a move in it was played.
    Unclear,
}

impl Column {
    /// For a column that holds no turns.
    pub fn headed(heading: &str) -> Self {
        match heading {
            "" => Self::Unnamed,
            _ if heads_numbers(heading) => Self::Number,
            _ if heads_removals(heading) => Self::Removal,
            _ if tag_named(heading) == Some("Result") => Self::Result,
            _ => Self::Remark,
        }
    }
}

/// The columns of one list of moves. A score sheet may have several side by side.
pub(crate) struct List {
    pub columns: Range<usize>,
    pub white: usize,
    /// None where both sides' turns stand in one column.
    pub black: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Headings {
    pub separator: u8,
    pub columns: Vec<Column>,
    /// White's name and Black's.
    pub players: [Option<String>; 2],
    pub may_be_title: bool,
}

pub(crate) fn first_rows(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_FIRST_ROWS)]
}

/// Without mail's quoting. Dashes stand for an empty cell, or make a rule below the headings.
pub(crate) fn tidy(row: &StringRecord) -> Vec<&str> {
    let is_dashes = |cell: &str| cell.chars().all(|sign| DASHES.contains(&sign) || sign == ':');
    let cells = row.iter().enumerate().map(|(column, cell)| {
        let cell = if column == 0 { cell.trim_start_matches(['>', ' ']) } else { cell };
        // After a space, the quotes around a cell are still there.
        let cell = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
        if is_dashes(cell) { "" } else { cell }
    });
    cells.collect()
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

/// "White" heads the turns, if there is also a "White's time".
fn heading_of<'a>(cells: &[&'a str], side: Side) -> Option<&'a str> {
    let named = cells.iter().filter_map(|cell| Some((cell, side_named(cell)?)));
    let own = named.filter(|(_, (named, _))| *named == side);
    Some(own.min_by_key(|(_, (_, rest))| !rest.is_empty())?.0)
}

impl Headings {
    /// Those of a line that names White and Black.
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
        let cells: Vec<&str> =
            row.iter().take(MOST_COLUMNS).map(|cell| cell.trim_matches('"')).collect();
        let turns = [heading_of(&cells, Side::White)?, heading_of(&cells, Side::Black)?];
        let kind = |cell: &&str| match turns.iter().position(|heading| heading == cell) {
            Some(side) => Column::Turn(Side::BOTH[side]),
            None => Column::headed(cell),
        };
        // As in "White (Lions)".
        let players = turns.map(|heading| {
            Some(side_named(heading)?.1.strip_prefix('(')?.strip_suffix(')')?.to_owned())
        });
        let columns = cells.iter().map(kind).collect();
        Some(Self { separator, columns, players, may_be_title: false })
    }

    /// With unnamed columns before the first.
    pub fn indent(&mut self, columns: usize) {
        self.columns.splice(..0, vec![Column::Unnamed; columns.min(MOST_COLUMNS)]);
    }

    pub fn with_numbers(&self) -> Vec<Column> {
        let mut columns = self.columns.clone();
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
    let lone = of(Side::Black).next().is_none().then_some(None);
    for (white, black) in of(Side::White).zip(of(Side::Black).map(Some).chain(lone)) {
        let mut start = 0;
        if let Some(previous) = lists.last_mut() {
            start = white - usize::from(columns[white - 1] == Column::Number);
            previous.columns.end = start;
        }
        lists.push(List { columns: start..usize::MAX, white, black });
    }
    lists
}
