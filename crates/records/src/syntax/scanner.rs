//! Cuts a record into its parts.

use crate::syntax::aside::{self, Turns, begins_tag, separates_moves};
use crate::syntax::layout::{
    begins_headings, begins_numbered_rows, past_layout, skip_opening_quote, unquoted,
};
use crate::syntax::position::split_position;
use crate::syntax::prose::{begins_with_moves, is_board, numbered_move, skip_cell_signs};
use crate::syntax::tag::tag;
use crate::syntax::vocabulary::begins_closing_words;
use crate::syntax::written::{
    self, CELL_SIGNS, MoveNumber, Name, WrittenTurn, first_word, is_space, lettered_turn, line_of,
};
use crate::tag::Tag;
use crate::{GameResult, RecordError, RecordFault};

pub(crate) enum Token {
    Tag(Tag),
    Position,
    /// The rest of a line, which is words.
    Words,
    Number(MoveNumber),
    /// Such as `(3)`: a move's number, or a remark.
    BracketedNumber(usize),
    Turn(WrittenTurn),
    Removal(Name),
    Mark,
    Comment(String),
    /// A variation, or a remark in brackets.
    Bracket,
    Result(Option<GameResult>),
}

impl Token {
    pub fn is_note(&self) -> bool {
        matches!(self, Self::Mark | Self::Comment(_) | Self::Bracket)
    }
}

/// A token with its text.
pub(crate) type Scanned<'a> = (Token, &'a str);

#[derive(Clone, Copy, Default)]
pub(crate) struct Scanner<'a> {
    pub rest: &'a str,
    /// How many lines ended between the last token and the one before it.
    pub lines_ended: usize,
    pub is_in_signature: bool,
    at_line_start: bool,
    is_quoted: bool,
    /// Within a variation, no line is a title or a position.
    is_in_variation: bool,
    has_turn: bool,
    has_letters: bool,
    has_semicolons: bool,
    /// Each line begins with its number, though its points are numbers too.
    has_row_numbers: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, at_line_start: true, ..Self::default() }
    }

    /// For text that is only moves and what is said about them.
    pub fn of_moves(text: &'a str) -> Self {
        Self { rest: text, is_in_variation: true, ..Self::default() }
    }

    /// The same scanner, once moves have been read for it up to `rest`.
    pub fn after_moves(self, rest: &'a str) -> Self {
        Self { rest, has_turn: true, at_line_start: true, ..self }
    }

    fn is_separator(&mut self, after: &str) -> bool {
        let turns = match self {
            Self { has_semicolons: true, .. } => Turns::Expected,
            Self { has_letters: false, at_line_start: false, .. } => Turns::LetteredOrNumbered,
            _ => Turns::Lettered,
        };
        let is_separator = separates_moves(after, turns);
        self.has_semicolons |= is_separator;
        is_separator
    }

    fn skip_to_token(&mut self) {
        self.lines_ended = 0;
        // A line is looked at as a whole just once, which keeps a long one quick.
        let mut is_line_new = self.at_line_start;
        while let Some(letter) = self.rest.chars().next() {
            let mut after = &self.rest[letter.len_utf8()..];
            match letter {
                '\r' if after.starts_with('\n') => {}
                '\n' | '\r' => {
                    self.lines_ended += 1;
                    (self.at_line_start, self.is_quoted, is_line_new) = (true, false, true);
                }
                '>' if self.at_line_start => self.is_quoted = true,
                _ if is_space(letter) => {}
                _ if std::mem::take(&mut is_line_new) => {
                    if is_board(first_word(self.rest)) || self.begins_quoted_words() {
                        break;
                    }
                    self.is_in_signature |= first_word(self.rest) == "--";
                    after = past_layout(self.rest).unwrap_or(self.rest);
                }
                ';' if self.is_separator(after) => {}
                '.' | '…' => {}
                _ if CELL_SIGNS.contains(&letter) => {}
                _ => break,
            }
            self.rest = after;
        }
    }

    /// A title keeps its quotes, and a row of headings its empty first cell.
    fn begins_quoted_words(&self) -> bool {
        let inside = skip_cell_signs(self.rest);
        if let Some(cells) = self.rest.strip_prefix(';') {
            return !self.is_in_variation && begins_headings(cells);
        }
        self.rest.starts_with(['"', '“', '|', ','])
            && inside.starts_with(|letter: char| letter.is_alphanumeric() || "#№".contains(letter))
            && self.is_words(inside)
    }

    fn is_words(&self, text: &str) -> bool {
        if self.is_in_variation {
            false
        } else if self.is_in_signature {
            !begins_tag(text) && lettered_turn(text).is_none() && numbered_move(text).is_none()
        } else {
            let is_sign = text.starts_with(['[', '{', '}', '(', ')', ';', '!', '?', '$']);
            !is_sign && !begins_with_moves(text, self.has_turn)
        }
    }

    /// The next token with its text, or `None` at the end. A fault leaves `rest` at its place.
    pub fn next(&mut self) -> Result<Option<Scanned<'a>>, RecordError> {
        let Some((mut token, text, began_line)) = self.next_as_written()? else { return Ok(None) };
        if let Token::Turn(turn) = token {
            match turn.bare_number().filter(|_| self.is_number(text, began_line)) {
                Some(value) => token = Token::Number(MoveNumber { value, is_blacks: false }),
                None => {
                    self.has_letters |= !turn.is_numbered();
                    (self.has_turn, self.is_in_signature) = (true, false);
                }
            }
        }
        self.has_turn |= matches!(token, Token::Removal(_));
        Ok(Some((token, &text[..text.len() - self.rest.len()])))
    }

    /// Whether the bare number that `text` begins with is a move's, and no point.
    fn is_number(&mut self, text: &str, began_line: bool) -> bool {
        if began_line && (self.has_letters || self.has_row_numbers) {
            return true;
        }
        if began_line && !self.has_turn && begins_numbered_rows(text) {
            self.has_row_numbers = true;
            return true;
        }
        let mut ahead = *self;
        while let Ok(Some((token, ..))) = ahead.next_as_written() {
            if !token.is_note() {
                let is_lettered = matches!(token, Token::Turn(turn) if !turn.is_numbered());
                return is_lettered && (self.has_letters || !self.has_turn || began_line);
            }
        }
        false
    }

    /// The token, all the text from its start, and whether it began a line.
    fn next_as_written(&mut self) -> Result<Option<(Token, &'a str, bool)>, RecordError> {
        self.skip_to_token();
        let (text, began_line) = (self.rest, self.at_line_start);
        if text.is_empty() {
            return Ok(None);
        }
        let (token, rest) = if began_line && !self.is_in_variation && is_board(first_word(text)) {
            let line = line_of(text);
            let (_, moves) = split_position(line);
            (Token::Position, &text[line.len() - moves.len()..])
        } else if began_line && self.is_words(skip_opening_quote(text)) || self.is_closing(text) {
            (Token::Words, &text[line_of(text).len()..])
        } else {
            self.token_at(text)?
        };
        // A title may follow a result on its line.
        self.at_line_start = matches!(token, Token::Result(_)) && !self.is_in_variation;
        self.rest = rest;
        Ok(Some((token, text, began_line)))
    }

    fn is_closing(&self, text: &str) -> bool {
        self.has_turn && begins_closing_words(text)
    }

    fn token_at(&self, text: &'a str) -> Result<(Token, &'a str), RecordError> {
        let past = |is_part: fn(char) -> bool, text: &'a str| text.trim_start_matches(is_part);
        let is_glyph =
            text.strip_prefix('$').is_some_and(|rest| rest.starts_with(char::is_numeric));
        Ok(if let Some((result, rest)) = written::result(text) {
            (Token::Result(result), rest)
        } else if let Some((number, rest)) = written::move_number(text) {
            (Token::Number(number), rest)
        } else if let Some((man, rest)) =
            written::removal(text).filter(|_| self.has_turn || written::is_bare_take(text))
        {
            (Token::Removal(man), rest)
        } else if let Some((turn, rest)) = written::turn(text) {
            (Token::Turn(turn), rest)
        } else if let Some((number, rest)) = written::bracketed_number(text) {
            (Token::BracketedNumber(number), rest)
        } else if text.starts_with('[') {
            let bad = || RecordError::in_line(text, RecordFault::BadTag);
            let (tag, rest) = tag(text).ok_or_else(bad)?;
            (Token::Tag(tag), rest)
        } else if text.starts_with('(') {
            (Token::Bracket, aside::bracketed(text)?.1)
        } else if text.starts_with('{') {
            let (comment, rest) = aside::braced(text)?;
            let comment = aside::unescape(comment);
            (Token::Comment(if self.is_quoted { unquoted(&comment) } else { comment }), rest)
        } else if let Some(after) = text.strip_prefix(';') {
            let (comment, rest) = after.split_at(line_of(after).len());
            (Token::Comment(comment.trim_start_matches(';').into()), rest)
        } else if text.starts_with(['!', '?', '+', '#']) {
            (Token::Mark, past(|sign| "!?+#".contains(sign), text))
        } else if is_glyph {
            (Token::Mark, past(char::is_numeric, &text[1..]))
        } else {
            return Err(RecordError::new(first_word(text), RecordFault::NotAMove));
        })
    }
}
