use std::fmt;

use merels_rules::{IllegalTurn, PositionError};
use serde::Serialize;

use crate::{
    DEEPEST_VARIATION, LINE_ENDS, MOST_BYTES, MOST_MOVES, MOST_NOTE_BYTES, MOST_TAGS, MOST_TURNS,
};

const QUOTED_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "cause", rename_all = "kebab-case")]
pub enum RecordFault {
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("not a morris move")]
    NotAMove,
    #[error("no such point")]
    NoSuchPoint,
    #[error("the number is out of step, so a move is missing or extra")]
    OutOfStep,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("a tag is written [Name \"value\"]")]
    BadTag,
    #[error("Merels does not know this value")]
    UnknownValue,
    #[error("Merels does not play these rules")]
    UnplayedRules,
    #[error("the result differs from one that is given before it")]
    TwoResults,
    #[error("the position is in the middle of a turn, or its counts do not fit its board")]
    OddPosition,
    #[error("there is no game or position in it")]
    Empty,
    #[error("the input is larger than {} MB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("the input holds NUL characters, so save it as UTF-8")]
    NulCharacters,
    #[error("the input is JSON, which is not a form of record")]
    Json,
    #[error("the input is a workbook, a document or a picture, so save it as CSV or plain text")]
    NotText,
    #[error("a game may have {MOST_TURNS} turns at most")]
    TooLong,
    #[error("a game may have {MOST_TAGS} tags at most")]
    TooManyTags,
    #[error("variations may be nested {DEEPEST_VARIATION} deep at most")]
    TooDeep,
    #[error("a game and its variations may have {MOST_MOVES} turns at most")]
    TooManyMoves,
    #[error("a game's comments and tags may take {} MB at most", MOST_NOTE_BYTES >> 20)]
    TooMuchText,
    #[error("Black's column stands before White's, so the order of the turns is unclear")]
    BlackFirst,
    #[error(
        "it is unclear which columns hold the game, so keep one headed White and one headed Black"
    )]
    UnclearColumns,
    #[error("the title names more than one variant, so add a Variant tag")]
    TwoVariants,
    #[error(
        "a move within a sentence may or may not have been played, so list it or put it in braces"
    )]
    AmongWords,
}

/// Why an input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RecordError {
    /// Which game of the input, from 1.
    pub game: usize,
    /// None if the fault lies before the moves.
    pub move_number: Option<usize>,
    /// The offending text, cut short and on one line.
    pub text: String,
    pub fault: RecordFault,
}

impl RecordError {
    /// For a fault in the line that `text` begins.
    pub(crate) fn in_line(text: &str, fault: RecordFault) -> Self {
        let is_in_line = |letter: &char| !LINE_ENDS.contains(letter);
        let line: String = text.chars().take(QUOTED_CHARACTERS).take_while(is_in_line).collect();
        Self::new(&line, fault)
    }

    #[must_use]
    pub(crate) fn in_move(self, number: usize) -> Self {
        Self { move_number: Some(number), ..self }
    }

    pub(crate) fn new(text: &str, fault: impl Into<RecordFault>) -> Self {
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        let text: String = text.chars().take(QUOTED_CHARACTERS).map(printable).collect();
        Self { game: 1, move_number: None, text: text.trim().to_owned(), fault: fault.into() }
    }
}

impl From<RecordFault> for RecordError {
    fn from(fault: RecordFault) -> Self {
        Self::new("", fault)
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = (self.game > 1).then(|| format!("game {}", self.game));
        let number = self.move_number.map(|number| format!("move {number}"));
        let text = (!self.text.is_empty()).then(|| self.text.clone());
        let place: Vec<String> = [game, number, text].into_iter().flatten().collect();
        let colon = if place.is_empty() { "" } else { ": " };
        write!(out, "{}{colon}{}", place.join(", "), self.fault)
    }
}

impl std::error::Error for RecordError {}
