//! Finds the next game after one that could not be read. It stops only at a sure start, so that
//! the end of a faulty game never passes for a whole one.

use crate::syntax::aside::begins_tag;
use crate::syntax::prose::{
    begins_with_moves, is_board, mentioned_moves, numbered_move, skip_cell_signs, word_starts,
};
use crate::syntax::written::{first_word, lettered_turn, line_of, move_number, result, skip_space};

fn is_first_move(text: &str) -> bool {
    let is_row = ["1", "(1)"].iter().filter_map(|number| text.strip_prefix(number));
    let is_whites = move_number(text).is_some_and(|(number, _)| !number.is_blacks);
    (is_whites && numbered_move(text) == Some(1))
        || is_row.map(skip_cell_signs).any(|rest| lettered_turn(rest).is_some())
}

/// The text from the next game on. Until `has_moves`, tags and a first move are the faulty game's.
pub(crate) fn next_game(text: &str, mut has_moves: bool) -> &str {
    // The first of the lines of words just above, which may name the next game's variant.
    let mut title = None;
    let mut previous_end = text;
    for word in word_starts(text).filter(|word| !word.starts_with('>')) {
        let gap = &previous_end[..previous_end.len().saturating_sub(word.len())];
        let begins_line = gap.contains(['\n', '\r']);
        previous_end = &word[first_word(word).len()..];
        if begins_line {
            let start = skip_cell_signs(word);
            let is_header = begins_tag(word) || is_board(first_word(word));
            if has_moves && (is_header || is_first_move(start)) {
                return title.unwrap_or(word);
            }
            let mentions_moves = || mentioned_moves(line_of(word)).next().is_some();
            let is_moves = !is_header && (begins_with_moves(start, true) || mentions_moves());
            has_moves |= is_moves;
            title = if is_moves || !has_moves { None } else { title.or(Some(word)) };
        }
        if let Some((_, rest)) = result(word).filter(|_| has_moves) {
            let next = skip_space(rest);
            if begins_tag(next) || is_first_move(next) {
                return next;
            }
        }
    }
    ""
}
