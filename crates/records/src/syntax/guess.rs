//! Headings other than White and Black, such as the players' names. Only the rows below them tell
//! them from a title, and show which columns hold the turns.

use merels_rules::Side;

use crate::LINE_ENDS;
use crate::syntax::headings::{Column, Headings, MOST_COLUMNS, first_rows, rows, tidy};
use crate::syntax::prose::{mentioned_moves, numbered_move, numbered_point};
use crate::syntax::vocabulary::{
    are_black_first, heads_advice, heads_numbers, heads_played, heads_remarks, heads_replies,
    side_named, tag_named,
};
use crate::syntax::written::lettered_turn;

/// The headings in `line`, if the text `below` it begins with rows that fit them.
pub(crate) fn guess_headings(line: &str, below: &str) -> Option<Headings> {
    let next = first_rows(below).split(LINE_ENDS).find(|row| row.contains(char::is_alphanumeric));
    let next = next.filter(|row| row.contains(char::is_numeric))?;
    let is_shared = |&sign: &u8| [line, next].iter().all(|row| row.contains(char::from(sign)));
    let separator = b"\t;|,".iter().copied().find(is_shared)?;
    if mentioned_moves(line).next().is_some() {
        return None;
    }
    let top = rows(line, separator).into_records().next()?.ok()?;
    let mut cells = tidy(&top);
    let records = rows(first_rows(below), separator).into_records().flatten();
    let filled = records.filter(|row| row.as_slice().contains(char::is_alphanumeric));
    let records: Vec<_> = filled.take(2).collect();
    let body: Vec<Vec<&str>> = records.iter().map(tidy).collect();
    let first = body.first()?;
    // The numbers may have no heading.
    let is_advised = cells.get(1).is_some_and(|cell| heads_remarks(cell)) && heads_played(cells[0]);
    if first.len() == cells.len() + 1 && first[0] == "1" && (is_advised || !heads_numbers(cells[0]))
    {
        cells.insert(0, "");
    }
    let is_number =
        |cell: &str| cell.starts_with(char::is_numeric) && numbered_move(cell).is_none();
    let numbers = cells.iter().zip(first).position(|(top, n)| heads_numbers(top) && is_number(n));
    let is_prose = line.contains(", ") && !cells.iter().any(|cell| heads_remarks(cell));
    // As "Black,Owls" is.
    let is_field = cells.len() == 2 && tag_named(cells[0]).is_some();
    let is_title = is_prose || is_field || first.len() != cells.len();
    if cells.len() > MOST_COLUMNS || numbers.is_none() && is_title {
        return None;
    }

    let kind = |cell: &&str| match Column::headed(cell) {
        Column::Remark if !heads_advice(cell) => Column::Happenings,
        column => column,
    };
    let mut columns: Vec<Column> = cells.iter().map(kind).collect();
    let may_hold_turns = |at: usize| {
        Some(at) != numbers
            && !matches!(columns.get(at), Some(Column::Removal | Column::Result))
            && !cells.get(at).is_some_and(|cell| heads_remarks(cell))
    };
    let has_letters = first.iter().any(|cell| mentioned_moves(cell).next().is_some());
    let is_turn = |at: usize, cell: &str| match has_letters {
        true => lettered_turn(cell).is_some() || numbered_move(cell).is_some(),
        false => numbers.is_some_and(|numbers| numbers < at) && numbered_point(cell).is_some(),
    };
    let turns_in = |row: &Vec<&str>| -> Vec<usize> {
        (0..row.len()).filter(|&at| may_hold_turns(at) && is_turn(at, row[at])).collect()
    };
    // The first row may have only one side's turn.
    let turns = body.iter().map(turns_in).find(|turns| turns.len() > 1);
    let turns = turns.unwrap_or_else(|| turns_in(first));
    let is_headed = |at: &usize| cells.get(*at).is_some_and(|cell| !cell.is_empty());
    let white = *turns.first().filter(|_| turns.iter().take(2).all(is_headed))?;
    let beside = (white + 1..cells.len()).find(|at| may_hold_turns(*at) && is_headed(at));
    // Beside "Move", a column of moves may as well be advice.
    let black = turns.get(1).copied().or(beside).filter(|&black| {
        (!heads_played(cells[white]) || heads_replies(cells[black]))
            && !columns[white + 1..black].contains(&Column::Number)
    });
    if numbers.or(black).is_none() && !heads_played(cells[white]) {
        return None;
    }
    let is_unclear = |at: &usize| may_hold_turns(*at) && (black.is_none() || turns.contains(at));
    for at in (0..cells.len()).filter(is_unclear).collect::<Vec<_>>() {
        columns[at] = Column::Unclear;
    }
    let (mut sides, mut players) = (Side::BOTH, [None, None]);
    if let Some(black) = black {
        if are_black_first(cells[white], cells[black]) {
            sides.reverse();
        }
        players = [white, black].map(|at| player_in(cells[at]).filter(|_| numbers.is_some()));
        columns[black] = Column::Turn(sides[1]);
        for at in (black + 1..cells.len()).filter(|_| cells[white] != cells[black]) {
            let repeated = [white, black].iter().position(|&own| cells[own] == cells[at]);
            columns[at] = repeated.map_or(columns[at], |which| Column::Turn(sides[which]));
        }
    }
    columns[white] = Column::Turn(sides[0]);
    Some(Headings { separator, columns, players, may_be_title: numbers.is_none() })
}

/// The name in a heading such as "Lions", "Lions (White)" or "White: Lions".
fn player_in(heading: &str) -> Option<String> {
    let is_name = |part: &&str| {
        let is_side = side_named(part).is_some_and(|(_, rest)| rest.is_empty());
        part.chars().count() > 1 && !is_side && !heads_replies(part)
    };
    heading.split(['(', ')', ':']).map(str::trim).find(is_name).map(str::to_owned)
}
