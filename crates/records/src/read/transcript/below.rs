//! The words below a game's moves: closing words, remarks, a signature, or the next game's title.

use std::collections::HashSet;

use super::Transcript;
use crate::RecordError;
use crate::syntax::headings::Headings;
use crate::syntax::prose::{
    holds_moves, in_a_sentence, mentioned_moves, mentions_numbered_points, not_a_move,
};
use crate::syntax::scanner::{Scanner, Token};
use crate::syntax::vocabulary::closing_words;
use crate::syntax::written::{MoveNumber, Name, move_number, turn};

fn begins_a_game(token: &Token) -> bool {
    matches!(
        token,
        Token::Tag(_)
            | Token::Position
            | Token::Number(MoveNumber { value: 1, is_blacks: false })
            | Token::BracketedNumber(1)
    )
}

impl Transcript {
    /// Takes the lines of words that are this game's, and leaves those that head the next. It
    /// says whether it took closing words, after which a result may still come.
    pub(super) fn read_words_below(&mut self, scanner: &mut Scanner) -> Result<bool, RecordError> {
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
        let occupied = self.steps.occupied_points();
        while scanner.rest.len() > own_end {
            let before = *scanner;
            let Some((token, text)) = scanner.next()? else { break };
            match self.take_words_below(&token, text, scanner.is_in_signature, &occupied) {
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
        occupied: &HashSet<Name>,
    ) -> Result<(), RecordError> {
        if token.is_note() {
            return self.steps.attach(token, line);
        }
        if let Some(result) = closing_words(line, self.numbering.to_move()) {
            return self.end(Some(result), line);
        }
        // A remark may name a move that cannot be the game's next.
        let is_over = self.closing.is_some() && !holds_moves(line);
        let is_played = |word| {
            turn(word).is_some_and(|(turn, _)| turn.to.is_some_and(|to| occupied.contains(&to)))
        };
        if let Some(word) = mentioned_moves(line).find(|word| !is_over && !is_played(word)) {
            return Err(in_a_sentence(word));
        }
        if is_signature {
            return Ok(());
        }
        let has_numbered_points =
            self.steps.list.first().is_some_and(|step| step.turn.is_numbered());
        let bare = turn(line).and_then(|(turn, _)| turn.bare_number());
        let number = move_number(line).map(|(number, _)| number);
        let number = number.or(bare.map(|value| MoveNumber { value, is_blacks: false }));
        if number.is_some_and(|number| self.numbering.is_in_step(number))
            || has_numbered_points && (turn(line).is_some() || mentions_numbered_points(line))
        {
            return Err(not_a_move(line));
        }
        self.steps.last_note().add_comment(line);
        Ok(())
    }
}
