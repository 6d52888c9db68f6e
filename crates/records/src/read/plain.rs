//! Puts the plain signs of the notation in place of those that other keyboards and editors give.
//! Tags and comments in braces stay as they are.

use crate::syntax::aside::begins_tag;
use crate::syntax::prose::is_board;
use crate::syntax::tag::tag;
use crate::syntax::written::{first_word, is_space};

/// Markdown's mark for bold text.
const BOLD: &str = "**";
/// From an ASCII sign to its full-width form.
const FULL_WIDTH: u32 = 0xFEE0;

fn is_east_asian(letter: char) -> bool {
    ('\u{3040}'..='\u{D7FF}').contains(&letter)
}

/// The file that a Latin letter names, or a Cyrillic one that looks the same.
fn file_at(text: &str) -> Option<char> {
    let mut letters = text.chars();
    let file = match letters.next()? {
        'а' | 'А' => 'a',
        'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        latin => Some(latin).filter(char::is_ascii_alphabetic)?,
    };
    let has_rank = matches!(letters.next(), Some('1'..='7'));
    (has_rank && !letters.as_str().starts_with(char::is_numeric)).then_some(file)
}

/// For the `letter` that `text` begins with. Within the words of its own script, it stays.
fn plain_form(before: Option<char>, letter: char, text: &str) -> Option<char> {
    let after = &text[letter.len_utf8()..];
    let is_in_words = before.is_some_and(is_east_asian) || after.starts_with(is_east_asian);
    let follows_a_letter = before.is_some_and(|before| before.is_alphabetic() && before != 'x');
    match letter {
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '（' | '）' | '｛' | '｝' => char::from_u32(u32::from(letter) - FULL_WIDTH),
        _ if letter.is_ascii() || is_in_words => None,
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH),
        '。' => Some('.'),
        '、' => Some(','),
        _ if follows_a_letter => None,
        'х' | 'Х' => file_at(after).map(|_| 'x'),
        _ => file_at(text),
    }
}

/// How many bytes at the start of `text` stay as they are.
fn kept(before: Option<char>, text: &str) -> usize {
    if text.starts_with('{') {
        text.find('}').map_or(text.len(), |end| end + 1)
    } else if begins_tag(text) {
        text.len() - tag(text).map_or(0, |(_, rest)| rest.len())
    } else if before.is_none_or(is_space) && is_board(first_word(text)) {
        first_word(text).len()
    } else {
        0
    }
}

pub(crate) fn plain(text: String) -> String {
    if text.is_ascii() && !text.contains(BOLD) && !text.contains('\u{B}') && !text.contains('\u{C}')
    {
        return text;
    }
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text.as_str());
    while let Some(letter) = rest.chars().next() {
        let before = plain.chars().next_back();
        let (same, after) = rest.split_at(kept(before, rest));
        plain.push_str(same);
        rest = if !same.is_empty() {
            after
        } else if rest.starts_with(BOLD) {
            rest.trim_start_matches('*')
        } else {
            plain.push(plain_form(before, letter, rest).unwrap_or(letter));
            &rest[letter.len_utf8()..]
        };
    }
    plain
}
