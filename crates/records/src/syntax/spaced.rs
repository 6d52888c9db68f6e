//! Score sheets with only spaces between their cells. An empty cell leaves no trace in these, so
//! a column of advice cannot be told from the moves.

use crate::LINE_ENDS;
use crate::syntax::vocabulary::{
    heads_advice, heads_numbers, heads_played, heads_remarks, heads_replies, side_named,
};
use crate::syntax::written::lettered_turn;

fn is_side(word: &str) -> bool {
    side_named(word).is_some_and(|(_, rest)| rest.is_empty())
}

fn is_known(word: &str) -> bool {
    is_side(word) || heads_played(word) || heads_numbers(word) || heads_remarks(word)
}

/// How many turns stand side by side in a row, after its number.
fn turns_in(row: &str) -> usize {
    let cells = row.split_whitespace().skip_while(|cell| cell.starts_with(char::is_numeric));
    cells.take_while(|cell| lettered_turn(cell).is_some()).count()
}

/// The turns that a row may have before its advice, if `words` could be headings with advice.
fn columns_played(words: &[&str]) -> Option<usize> {
    let is_numbered = heads_numbers(words.first()?) && !heads_advice(words.get(1)?);
    let columns = &words[usize::from(is_numbered)..];
    // Beside "Move", a column of moves may as well be advice.
    if let [played, beside] = columns
        && heads_played(played)
        && !heads_replies(beside)
    {
        return Some(1);
    }
    let (played, advice) = columns.split_at(columns.iter().position(|word| heads_advice(word))?);
    let is_title = !is_numbered && played.len() == 1 && !is_known(played[0]);
    let ends_as_headings = advice.iter().all(|word| is_known(word));
    Some(played.len()).filter(|count| (1..=2).contains(count) && !is_title && ends_as_headings)
}

/// Whether `line` is headings such as "No. Move Best". Where it has other words, such as names,
/// only the rows `below` tell it from a title.
pub(crate) fn heads_advice_among_spaces(line: &str, below: &str) -> bool {
    let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).collect();
    let before_advice = words.iter().take_while(|word| !heads_advice(word));
    let is_certain = words.iter().any(|word| heads_advice(word))
        && words.iter().all(|word| is_known(word))
        && before_advice.filter(|word| !heads_remarks(word)).count() > 1;
    let rows = below.split(LINE_ENDS).filter(|row| row.contains(char::is_alphanumeric));
    let widest = || rows.map(turns_in).take_while(|&turns| turns > 0).max();
    is_certain || columns_played(&words).is_some_and(|played| widest() == Some(played + 1))
}
