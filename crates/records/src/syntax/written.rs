//! Turns, move numbers and results as people write them. Each function reads from the start of
//! the text, and gives what it read and the text after it.

use merels_rules::{Board, Point, Side};

use crate::{GameResult, LINE_ENDS};

pub(crate) const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '―', '−'];
/// What stands between a spreadsheet's cells, or around them.
pub(crate) const CELL_SIGNS: [char; 7] = [',', '|', '"', '“', '”', '`', '•'];
const CROSSES: [char; 7] = ['x', 'X', '×', '✕', '✖', '✗', '⨯'];
const ARROWS: [char; 4] = ['→', '⇒', '➔', '⟶'];
/// Each list has `|` between its entries, which are in lower case.
pub(crate) const TAKES: &str =
    "takes|take|taking|captures|capture|removes|remove|nimmt|schlägt|prend|üt";
pub(crate) const MOVE: &str = "move|turn|zug|coup|lépés|ход";
const PASS: &str = "pass";
const PLACE: &str = "place to|place on|place at|place";

pub(crate) fn is_space(letter: char) -> bool {
    // A byte-order mark, the mark with which DOS ended a file, and the signs of no width that
    // chats put around what is copied.
    letter.is_whitespace()
        || matches!(letter, '\u{FEFF}' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

/// It skips the `>` that begins each line of quoted mail, too.
pub(crate) fn skip_space(text: &str) -> &str {
    let mut begins_line = false;
    text.trim_start_matches(|letter| {
        begins_line |= LINE_ENDS.contains(&letter);
        is_space(letter) || (begins_line && letter == '>')
    })
}

pub(crate) fn line_of(text: &str) -> &str {
    text.split(LINE_ENDS).next().unwrap_or_default()
}

/// No more of the line than `most` bytes, which keeps a look at a very long one quick.
pub(crate) fn start_of_line(text: &str, most: usize) -> &str {
    line_of(&text[..text.floor_char_boundary(most)])
}

/// The first word, or as much of it as a message could quote.
pub(crate) fn first_word(text: &str) -> &str {
    let end = text.char_indices().enumerate().find(|&(n, (_, letter))| n == 99 || is_space(letter));
    &text[..end.map_or(text.len(), |(_, (end, _))| end)]
}

/// The text after one of `words`, in either case, and the spaces that follow it.
pub(crate) fn after_word<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    if !text.chars().take(2).all(char::is_alphabetic) {
        return None;
    }
    words.split('|').find_map(|word| {
        let mut letters = text.chars();
        let mut is_next = |wanted| {
            letters.next().is_some_and(|letter| {
                letter.to_lowercase().eq([wanted]) || (wanted == ' ' && is_space(letter))
            })
        };
        let is_there = word.chars().all(&mut is_next);
        let rest = letters.as_str();
        (is_there && !rest.starts_with(char::is_alphanumeric)).then(|| skip_space(rest))
    })
}

/// Whether a word may end just before `rest`.
fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| {
        is_space(next) || CELL_SIGNS.contains(&next) || "!?+#${}();[*".contains(next)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Name {
    Lettered([u8; 2]),
    /// PlayOK's numbers, from 1 in reading order.
    Numbered(usize),
}

impl Name {
    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Numbered(_))
    }

    /// `None` if the board lacks it.
    pub fn on(self, board: &Board, reading_order: &[Point]) -> Option<Point> {
        match self {
            Self::Lettered(name) => board.parse_point(str::from_utf8(&name).ok()?).ok(),
            Self::Numbered(number) => reading_order.get(number.checked_sub(1)?).copied(),
        }
    }
}

/// A man closes three mills at most.
const MOST_TAKEN: usize = 3;

/// With no `to` it only takes a man, or is a pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct WrittenTurn {
    pub from: Option<Name>,
    pub to: Option<Name>,
    taken: [Option<Name>; MOST_TAKEN],
}

#[derive(Clone, Copy)]
pub(crate) struct MoveNumber {
    pub value: usize,
    /// It is written with three dots, as before a turn of Black's.
    pub is_blacks: bool,
}

impl WrittenTurn {
    /// The men that it takes, as they are written.
    pub fn taken(self) -> impl Iterator<Item = Name> {
        self.taken.into_iter().flatten()
    }

    pub fn takes(self) -> bool {
        self.taken[0].is_some()
    }

    /// `None` if it takes as many men as a turn can.
    pub fn taking(mut self, man: Name) -> Option<Self> {
        *self.taken.iter_mut().find(|slot| slot.is_none())? = Some(man);
        Some(self)
    }

    fn names(self) -> impl Iterator<Item = Name> {
        self.to.into_iter().chain(self.from).chain(self.taken())
    }

    pub fn is_numbered(self) -> bool {
        self.to.or(self.taken[0]).is_some_and(Name::is_numbered)
    }

    /// A result such as `1-0` or a time such as `0:15` has not.
    pub fn has_only_numbered_points(self) -> bool {
        self.is_numbered()
            && self.names().all(|name| matches!(name, Name::Numbered(1..=Point::COUNT)))
    }

    /// The number that it is, if it is no more than that.
    pub fn bare_number(self) -> Option<usize> {
        match (self.from, self.to) {
            (None, Some(Name::Numbered(number))) if !self.takes() => Some(number),
            _ => None,
        }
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
    let rest = if text[1..].starts_with(LINE_ENDS) { skip_space(&text[1..]) } else { &text[1..] };
    let rank = rest.bytes().next().filter(u8::is_ascii_digit)?;
    Some((Name::Lettered([file.to_ascii_lowercase(), rank]), &rest[1..]))
}

fn dash(text: &str) -> Option<&str> {
    let rest = skip_space(text)
        .strip_prefix(|letter| DASHES.contains(&letter) || ARROWS.contains(&letter))?;
    // Two dashes begin a signature, unless they are the shaft of an arrow.
    Some(skip_space(rest.strip_prefix('>').or(rest.strip_prefix("->")).unwrap_or(rest)))
}

/// A word may end in a full stop, as the last of a sentence of moves does.
fn ended<T>(value: T, rest: &str) -> Option<(T, &str)> {
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    ends_word(rest).then_some((value, rest))
}

fn taken_man(text: &str) -> Option<(Name, &str)> {
    let sign = |text| after_word(text, TAKES).or_else(|| text.strip_prefix(CROSSES));
    name(skip_space(sign(text).or_else(|| text.strip_prefix(':'))?))
}

/// A removal that stands apart from its move, in brackets or not.
pub(crate) fn removal(text: &str) -> Option<(Name, &str)> {
    let Some(inside) = text.strip_prefix(['(', '[']) else {
        return taken_man(text).and_then(|(man, rest)| ended(man, rest));
    };
    let (man, rest) = taken_man(skip_space(inside))?;
    Some((man, skip_space(rest).strip_prefix([')', ']'])?))
}

/// Such as `xd2`, which can be a whole turn on a full board.
pub(crate) fn is_bare_take(text: &str) -> bool {
    text.starts_with(CROSSES) && removal(text).is_some_and(|(man, _)| !man.is_numbered())
}

pub(crate) fn turn(text: &str) -> Option<(WrittenTurn, &str)> {
    if let Some((_, rest)) =
        text.split_at_checked(PASS.len()).filter(|(word, _)| word.eq_ignore_ascii_case(PASS))
    {
        return ended(WrittenTurn::default(), rest);
    }
    let placed = after_word(text, PLACE);
    let (first, mut rest) = name(placed.unwrap_or(text))?;
    let mut turn = WrittenTurn { to: Some(first), ..WrittenTurn::default() };
    let is_alike = |(name, _): &(Name, &str)| name.is_numbered() == first.is_numbered();
    let arrow = dash(rest).or_else(|| after_word(skip_space(rest), "to"));
    if let Some((to, after)) = arrow.and_then(name).filter(is_alike) {
        (turn.from, turn.to, rest) = (Some(first), Some(to), after);
    }
    // Before a space, the colon is that of a move's number.
    let is_number = first.is_numbered() && rest.strip_prefix(':').is_some_and(ends_word);
    // A removal on another line is a token of its own, unless it is a title such as "Take 2".
    let beside = rest.trim_start_matches(|letter| is_space(letter) && !LINE_ENDS.contains(&letter));
    // These signs have other uses, so they take a man only just before a lettered point.
    let attached = || name(beside.strip_prefix(['*', '/'])?).filter(|_| !first.is_numbered());
    let taken = taken_man(beside).filter(|_| !is_number).or_else(attached);
    if let Some((man, after)) = taken.filter(is_alike) {
        (turn, rest) = (turn.taking(man)?, after);
        while let Some((man, after)) = rest.strip_prefix(CROSSES).and_then(name).filter(is_alike) {
            (turn, rest) = (turn.taking(man)?, after);
        }
    }
    ended(turn, rest)
}

pub(crate) fn lettered_turn(text: &str) -> Option<(WrittenTurn, &str)> {
    turn(text).filter(|(turn, _)| !turn.is_numbered())
}

/// Such as `3.`, `3...`, `3)`, `3:`, `#3`, `[3]` or `Move 3`.
pub(crate) fn move_number(text: &str) -> Option<(MoveNumber, &str)> {
    let labelled = after_word(text, MOVE).or_else(|| text.strip_prefix(['#', '[']));
    let (value, after) = number(labelled.unwrap_or(text))?;
    let spaced = skip_space(after);
    let before_letters = |rest: &&str| lettered_turn(skip_space(rest)).is_some();
    let rest = if text.starts_with('[') {
        after.strip_prefix(']')?
    } else if spaced.starts_with(['.', '…']) {
        spaced
    } else {
        // Between two numbers, these two signs are part of a turn or a result.
        let colon = spaced.strip_prefix(':').filter(|rest| ends_word(rest) || before_letters(rest));
        let closed = after.strip_prefix([')', ']', 'º', '°']).or(after.strip_prefix("/ "));
        let signed = closed.or(colon).or(dash(after).filter(before_letters));
        signed.or(labelled.map(|_| after).filter(|rest| ends_word(rest)))?
    };
    // A spreadsheet may write a whole number as 3.0.
    let whole = rest.strip_prefix(".0").filter(|rest| ends_word(rest));
    let rest = rest.strip_prefix(".)").or(whole).unwrap_or(rest);
    let past_dots = rest.trim_start_matches(['.', '…', ' ']);
    let dots = &rest[..rest.len() - past_dots.len()];
    let is_blacks = dots.contains('…') || dots.matches('.').count() >= 3;
    Some((MoveNumber { value, is_blacks }, past_dots))
}

/// Such as `(3)`, which may as well be a remark.
pub(crate) fn bracketed_number(text: &str) -> Option<(usize, &str)> {
    let (value, rest) = number(text.strip_prefix('(')?)?;
    Some((value, rest.strip_prefix(')')?))
}

/// The inner `None` is the `*` of an unfinished game.
pub(crate) fn result(text: &str) -> Option<(Option<GameResult>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return (!rest.starts_with(char::is_alphabetic)).then_some((None, rest));
    }
    let (white, black) = (GameResult::Win(Side::White), GameResult::Win(Side::Black));
    let halves = ["1/2", "½", "0.5", "0,5"].map(|half| (half, half, GameResult::Draw));
    halves.into_iter().chain([("1", "0", white), ("0", "1", black)]).find_map(
        |(left, right, result)| {
            let rest = text.strip_prefix(left)?;
            let rest = dash(rest).or_else(|| skip_space(rest).strip_prefix(':').map(skip_space))?;
            ended(Some(result), rest.strip_prefix(right)?)
        },
    )
}
