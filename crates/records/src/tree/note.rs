//! What someone has said about a move.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mark {
    #[serde(rename = "!")]
    Good,
    #[serde(rename = "?")]
    Poor,
    #[serde(rename = "!!")]
    Brilliant,
    #[serde(rename = "??")]
    VeryPoor,
    #[serde(rename = "!?")]
    Interesting,
    #[serde(rename = "?!")]
    Dubious,
}

/// In the order of PGN's `$1` to `$6`.
const MARKS: [(Mark, &str); 6] = [
    (Mark::Good, "!"),
    (Mark::Poor, "?"),
    (Mark::Brilliant, "!!"),
    (Mark::VeryPoor, "??"),
    (Mark::Interesting, "!?"),
    (Mark::Dubious, "?!"),
];

impl Mark {
    pub fn text(self) -> &'static str {
        MARKS[self as usize].1
    }

    fn parse(text: &str) -> Option<Self> {
        let found = match text.strip_prefix('$') {
            Some(number) => MARKS.get(number.parse::<usize>().ok()?.checked_sub(1)?),
            None => MARKS.iter().find(|(_, signs)| *signs == text),
        };
        found.map(|(mark, _)| *mark)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub mark: Option<Mark>,
    comment: String,
}

impl Note {
    pub fn comment(&self) -> &str {
        &self.comment
    }

    pub fn set_comment(&mut self, text: &str) {
        self.comment.clear();
        self.add_comment(text);
    }

    /// It goes on a line of its own. What a file could not hold becomes a space.
    pub(crate) fn add_comment(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
        if !self.comment.is_empty() && !text.trim().is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text.trim());
    }

    /// A second mark, or one that Merels has no sign for, is kept in the comment.
    pub(crate) fn add_mark(&mut self, text: &str) {
        match Mark::parse(text) {
            Some(mark) if *self.mark.get_or_insert(mark) == mark => {}
            _ => self.add_comment(text),
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        if let Some(mark) = other.mark {
            self.add_mark(mark.text());
        }
        if self.comment != other.comment {
            self.add_comment(&other.comment);
        }
    }
}
