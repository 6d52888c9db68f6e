//! Takes one game from the start of a text as it is written, and finds where the next begins.
//! It knows no rules, so an illegal turn does not hide the games after it.

mod above;
mod below;
mod header;
pub(crate) mod numbering;
mod recovery;
mod settings;
pub(crate) mod steps;

use merels_rules::{Point, Side};

use crate::read::transcript::above::Above;
use crate::read::transcript::header::Header;
use crate::read::transcript::numbering::Numbering;
use crate::read::transcript::recovery::next_game;
use crate::read::transcript::steps::Steps;
use crate::record::TIME_FORFEIT;
use crate::syntax::headings::Headings;
use crate::syntax::prose::not_a_move;
use crate::syntax::scanner::{Scanned, Scanner, Token};
use crate::syntax::sheet::rewrite;
use crate::syntax::vocabulary::{closing_words, says_on_time};
use crate::syntax::written::{MoveNumber, WrittenTurn, line_of};
use crate::{GameResult, MOST_TURNS, RecordError, RecordFault};

#[derive(Default)]
pub(crate) struct Transcript {
    pub header: Header,
    pub steps: Steps,
    pub numbering: Numbering,
    /// The result below the moves, with the error to give if a tag says otherwise.
    pub closing: Option<(GameResult, RecordError)>,
    /// Why the reading stopped after `steps`, if it did.
    pub fault: Option<RecordError>,
    /// A turn follows its result on the same line, which may be a removal, as in `g1 * d2`.
    pub runs_on: bool,
    has_ended: bool,
    /// Numbers of empty rows have followed the result.
    has_rows_below: bool,
    /// Its first move has its number in brackets, so such numbers are no remarks.
    has_bracketed_numbers: bool,
}

/// The first game and the text after it, or `None` if only spaces and comments are left.
pub(crate) fn transcribe(text: &str) -> Option<(Transcript, &str)> {
    let (mut game, mut scanner) = (Transcript::default(), Scanner::new(text));
    match game.read(&mut scanner) {
        Ok(found) => found.then_some((game, scanner.rest)),
        Err(mut fault) => {
            let is_in_moves = !game.steps.list.is_empty() || game.numbering.has_numbers();
            let mut rest = scanner.rest;
            let is_in_tags = fault.fault == RecordFault::BadTag && !is_in_moves;
            if fault.fault == RecordFault::BadTag {
                rest = &rest[line_of(rest).len()..];
            }
            let is_of_tags = [RecordFault::BadTag, RecordFault::TooManyTags, RecordFault::Empty];
            if is_in_moves || !is_of_tags.contains(&fault.fault) {
                fault.move_number.get_or_insert(game.numbering.number());
            }
            let rest = next_game(rest, is_in_moves || (game.header.is_blank() && !is_in_tags));
            game.fault = Some(fault);
            Some((game, rest))
        }
    }
}

impl Transcript {
    /// Whether it has a `*` for its result.
    pub fn says_unfinished(&self) -> bool {
        self.header.says_unfinished() || (self.has_ended && self.closing.is_none())
    }

    /// Says whether there was a game.
    fn read(&mut self, scanner: &mut Scanner) -> Result<bool, RecordError> {
        let above = Above::read(scanner, &mut self.header, &mut self.steps)?;
        let next = scanner.clone().next();
        let is_last = above.headings.is_none() && matches!(next, Ok(None));
        if is_last && !self.header.is_set_up() {
            // Words with no move after them may have been meant as moves.
            match above.lines.first() {
                Some((line, _)) if line.is_empty() || Headings::of(line).is_some() => {
                    return Err(RecordFault::Empty.into());
                }
                Some(&(line, _)) => return Err(not_a_move(line)),
                None if self.header.is_blank() && above.bracket.is_none() => return Ok(false),
                None => {}
            }
        }
        self.numbering = Numbering::new(self.header.set_up_for());
        let is_numbered = above.headings.is_some()
            || matches!(next, Ok(Some((Token::Number(_) | Token::BracketedNumber(_), _))));
        let lines: Vec<&str> = above.lines.iter().map(|&(line, _)| line).collect();
        self.header.take_lines(&lines, &mut self.steps.opening)?;
        if let Some(headings) = &above.headings {
            self.header.take_players(headings)?;
            let (moves, rest) = rewrite(headings, scanner.rest)?;
            *scanner = scanner.after_moves(rest);
            self.read_rows(&moves)?;
        }
        self.read_moves(scanner)?;
        self.numbering.finish()?;
        if let Err(fault) = above.check(&self.steps, is_numbered) {
            self.steps.list.clear();
            self.fault = Some(fault.in_move(1));
        }
        Ok(true)
    }

    fn read_rows(&mut self, moves: &str) -> Result<(), RecordError> {
        let mut rows = Scanner::of_moves(moves);
        while let Some(scanned) = rows.next()? {
            let text = scanned.1;
            if matches!(scanned.0, Token::Words) {
                self.end(closing_words(text, self.numbering.to_move()), text)?;
            } else if !self.take(scanned, rows.lines_ended)? {
                return Err(RecordError::new(text, RecordFault::OutOfStep));
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, scanner: &mut Scanner) -> Result<(), RecordError> {
        loop {
            let before = *scanner;
            let scanned = match scanner.next() {
                // What follows a result is the next game's to answer for.
                Err(_) if self.has_ended => None,
                Ok(None) => return Ok(()),
                scanned => scanned?,
            };
            let goes_on = match scanned {
                Some((Token::Words, _)) => {
                    *scanner = before;
                    if self.read_words_below(scanner)? {
                        continue;
                    }
                    return Ok(());
                }
                Some((token, _))
                    if self.has_ended && token.is_note() && scanner.lines_ended > 0 =>
                {
                    *scanner = before;
                    self.read_words_below(scanner)?;
                    return Ok(());
                }
                Some((Token::Mark, text)) if self.is_illegible_cell(text, &before, scanner) => {
                    return Err(RecordError::new(text, RecordFault::NotAMove));
                }
                Some(scanned) => self.take(scanned, scanner.lines_ended)?,
                None => false,
            };
            if !goes_on {
                *scanner = before;
                return Ok(());
            }
        }
    }

    /// Whether a mark fills a turn's cell, where no number would show that the turn is missing.
    fn is_illegible_cell(&self, mark: &str, before: &Scanner, after: &Scanner) -> bool {
        let separators = [',', ';', '\t', '|'];
        let is_cell = match after.lines_ended {
            0 => before.rest.starts_with(separators) && self.numbering.to_move() == Side::Black,
            _ => after.rest.starts_with(separators),
        };
        is_cell && mark.starts_with('?') && !self.numbering.has_numbers()
    }

    /// Says whether the token was this game's, and not the start of another.
    fn take(&mut self, (token, text): Scanned, lines_ended: usize) -> Result<bool, RecordError> {
        let refuse = |fault| Err(RecordError::new(text, fault));
        let has_turns = !self.steps.list.is_empty();
        let number = match token {
            Token::Number(number) => Some(number),
            Token::BracketedNumber(value) => {
                self.has_bracketed_numbers |= !has_turns && !self.numbering.has_numbers();
                let is_number = self.has_bracketed_numbers || (value == 1 && lines_ended > 0);
                is_number.then_some(MoveNumber { value, is_blacks: false })
            }
            _ => None,
        };
        if let Some(number) = number {
            let is_first = number.value == 1 && has_turns;
            let is_apart = lines_ended > 1 && !number.is_blacks && self.numbering.played > 0;
            if is_first && (is_apart || !self.numbering.is_in_step(number)) && !number.is_blacks {
                return Ok(false);
            }
            if self.has_ended && !self.numbering.is_next_row(number) {
                return Ok(false);
            }
            self.has_rows_below = self.has_ended;
            return self.numbering.count(number, text).map(|()| true);
        }
        let is_full = || self.header.men_set_up() + self.steps.men_added() == Point::COUNT as isize;
        let token = self.steps.own_turn(token, || self.numbering.awaits_turn() && is_full());
        match token {
            Token::Tag(_) | Token::Position => return Ok(false),
            Token::Turn(_) if self.has_ended => {
                self.runs_on = lines_ended == 0;
                return if self.has_rows_below {
                    refuse(RecordFault::OutOfStep)
                } else {
                    Ok(false)
                };
            }
            Token::Turn(turn) => {
                let first = self.steps.list.first();
                let is_pass = turn == WrittenTurn::default();
                if !is_pass
                    && first.is_some_and(|first| first.turn.is_numbered() != turn.is_numbered())
                {
                    return refuse(RecordFault::NotAMove);
                }
                if self.numbering.played >= MOST_TURNS {
                    return refuse(RecordFault::TooLong);
                }
                self.steps.push(turn, text, self.numbering.take_turn()?);
            }
            Token::Result(result) => self.end(result, text)?,
            _ => self.steps.attach(&token, text)?,
        }
        Ok(true)
    }

    fn end(&mut self, result: Option<GameResult>, text: &str) -> Result<(), RecordError> {
        self.has_ended = true;
        let Some(result) = result else { return Ok(()) };
        let fault =
            RecordError::new(text, RecordFault::TwoResults).in_move(self.numbering.number());
        if self.closing.as_ref().is_some_and(|(earlier, _)| *earlier != result) {
            return Err(fault);
        }
        self.closing = Some((result, fault));
        if says_on_time(text) {
            self.header.add_if_new(TIME_FORFEIT.0, TIME_FORFEIT.1)?;
        }
        Ok(())
    }
}
