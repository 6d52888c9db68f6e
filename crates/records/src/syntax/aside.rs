//! Where a comment or a variation ends, and how a comment's text is written between braces.

use crate::syntax::prose::{
    could_be_move, is_board, is_prose_word, numbered_move, numbered_point, word_starts,
};
use crate::syntax::vocabulary::begins_closing_words;
use crate::syntax::written::{CELL_SIGNS, first_word, is_space, line_of, move_number, skip_space};
use crate::{DEEPEST_VARIATION, LINE_ENDS, RecordError, RecordFault};

/// PGN has no escape within a comment. These are safe with every reader of it.
const ESCAPES: [(&str, &str); 3] = [("{", "&#123;"), ("}", "&#125;"), ("&", "&#38;")];

pub(crate) fn escape(comment: &str) -> String {
    let guard = |text: String, (_, code): &(&str, &str)| {
        text.replace(code, &code.replacen('&', ESCAPES[2].1, 1))
    };
    let guarded = ESCAPES.iter().rev().fold(comment.to_owned(), guard);
    ESCAPES[..2].iter().fold(guarded, |text, (brace, code)| text.replace(brace, code))
}

pub(crate) fn unescape(written: &str) -> String {
    ESCAPES.iter().fold(written.to_owned(), |text, (sign, code)| text.replace(code, sign))
}

pub(crate) fn begins_tag(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| {
        let after_name =
            rest.trim_start_matches(|sign: char| sign.is_alphanumeric() || sign == '_');
        after_name.len() < rest.len() && skip_space(after_name).starts_with(['"', '“', '„'])
    })
}

/// The comment that `text` opens with a brace, and the text after it.
pub(crate) fn braced(text: &str) -> Result<(&str, &str), RecordError> {
    let is_record =
        |text| numbered_move(text).is_some() || begins_tag(text) || is_board(first_word(text));
    let mut start = 1;
    for (at, brace) in text.match_indices(['{', '}']).skip(1) {
        if brace == "}" {
            return Ok((&text[1..at], &text[at + 1..]));
        }
        // The next comment's brace would close this one, and hide the moves in between.
        if word_starts(&text[start..at]).any(is_record) {
            break;
        }
        start = at + 1;
    }
    Err(RecordError::in_line(text, RecordFault::Unclosed))
}

/// What stands within the bracket that `text` opens, and the text after it.
pub(crate) fn bracketed(text: &str) -> Result<(&str, &str), RecordError> {
    let refuse = |fault| Err(RecordError::in_line(text, fault));
    let (mut rest, mut depth) = (text, 0);
    while let Some(at) = rest.find(['{', ';', '(', ')', '[']) {
        let (before, after) = (&rest[..at], &rest[at + 1..]);
        rest = match rest.as_bytes()[at] {
            b'{' => braced(&rest[at..]).map_or_else(|_| refuse(RecordFault::Unclosed), Ok)?.1,
            b';' if !separates_moves(after, Turns::Lettered) => &after[line_of(after).len()..],
            b'[' if before.ends_with(LINE_ENDS) && begins_tag(&rest[at..]) => break,
            b'(' if depth == DEEPEST_VARIATION => return refuse(RecordFault::TooDeep),
            b')' if depth == 1 => return Ok((&text[1..text.len() - after.len() - 1], after)),
            sign => {
                depth = depth + usize::from(sign == b'(') - usize::from(sign == b')');
                after
            }
        };
    }
    refuse(RecordFault::Unclosed)
}

/// What shows that the text after a `;` is moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turns {
    Lettered,
    LetteredOrNumbered,
    /// The game has had a `;` between moves, so anything but words will do.
    Expected,
}

/// Whether a `;` just before `text` stands between moves. Otherwise it opens a comment.
pub(crate) fn separates_moves(text: &str, turns: Turns) -> bool {
    let ends_word = |letter| {
        is_space(letter) || CELL_SIGNS.contains(&letter) || matches!(letter, ';' | '{' | '(')
    };
    let next = text.trim_start_matches(' ');
    if turns == Turns::Expected && (numbered_move(next).is_some() || begins_closing_words(next)) {
        return true;
    }
    let (mut rest, mut has_turn) = (text, turns == Turns::Expected);
    loop {
        let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        if is_prose_word(word) {
            return false;
        }
        let word = move_number(word).map_or(word, |(_, rest)| rest);
        has_turn |= could_be_move(word)
            || (turns == Turns::LetteredOrNumbered && numbered_point(word).is_some());
        let mut letters = after.chars();
        rest = match letters.next() {
            None | Some('\n' | '\r') => return has_turn,
            Some(';') if has_turn => return true,
            Some(opener @ ('{' | '(')) => match past_bracket(after, opener) {
                Some(rest) => rest,
                None => return has_turn,
            },
            Some(_) => letters.as_str(),
        };
    }
}

/// The text after the bracket that `text` opens, if it closes on the same line.
fn past_bracket(text: &str, opener: char) -> Option<&str> {
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        match (opener, letter) {
            (_, '\n' | '\r') => break,
            ('{', '{') if at > 0 => break,
            ('{', '}') => return Some(&text[at + 1..]),
            ('(', ')') if depth == 1 => return Some(&text[at + 1..]),
            ('(', ')') => depth -= 1,
            ('(', '(') if depth == DEEPEST_VARIATION => break,
            ('(', '(') => depth += 1,
            _ => {}
        }
    }
    None
}
