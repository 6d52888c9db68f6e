//! Turns, move numbers and results as people write them. Each function reads from the start of
//! the text, and gives what it read and the text after it.

use merels_rules::{Board, Point, Side, Turn};

use crate::GameResult;

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

pub(crate) fn is_space(letter: char) -> bool {
    // A byte-order mark, a zero-width space, and the mark with which DOS ended a file.
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

pub(crate) fn skip_space(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// Whether a word may end just before `rest`.
fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| is_space(next) || "!?${}();,[*".contains(next))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Name {
    Lettered([u8; 2]),
    /// PlayOK's numbers, from 1 in reading order.
    Numbered(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct WrittenTurn {
    from: Option<Name>,
    to: Name,
    removes: Option<Name>,
}

impl WrittenTurn {
    pub fn is_numbered(self) -> bool {
        matches!(self.to, Name::Numbered(_))
    }

    /// The number that it is, if it is no more than that.
    pub fn bare_number(self) -> Option<usize> {
        match (self.from, self.to, self.removes) {
            (None, Name::Numbered(number), None) => Some(number),
            _ => None,
        }
    }

    /// `None` if it names a point that the board lacks.
    pub fn on(self, board: &Board, reading_order: &[Point]) -> Option<Turn> {
        let point = |name| match name {
            Name::Lettered(name) => board.parse_point(str::from_utf8(&name).ok()?).ok(),
            Name::Numbered(number) => reading_order.get(number.checked_sub(1)?).copied(),
        };
        let optional = |name: Option<Name>| name.map_or(Some(None), |name| point(name).map(Some));
        Some(Turn {
            from: optional(self.from)?,
            to: point(self.to)?,
            removes: optional(self.removes)?,
        })
    }
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(9).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn name(text: &str) -> Option<(Name, &str)> {
    if let Some((number, rest)) = number(text) {
        return Some((Name::Numbered(number), rest));
    }
    let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rest = text[1..].trim_start_matches(['\r', '\n']);
    let rank = rest.bytes().next().filter(u8::is_ascii_digit)?;
    Some((Name::Lettered([file, rank]), &rest[1..]))
}

fn dash(text: &str) -> Option<&str> {
    let rest = skip_space(text).strip_prefix(|letter| DASHES.contains(&letter) || letter == '→')?;
    Some(skip_space(rest.strip_prefix('>').unwrap_or(rest)))
}

pub(crate) fn turn(text: &str) -> Option<(WrittenTurn, &str)> {
    let (first, mut rest) = name(text)?;
    let mut turn = WrittenTurn { from: None, to: first, removes: None };
    if let Some(after) = dash(rest) {
        turn.from = Some(first);
        (turn.to, rest) = name(after)?;
    }
    if let Some(after) = skip_space(rest).strip_prefix(['x', 'X', '×']) {
        let (man, after) = name(skip_space(after))?;
        turn.removes = Some(man);
        rest = after;
    }
    // A full stop may end a sentence of moves.
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    ends_word(rest).then_some((turn, rest))
}

pub(crate) fn move_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = number(text)?;
    let rest = skip_space(rest).strip_prefix(['.', '…'])?;
    Some((number, rest.trim_start_matches(['.', '…'])))
}

/// The inner `None` is the `*` of an unfinished game.
pub(crate) fn result(text: &str) -> Option<(Option<GameResult>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    let (white, black) = (GameResult::Win(Side::White), GameResult::Win(Side::Black));
    let forms = [
        ("1/2", "1/2", GameResult::Draw),
        ("½", "½", GameResult::Draw),
        ("1", "0", white),
        ("0", "1", black),
    ];
    forms.into_iter().find_map(|(left, right, result)| {
        let rest = dash(text.strip_prefix(left)?)?.strip_prefix(right)?;
        ends_word(rest).then_some((Some(result), rest))
    })
}

pub(crate) fn first_word(text: &str) -> &str {
    text.split(is_space).next().unwrap_or_default()
}

/// Whether a line is words for people, such as "Tuesday's game" or "7.3.2026, round 2". A line
/// that may be moves with a slip in them is no title, so that it is refused and not lost.
pub(crate) fn is_title(line: &str) -> bool {
    let is_lettered = |text| turn(text).is_some_and(|(turn, _)| !turn.is_numbered());
    let is_move = |text| turn(text).is_some() || result(text).is_some();
    let is_numbered_move = |word| {
        move_number(word).is_some_and(|(_, rest)| {
            rest.is_empty() || is_move(rest) || rest.starts_with(char::is_alphabetic)
        })
    };
    let words = || line.split(is_space).filter(|word| !word.is_empty());
    let first = first_word(line);
    if !line.starts_with(char::is_alphanumeric) && !line.starts_with(['#', '"', '“', '„', '«', '='])
    {
        return false;
    }
    let starts_with_moves = match turn(line) {
        Some((turn, rest)) if turn.bare_number().is_some() => {
            !skip_space(rest).starts_with(char::is_alphabetic) || is_lettered(skip_space(rest))
        }
        Some(_) => true,
        None => is_move(first),
    };
    let lettered = words()
        .filter(|word| is_lettered(move_number(word).map_or(word, |(_, rest)| rest)))
        .count();
    let numbers_a_move =
        words().any(|word| move_number(word).is_some_and(|(number, _)| number == 1));
    !(starts_with_moves
        || is_numbered_move(first)
        || 2 * lettered >= words().count()
        || (lettered > 0 && numbers_a_move))
}
