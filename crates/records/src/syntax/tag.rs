//! A tag, as in `[White "Lions"]`.

use std::fmt::{self, Write};

use crate::syntax::aside::begins_tag;
use crate::syntax::written::skip_space;

pub(crate) const UNKNOWN: &str = "?";
pub(crate) const UNKNOWN_DATE: &str = "????.??.??";

fn is_placeholder(value: &str) -> bool {
    [UNKNOWN, UNKNOWN_DATE].contains(&value)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub name: String,
    pub value: String,
    /// Its question marks stand for an unknown value. Those that are meant are written `\?`.
    is_unknown: bool,
}

impl Tag {
    /// With a value that means just what it says.
    pub fn new(name: &str, value: &str) -> Self {
        let value = value.replace(char::is_control, " ");
        Self { name: name.to_owned(), value, is_unknown: false }
    }

    /// With a value as a record has it.
    pub fn written(name: &str, value: &str) -> Self {
        Self { is_unknown: is_placeholder(value), ..Self::new(name, value) }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn known_value(&self) -> Option<&str> {
        (!self.is_unknown && !self.value.is_empty()).then_some(&self.value)
    }
}

/// Whatever the value holds, it cannot end the tag.
impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let guard = if is_placeholder(&self.value) && !self.is_unknown { "\\" } else { "" };
        write!(out, "[{} \"{guard}", self.name)?;
        for letter in self.value.chars() {
            if matches!(letter, '"' | '\\') {
                out.write_char('\\')?;
            }
            out.write_char(letter)?;
        }
        out.write_str("\"]")
    }
}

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
