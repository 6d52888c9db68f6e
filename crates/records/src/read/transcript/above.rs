//! What stands above a game's first move.

use merels_rules::Side;

use crate::read::transcript::header::Header;
use crate::read::transcript::steps::{Steps, inside};
use crate::syntax::guess::guess_headings;
use crate::syntax::headings::{Headings, first_side_of_bare_headings};
use crate::syntax::position::split_position;
use crate::syntax::prose::{
    holds_moves, in_a_sentence, mentioned_moves, mentions_numbered_points, not_a_move,
};
use crate::syntax::scanner::{Scanner, Token};
use crate::syntax::sheet::begins_with_a_row;
use crate::syntax::spaced::heads_advice_among_spaces;
use crate::syntax::written::{lettered_turn, move_number, turn};
use crate::{RecordError, RecordFault};

/// No title is taken to name a turn later than this.
const OPENING_TURNS: usize = 24;
/// So many lines, as of units, may stand between a sheet's headings and its first row.
const LINES_BELOW_HEADINGS: usize = 2;

/// All of it but the tags and the comments.
#[derive(Default)]
pub(crate) struct Above<'a> {
    /// Each line of words, and whether a set-up position comes after it. Headings are left empty.
    pub lines: Vec<(&'a str, bool)>,
    /// Those of a sheet whose rows come next.
    pub headings: Option<Headings>,
    /// Headings name Black before White.
    is_black_first: bool,
    /// The first bracket with a digit in it, which may hold moves of an unknown notation.
    pub bracket: Option<&'a str>,
}

fn lists_moves(bracket: &str) -> bool {
    move_number(inside(bracket)).is_some_and(|(_, rest)| lettered_turn(rest).is_some())
}

/// The tabs in the `gap` before the line were skipped as spaces, but are empty cells.
fn headings_in(line: &str, gap: &str) -> Option<Headings> {
    let mut headings = Headings::of(line)?;
    if headings.separator == b'\t' {
        headings.indent(gap.len() - gap.trim_end_matches('\t').len());
    }
    Some(headings)
}

impl<'a> Above<'a> {
    /// Reads up to the first move.
    pub fn read(
        scanner: &mut Scanner<'a>,
        header: &mut Header,
        steps: &mut Steps,
    ) -> Result<Self, RecordError> {
        let (mut above, mut latest) = (Self::default(), None);
        loop {
            let before = *scanner;
            let Some((token, text)) = scanner.next()? else { return Ok(above) };
            let was_set_up = header.is_set_up();
            match token {
                Token::Tag(tag) if header.goes_on_with(&tag, scanner.lines_ended) => {
                    header.add_tag(tag)?;
                }
                Token::Position if !was_set_up => {
                    header.add("FEN", split_position(text).0)?;
                }
                Token::Words if holds_moves(text) => return Err(not_a_move(text)),
                Token::Words => {
                    header.has_lines = true;
                    let gap = &before.rest[..before.rest.len() - scanner.rest.len() - text.len()];
                    latest =
                        headings_in(text, gap).map(|found| (found, above.lines.len())).or(latest);
                    above.add_line(text);
                    if let Some((headings, line)) = &latest
                        && above.lines.len() - line - 1 <= LINES_BELOW_HEADINGS
                        && begins_with_a_row(headings, scanner.rest)
                    {
                        above.lines[*line].0 = "";
                        above.headings = Some(headings.clone());
                        return Ok(above);
                    }
                    let tabs = &gap[gap.trim_end_matches('\t').len()..];
                    above.headings = guess_headings(&[tabs, text].concat(), scanner.rest)
                        .filter(|headings| begins_with_a_row(headings, scanner.rest));
                    if let Some((headings, line)) =
                        above.headings.as_ref().zip(above.lines.last_mut())
                    {
                        line.0 = if headings.may_be_title { line.0 } else { "" };
                        return Ok(above);
                    }
                    if heads_advice_among_spaces(text, scanner.rest) {
                        return Err(RecordFault::UnclearColumns.into());
                    }
                }
                Token::Result(result) if header.is_untagged() => {
                    let next = scanner.clone().next();
                    match (result, next) {
                        (Some(_), Ok(Some((Token::Number(_), _)))) => header.add("Result", text)?,
                        (None, Ok(Some(_))) => return Err(not_a_move(text)),
                        _ => return Err(RecordError::new(text, RecordFault::Empty)),
                    }
                }
                Token::BracketedNumber(number) if number != 1 => steps.attach(&token, text)?,
                // A game that was given up before its first move can still have variations.
                Token::Bracket if header.is_decided() && lists_moves(text) => {
                    steps.first_brackets.push_str(text);
                }
                _ if token.is_note() => {
                    if text.starts_with('(') && text.contains(char::is_numeric) && !was_set_up {
                        above.bracket.get_or_insert(text);
                    }
                    steps.attach(&token, text)?;
                }
                _ => {
                    *scanner = before;
                    return Ok(above);
                }
            }
            if header.is_set_up() && !was_set_up {
                above.lines.iter_mut().for_each(|(_, is_above_position)| *is_above_position = true);
                above.bracket = None;
            }
        }
    }

    fn add_line(&mut self, line: &'a str) {
        let first_side = first_side_of_bare_headings(line);
        self.is_black_first = first_side == Some(Side::Black);
        self.lines.push((if first_side.is_some() { "" } else { line.trim_end() }, false));
    }

    /// A title may name a move, but not where that could be one that the game then lacks.
    pub fn check(&self, steps: &Steps, is_numbered: bool) -> Result<(), RecordError> {
        let Some(first) = steps.list.first() else {
            let mentioned = self.free_lines().flat_map(mentioned_moves).map(in_a_sentence);
            let bracket = self.bracket.map(|text| RecordError::new(text, RecordFault::NotAMove));
            let numbered = self.free_lines().filter(|line| move_number(line).is_some());
            return bracket
                .into_iter()
                .chain(mentioned)
                .chain(numbered.map(not_a_move))
                .next()
                .map_or(Ok(()), Err);
        };
        if self.is_black_first {
            return Err(RecordFault::BlackFirst.into());
        }
        // After a removal, the same point can be played on again.
        let opening = steps.list.iter().take(OPENING_TURNS).map(|step| step.turn);
        let opening: Vec<_> = opening.take_while(|turn| !turn.takes()).collect();
        let is_played = |word| turn(word).is_some_and(|(turn, _)| opening.contains(&turn));
        for line in self.free_lines() {
            let is_apart = is_numbered || first.turn.is_numbered();
            let is_alone = is_apart && mentioned_moves(line).count() == 1;
            if let Some(word) = mentioned_moves(line).find(|word| !is_alone && !is_played(word)) {
                return Err(in_a_sentence(word));
            }
            if !is_numbered && first.turn.is_numbered() && mentions_numbered_points(line) {
                return Err(not_a_move(line));
            }
        }
        Ok(())
    }

    /// No move comes before a set-up position, so the lines above one may say anything.
    fn free_lines(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter(|(_, is_above_position)| !is_above_position).map(|&(line, _)| line)
    }
}
