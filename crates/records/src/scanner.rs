//! Cuts a record into its parts.

use std::borrow::Cow;

use merels_rules::Side;

use crate::aside::{self, Turns, begins_tag, separates_moves};
use crate::prose::{
    begins_with_moves, could_be_move, is_board, numbered_move, skip_cell_signs, word_starts,
};
use crate::sheet::Headings;
use crate::vocabulary::{closing_words, side_named};
use crate::written::{
    self, CELL_SIGNS, DASHES, LINE_ENDS, MoveNumber, Name, WrittenTurn, first_word, is_space,
    lettered_turn, line_of, skip_space,
};
use crate::{GameResult, RecordError, RecordFault};

/// No closing words, such as "White resigns", take more bytes.
const LONGEST_CLOSING: usize = 80;

pub(crate) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Position,
    /// The rest of a line, which is words.
    Words,
    Number(MoveNumber),
    /// Such as `(3)`: a move's number, or a remark.
    BracketedNumber(usize),
    Turn(WrittenTurn),
    Removal(Name),
    Mark,
    Comment(Cow<'a, str>),
    /// A variation, or a remark in brackets.
    Bracket,
    Result(Option<GameResult>),
}

impl Token<'_> {
    pub fn is_note(&self) -> bool {
        matches!(self, Self::Mark | Self::Comment(_) | Self::Bracket)
    }
}

/// A token with its text.
pub(crate) type Scanned<'a> = (Token<'a>, &'a str);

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

fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let text = skip_space(text.strip_prefix('[')?);
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?);
    let mut letters = skip_space(rest).chars();
    let closers: &[char] = match letters.next().filter(|_| !name.is_empty())? {
        '"' => &['"'],
        '“' | '”' | '„' => &['"', '“', '”'],
        _ => return None,
    };
    let mut value = String::new();
    loop {
        let letter = letters.next()?;
        let after = letters.as_str();
        if closers.contains(&letter) {
            if let Some(rest) = skip_space(after).strip_prefix(']') {
                return Some((Token::Tag { name, value }, rest));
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

/// A position's own fields, and what follows them. Moves may stand on the same line.
pub(crate) fn split_position(line: &str) -> (&str, &str) {
    let begins_moves = |text: &&str| {
        let word = first_word(text);
        word == "moves" || could_be_move(word) || numbered_move(text).is_some()
    };
    let moves = word_starts(line).skip(1).find(begins_moves).unwrap_or_default();
    (&line[..line.len() - moves.len()], moves.strip_prefix("moves").unwrap_or(moves))
}

/// The text after a line that only lays others out: a fence, a rule, or a spreadsheet's `sep=;`.
fn past_layout(text: &str) -> Option<&str> {
    if ["```", "~~~", "sep="].iter().any(|start| text.starts_with(start)) {
        let rest = text.trim_start_matches(['`', '~']);
        let language = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let language =
            language.strip_prefix('=').and_then(|sign| sign.get(1..)).unwrap_or(language);
        return Some(if language.starts_with(is_space) { language } else { rest });
    }
    let rest =
        text.trim_start_matches(|letter| DASHES.contains(&letter) || "_|+: ".contains(letter));
    (rest.len() < text.len() && (rest.is_empty() || rest.starts_with(LINE_ENDS))).then_some(rest)
}

/// Whether `text` is a row of two numbered points after a 1, and the next row begins with a 2.
fn begins_numbered_rows(text: &str) -> bool {
    fn cell(text: &str) -> Option<(Option<usize>, &str)> {
        written::turn(text).map(|(turn, rest)| (turn.bare_number(), skip_cell_signs(rest)))
    }
    let second_row = || {
        let (_, rest) = cell(text).filter(|(number, _)| *number == Some(1))?;
        let rest = cell(cell(rest)?.1)?.1.strip_prefix(LINE_ENDS)?;
        cell(skip_cell_signs(skip_space(rest)))?.0
    };
    second_row() == Some(2)
}

fn unquoted(comment: &str) -> String {
    let lines = comment.lines().map(|line| line.trim_start_matches(['>', ' ']));
    lines.collect::<Vec<_>>().join("\n")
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
            && inside.starts_with(|letter: char| letter.is_alphanumeric() || letter == '#')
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
    fn next_as_written(&mut self) -> Result<Option<(Token<'a>, &'a str, bool)>, RecordError> {
        self.skip_to_token();
        let (text, began_line) = (self.rest, self.at_line_start);
        if text.is_empty() {
            return Ok(None);
        }
        let (token, rest) = if began_line && !self.is_in_variation && is_board(first_word(text)) {
            let line = line_of(text);
            let (position, moves) = split_position(line);
            self.rest = &text[position.len()..];
            self.rest =
                if moves.is_empty() { self.rest } else { &text[line.len() - moves.len()..] };
            (Token::Position, self.rest)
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
        let is_word = text.chars().take(2).all(char::is_alphabetic);
        let line = || line_of(&text[..text.floor_char_boundary(LONGEST_CLOSING)]);
        is_word && self.has_turn && closing_words(line(), Side::White).is_some()
    }

    fn token_at(&self, text: &'a str) -> Result<(Token<'a>, &'a str), RecordError> {
        let past = |is_part: fn(char) -> bool, text: &'a str| text.trim_start_matches(is_part);
        let is_glyph =
            text.strip_prefix('$').is_some_and(|rest| rest.starts_with(char::is_numeric));
        Ok(if let Some((result, rest)) = written::result(text) {
            (Token::Result(result), rest)
        } else if let Some((number, rest)) = written::move_number(text) {
            (Token::Number(number), rest)
        } else if let Some((man, rest)) = written::removal(text).filter(|_| self.has_turn) {
            (Token::Removal(man), rest)
        } else if let Some((turn, rest)) = written::turn(text) {
            (Token::Turn(turn), rest)
        } else if let Some((number, rest)) = written::bracketed_number(text) {
            (Token::BracketedNumber(number), rest)
        } else if text.starts_with('[') {
            tag(text).ok_or_else(|| RecordError::in_line(text, RecordFault::BadTag))?
        } else if text.starts_with('(') {
            (Token::Bracket, aside::bracketed(text)?.1)
        } else if text.starts_with('{') {
            let (comment, rest) = aside::braced(text)?;
            let comment =
                if self.is_quoted { unquoted(comment).into() } else { Cow::from(comment) };
            let is_escaped = comment.contains("&#");
            (
                Token::Comment(if is_escaped { aside::unescape(&comment).into() } else { comment }),
                rest,
            )
        } else if let Some(after) = text.strip_prefix(';') {
            let (comment, rest) = after.split_at(line_of(after).len());
            (Token::Comment(comment.trim_start_matches(';').into()), rest)
        } else if text.starts_with(['!', '?']) {
            (Token::Mark, past(|sign| matches!(sign, '!' | '?'), text))
        } else if is_glyph {
            (Token::Mark, past(char::is_numeric, &text[1..]))
        } else {
            return Err(RecordError::new(first_word(text), RecordFault::NotAMove));
        })
    }
}

fn begins_headings(text: &str) -> bool {
    side_named(text.trim_start_matches('"')).is_some() && Headings::of(line_of(text)).is_some()
}

fn skip_opening_quote(text: &str) -> &str {
    if text.starts_with(CELL_SIGNS) || text.strip_prefix(';').is_some_and(begins_headings) {
        skip_cell_signs(text)
    } else {
        text
    }
}
