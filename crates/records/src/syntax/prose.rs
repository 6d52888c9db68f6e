//! Telling words for people, such as "Tuesday's game", from moves with a slip in them.

use crate::syntax::vocabulary::begins_closing_words;
use crate::syntax::written::{
    CELL_SIGNS, DASHES, Name, TAKES, after_word, first_word, is_bare_take, is_space, lettered_turn,
    move_number, removal, result, skip_space, turn,
};
use crate::{RecordError, RecordFault};

/// The words of GoldToken's turns, which make no line prose.
const TURN_WORDS: &str = "place|to|take|takes";

/// Whether a word is meant as the board of a position, ours or Sanmill's.
pub(crate) fn is_board(word: &str) -> bool {
    word.matches('/').count() >= 2
        && word.contains(['.', '*', '…', 'W', '@'])
        && !word.contains(|letter: char| letter.is_ascii_digit() || letter == ':')
}

/// Whether a word is a lettered turn, or looks like one that was mistyped.
pub(crate) fn could_be_move(word: &str) -> bool {
    let is_point = |pair: &[u8]| {
        matches!(pair[0].to_ascii_lowercase(), b'a'..=b'g') && matches!(pair[1], b'1'..=b'7')
    };
    let count = |is_counted: fn(&char) -> bool| word.chars().filter(is_counted).count();
    let digits = count(char::is_ascii_digit);
    let letters = count(|letter| letter.is_alphabetic() && !"xX".contains(*letter));
    word.as_bytes().windows(2).any(is_point) && letters <= digits + 1 && digits <= letters + 1
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = |letter| is_space(letter) || CELL_SIGNS.contains(&letter) || ";.…".contains(letter);
    line.split(parts).filter(|word| !word.is_empty())
}

/// The words of a line that could be moves, without the signs around them.
pub(crate) fn mentioned_moves(line: &str) -> impl Iterator<Item = &str> {
    let bare = words(line).map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    bare.filter(|word| could_be_move(word))
}

pub(crate) fn numbered_point(text: &str) -> Option<&str> {
    let (turn, rest) = turn(text)?;
    turn.has_only_numbered_points().then_some(rest)
}

/// The text from each word on.
pub(crate) fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let after_spaces = text.match_indices(is_space).map(|(at, space)| &text[at + space.len()..]);
    std::iter::once(text).chain(after_spaces).filter(|rest| !rest.starts_with(is_space))
}

/// Whether two of PlayOK's numbered turns stand side by side.
pub(crate) fn mentions_numbered_points(line: &str) -> bool {
    word_starts(line).any(|text| {
        let is_whole = |text| !first_word(text).ends_with(['.', ',']);
        let second = numbered_point(text).filter(|_| is_whole(text)).map(skip_space);
        second.and_then(numbered_point).is_some()
    })
}

/// The number of the move that `text` begins with, if a turn follows it.
pub(crate) fn numbered_move(text: &str) -> Option<usize> {
    let (number, rest) = move_number(text)?;
    let rest = skip_space(rest);
    (lettered_turn(rest).is_some() || numbered_point(rest).is_some() || is_bare_take(rest))
        .then_some(number.value)
}

/// Whether a line holds moves whatever follows it, so that it can be no title.
pub(crate) fn holds_moves(line: &str) -> bool {
    let mentioned = mentioned_moves(line).count();
    let begins_a_game = word_starts(line).any(|text| numbered_move(text) == Some(1));
    (mentioned >= 2 && 2 * mentioned >= words(line).count())
        || (begins_a_game && (mentioned > 0 || mentions_numbered_points(line)))
}

/// Skips what stands between cells, but no line's end.
pub(crate) fn skip_cell_signs(text: &str) -> &str {
    text.trim_start_matches(|letter| {
        CELL_SIGNS.contains(&letter) || matches!(letter, ';' | ' ' | '\t' | '\u{A0}')
    })
}

/// Whether a line that begins so is moves. It looks no further than the second word.
pub(crate) fn begins_with_moves(text: &str, follows_a_turn: bool) -> bool {
    let goes_on = |rest: &str| {
        let is_commented = rest.starts_with(' ') && rest.trim_start_matches(' ').starts_with(';');
        let rest = skip_cell_signs(rest);
        let is_word = rest.starts_with(char::is_alphanumeric);
        !is_word
            || is_commented
            || turn(rest).is_some()
            || result(rest).is_some()
            || numbered_move(rest).is_some()
            || could_be_move(first_word(rest))
    };
    let is_sentence = |rest: &str| {
        let next = rest.strip_prefix(',').unwrap_or(rest).trim_start_matches(' ');
        let is_word = next.starts_with(char::is_alphabetic) && is_prose_word(first_word(next));
        is_word && !goes_on(next) && removal(next).is_none() && !begins_closing_words(next)
    };
    let has_colon = || text.starts_with(char::is_numeric) && first_word(text).contains(':');
    let is_worded = text.starts_with(char::is_alphabetic);
    if let Some((number, rest)) = move_number(text).filter(|_| result(text).is_none()) {
        // "Turn 12" above a game is its title.
        goes_on(rest) && (number.value == 1 || !is_worded || turn(rest).is_some())
    } else if let Some((turn, rest)) = turn(text) {
        // So are "12:30" and "1:0".
        let is_plain = turn.bare_number().is_none() && !has_colon();
        // "g7 was the losing move" is a remark.
        is_plain && !is_sentence(rest) || (goes_on(rest) && (follows_a_turn || !has_colon()))
    } else {
        // And "Take 2".
        let is_removal =
            |(man, _): (Name, _)| !man.is_numbered() || after_word(text, TAKES).is_none();
        result(text).is_some()
            || ((follows_a_turn || is_bare_take(text)) && removal(text).is_some_and(is_removal))
    }
}

/// Whether a word makes the text that it stands in a comment.
pub(crate) fn is_prose_word(word: &str) -> bool {
    let is_sign = |letter: char| {
        letter.is_numeric() || DASHES.contains(&letter) || "→>xX×:/*!?+$.…#)[]".contains(letter)
    };
    let word = move_number(word).map_or(word, |(_, rest)| rest);
    let is_notation = word.chars().all(is_sign) || could_be_move(word) || turn(word).is_some();
    !is_notation && after_word(word, TURN_WORDS).is_none()
}

/// The error for a line of words that cannot be passed over.
pub(crate) fn not_a_move(line: &str) -> RecordError {
    let moves = move_number(line).map_or(line, |(_, rest)| rest);
    let word = words(moves).find(|word| turn(word).is_none()).unwrap_or(first_word(line));
    RecordError::new(word, RecordFault::NotAMove)
}

/// The error for one of a line's `mentioned_moves`.
pub(crate) fn in_a_sentence(word: &str) -> RecordError {
    let fault = if turn(word).is_some() { RecordFault::AmongWords } else { RecordFault::NotAMove };
    RecordError::new(word, fault)
}
