//! What the players are called.

use merels_rules::Side;
use serde::{Deserialize, Deserializer, Serialize};

const MOST_LETTERS: usize = 30;

/// One short line of text, whether it was typed, stored or came in a link. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Name(String);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Names {
    white: Name,
    black: Name,
}

/// What a new game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct LastNames {
    /// The player's, in games by link.
    pub own: Name,
    pub pair: Names,
}

/// These would hide, or turn round the words that stand beside a name.
fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
        || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let text = text.replace(is_unseen, "").replace(char::is_control, " ");
        let words: Vec<&str> = text.split_whitespace().collect();
        let name: String = words.join(" ").chars().take(MOST_LETTERS).collect();
        Self(name.trim_end().to_owned())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}

impl Name {
    pub(crate) fn text(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|text| !text.is_empty())
    }

    /// The same for a name however it is capitalised.
    pub(crate) fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

impl Names {
    pub(crate) fn of(&self, side: Side) -> &Name {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }

    pub(crate) fn set(&mut self, side: Side, name: Name) {
        match side {
            Side::White => self.white = name,
            Side::Black => self.black = name,
        }
    }

    /// Takes the other's name for each side that has none.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        for side in Side::BOTH {
            if self.of(side).text().is_none() {
                self.set(side, other.of(side).clone());
            }
        }
    }

    #[must_use]
    pub(crate) fn swapped(self) -> Self {
        Self { white: self.black, black: self.white }
    }
}
