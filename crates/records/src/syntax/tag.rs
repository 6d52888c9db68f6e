//! A tag, as in `[White "Lions"]`.

use crate::syntax::aside::begins_tag;
use crate::syntax::written::skip_space;
use crate::tag::{Tag, is_placeholder};

/// The tag that `text` opens, and the text after it.
pub(crate) fn tag(text: &str) -> Option<(Tag, &str)> {
    let text = skip_space(text.strip_prefix('[')?);
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?);
    let mut letters = skip_space(rest).chars();
    let closers: &[char] = match letters.next().filter(|_| !name.is_empty())? {
        '"' => &['"'],
        '“' | '”' | '„' => &['"', '“', '”'],
        _ => return None,
    };
    let (mut value, is_guarded) = (String::new(), letters.as_str().starts_with("\\?"));
    loop {
        let letter = letters.next()?;
        let after = letters.as_str();
        if closers.contains(&letter) {
            if let Some(rest) = skip_space(after).strip_prefix(']') {
                let meant = value.get(1..).filter(|value| is_guarded && is_placeholder(value));
                let tag = meant.map(|value| Tag::new(name, value));
                return Some((tag.unwrap_or_else(|| Tag::written(name, &value)), rest));
            }
            // A quote that nobody escaped is part of the value, but a lost bracket is an error.
            if after.trim_start_matches([' ', '\t']).starts_with(['\r', '\n', '[']) {
                return None;
            }
        }
        match letter {
            '\\' if after.starts_with(['"', '\\']) => value.extend(letters.next()),
            '\r' if after.starts_with('\n') => {}
            '\r' | '\n' if begins_tag(after.trim_start_matches([' ', '\t', '>'])) => return None,
            _ => value.push(letter),
        }
    }
}
