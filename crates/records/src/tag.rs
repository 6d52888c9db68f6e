//! A tag's name and value, and its export form.

use std::fmt::{self, Write};

pub(crate) const UNKNOWN: &str = "?";
pub(crate) const UNKNOWN_DATE: &str = "????.??.??";

pub(crate) fn is_placeholder(value: &str) -> bool {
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
