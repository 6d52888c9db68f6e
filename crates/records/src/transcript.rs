//! Takes one game from the start of a text as it is written, and finds where the next begins.
//! It knows no rules, so an illegal turn does not hide the games after it.

use crate::header::Header;
use crate::numbering::Numbering;
use crate::prose::{holds_moves, mentioned_moves, mentions_numbered_points};
use crate::recovery::next_game;
use crate::scanner::{Scanned, Scanner, Token};
use crate::sheet::Headings;
use crate::steps::Steps;
use crate::vocabulary::closing_words;
use crate::written::{MoveNumber, first_word, line_of, move_number, skip_space, turn};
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
            if is_in_moves
                || !matches!(
                    fault.fault,
                    RecordFault::BadTag | RecordFault::TooManyTags | RecordFault::Empty
                )
            {
                fault.move_number.get_or_insert(game.numbering.number());
            }
            let rest = next_game(rest, is_in_moves || (game.header.is_blank() && !is_in_tags));
            game.fault = Some(fault);
            Some((game, rest))
        }
    }
}

/// For a line of words that cannot be passed over.
fn not_a_move(line: &str) -> RecordError {
    let words = move_number(line).map_or(line, |(_, rest)| skip_space(rest));
    RecordError::new(first_word(words), RecordFault::NotAMove)
}

fn begins_a_game(token: &Token) -> bool {
    matches!(
        token,
        Token::Tag { .. }
            | Token::Position
            | Token::Number(MoveNumber { value: 1, is_blacks: false })
            | Token::BracketedNumber(1)
    )
}

impl Transcript {
    /// Says whether there was a game.
    fn read(&mut self, scanner: &mut Scanner) -> Result<bool, RecordError> {
        let above = self.read_header(scanner)?;
        let is_last = scanner.clone().next().is_ok_and(|next| next.is_none());
        if is_last && !self.header.is_set_up() {
            // Words with no move after them may have been meant as moves.
            match above.lines.first() {
                Some(&(line, _)) => return Err(not_a_move(line)),
                None if self.header.is_blank() && above.bracket.is_none() => return Ok(false),
                None => {}
            }
        }
        self.numbering = Numbering::new(self.header.set_up_for());
        let is_numbered = matches!(
            scanner.clone().next(),
            Ok(Some((Token::Number(_) | Token::BracketedNumber(_), _)))
        );
        let lines: Vec<&str> = above.lines.iter().map(|&(line, _)| line).collect();
        self.header.take_lines(&lines, &mut self.steps.opening)?;
        if let Some(headings) = &above.headings {
            let (moves, rest) = headings.rewrite(scanner.rest)?;
            if !moves.is_empty() {
                *scanner = scanner.after_moves(rest);
                self.read_rows(&moves)?;
            }
        }
        self.read_moves(scanner)?;
        self.numbering.finish()?;
        if let Err(fault) = self.check_above(&above, is_numbered) {
            self.steps.list.clear();
            self.fault = Some(fault.in_move(1));
        }
        Ok(true)
    }

    /// Reads up to the first move.
    fn read_header<'a>(&mut self, scanner: &mut Scanner<'a>) -> Result<Above<'a>, RecordError> {
        let mut above = Above::default();
        loop {
            let before = *scanner;
            let Some((token, text)) = scanner.next()? else { return Ok(above) };
            let was_set_up = self.header.is_set_up();
            match token {
                Token::Tag { name, value } if !self.header.has(name) => {
                    self.header.add(name, &value)?;
                }
                Token::Position if !was_set_up => {
                    self.header.add("FEN", text.trim_end().trim_end_matches("moves"))?;
                }
                Token::Words if holds_moves(text) => return Err(not_a_move(text)),
                Token::Words => {
                    above.lines.push((text.trim_end(), false));
                    self.header.has_lines = true;
                    above.headings = Headings::of(text);
                }
                Token::Result(_) if self.header.is_untagged() => {
                    return Err(RecordError::new(text, RecordFault::Empty));
                }
                Token::BracketedNumber(number) if number != 1 => self.steps.attach(&token, text)?,
                _ if token.is_note() => {
                    if text.starts_with('(') && text.contains(char::is_numeric) {
                        above.bracket.get_or_insert(text);
                    }
                    self.steps.attach(&token, text)?;
                }
                _ => {
                    *scanner = before;
                    return Ok(above);
                }
            }
            if self.header.is_set_up() && !was_set_up {
                above.lines.iter_mut().for_each(|(_, is_above_position)| *is_above_position = true);
                above.bracket = None;
            }
        }
    }

    /// A title may name a move, but not where that could be one that the game then lacks.
    fn check_above(&self, above: &Above, is_numbered: bool) -> Result<(), RecordError> {
        let steps = &self.steps.list;
        if let Some(bracket) =
            above.bracket.filter(|_| steps.is_empty() && !self.header.is_set_up())
        {
            return Err(RecordError::new(bracket, RecordFault::NotAMove));
        }
        let is_played = |word| {
            turn(word).is_some_and(|(turn, _)| steps.iter().take(24).any(|step| step.turn == turn))
        };
        let has_numbered_points = steps.first().is_some_and(|step| step.turn.is_numbered());
        for &(line, _) in above.lines.iter().filter(|(_, is_above_position)| !is_above_position) {
            let is_harmless = match mentioned_moves(line).count() {
                0 => is_numbered || !has_numbered_points || !mentions_numbered_points(line),
                1 => is_numbered,
                _ => is_numbered && mentioned_moves(line).all(is_played),
            };
            if !is_harmless {
                let word = mentioned_moves(line).next();
                return Err(word.map_or_else(|| not_a_move(line), in_a_sentence));
            }
        }
        Ok(())
    }

    fn read_rows(&mut self, moves: &str) -> Result<(), RecordError> {
        let mut rows = Scanner::of_moves(moves);
        while let Some(scanned) = rows.next()? {
            let text = scanned.1;
            if !self.take(scanned, rows.lines_ended)? {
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
                Some(scanned) => self.take(scanned, scanner.lines_ended)?,
                None => false,
            };
            if !goes_on {
                *scanner = before;
                return Ok(());
            }
        }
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
        match token {
            Token::Tag { .. } | Token::Position => return Ok(false),
            Token::Turn(_) if self.has_ended => {
                return if self.has_rows_below {
                    refuse(RecordFault::OutOfStep)
                } else {
                    Ok(false)
                };
            }
            Token::Turn(turn) => {
                let first = self.steps.list.first();
                if first.is_some_and(|first| first.turn.is_numbered() != turn.is_numbered()) {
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
        Ok(())
    }

    /// Takes the lines of words that are this game's, and leaves those that head the next. It
    /// says whether it took closing words, after which a result may still come.
    fn read_words_below(&mut self, scanner: &mut Scanner) -> Result<bool, RecordError> {
        let mut ahead = *scanner;
        let Some((first, text)) = ahead.next()? else { return Ok(false) };
        let is_adjacent = ahead.lines_ended < 2;
        let closing =
            closing_words(text, self.numbering.to_move()).filter(|_| matches!(first, Token::Words));
        let is_sure = ahead.lines_ended == 0 || (is_adjacent && !self.has_ended);
        if closing.is_some() && is_sure {
            *scanner = ahead;
            return self.end(closing, text).map(|()| true);
        }

        // Of the paragraphs between two games, one that touches the first game is its own.
        let mut own_end = None;
        let mut has_headings = Headings::of(text).is_some();
        let next = loop {
            let before = ahead;
            match ahead.next() {
                Ok(Some((token, line))) if token.is_note() || matches!(token, Token::Words) => {
                    if is_adjacent && ahead.lines_ended > 1 {
                        own_end.get_or_insert(before.rest.len());
                    }
                    has_headings |= Headings::of(line).is_some();
                }
                next => break next,
            }
        };
        let own_end = match next {
            Ok(None) => 0,
            Ok(Some((token, _))) if begins_a_game(&token) => own_end.unwrap_or(scanner.rest.len()),
            _ if self.has_ended || has_headings => own_end.unwrap_or(scanner.rest.len()),
            _ => {
                scanner.next()?;
                return Err(not_a_move(text));
            }
        };
        while scanner.rest.len() > own_end {
            let before = *scanner;
            let Some((token, text)) = scanner.next()? else { break };
            match self.take_words_below(&token, text, scanner.is_in_signature) {
                Err(_) if self.has_ended => {
                    *scanner = before;
                    break;
                }
                taken => taken?,
            }
        }
        Ok(false)
    }

    fn take_words_below(
        &mut self,
        token: &Token,
        line: &str,
        is_signature: bool,
    ) -> Result<(), RecordError> {
        if token.is_note() {
            return self.steps.attach(token, line);
        }
        if let Some(result) = closing_words(line, self.numbering.to_move()) {
            return self.end(Some(result), line);
        }
        if let Some(word) = mentioned_moves(line).next() {
            return Err(in_a_sentence(word));
        }
        if is_signature {
            return Ok(());
        }
        let has_numbered_points =
            self.steps.list.first().is_some_and(|step| step.turn.is_numbered());
        let is_next_move =
            move_number(line).is_some_and(|(number, _)| self.numbering.is_in_step(number));
        if is_next_move
            || turn(line).is_some()
            || has_numbered_points && mentions_numbered_points(line)
        {
            return Err(not_a_move(line));
        }
        self.steps.last_note().add_comment(line);
        Ok(())
    }
}

fn in_a_sentence(word: &str) -> RecordError {
    let fault = if turn(word).is_some() { RecordFault::AmongWords } else { RecordFault::NotAMove };
    RecordError::new(word, fault)
}

/// What stands above the first move, besides tags and comments.
#[derive(Default)]
struct Above<'a> {
    /// Each line of words, and whether a set-up position comes after it.
    lines: Vec<(&'a str, bool)>,
    headings: Option<Headings>,
    /// The first bracket with a digit in it, which may hold moves of an unknown notation.
    bracket: Option<&'a str>,
}
