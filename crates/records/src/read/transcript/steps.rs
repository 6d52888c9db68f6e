//! A line of turns as it is written, each with what is said about it.

use std::collections::HashSet;

use merels_rules::Side;

use crate::syntax::scanner::Token;
use crate::syntax::written::{Name, WrittenTurn};
use crate::tree::note::{Mark, Note};
use crate::{RecordError, RecordFault};

pub(crate) struct Step {
    pub turn: WrittenTurn,
    pub text: String,
    pub number: usize,
    pub note: Note,
    /// All that stands in brackets after it. Only a reader that wants the notes looks inside.
    pub brackets: String,
    /// How many turns it stands for, once it is played. Sanmill writes no pass, and joins a take
    /// from a full board to the turn before.
    pub turns: usize,
}

impl Step {
    /// As the comment that stands in its place, if it closes a mill and the record ends there.
    pub fn without_its_removal(&self, side: Side) -> String {
        let dots = if side == Side::White { "." } else { "..." };
        let Self { number, text, note, brackets, .. } = self;
        let mark = note.mark.map_or("", Mark::text);
        let parts = [&format!("{number}{dots} {text}{mark} ×…"), note.comment(), brackets];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Default)]
pub(crate) struct Steps {
    /// What is said before the first turn.
    pub opening: Note,
    /// The variations that stand before it.
    pub first_brackets: String,
    pub list: Vec<Step>,
}

/// What a pair of brackets holds.
pub(crate) fn inside(bracket: &str) -> &str {
    &bracket[1..bracket.len() - 1]
}

impl Steps {
    pub fn push(&mut self, turn: WrittenTurn, text: &str, number: usize) {
        let (text, note, brackets) = (text.to_owned(), Note::default(), String::new());
        self.list.push(Step { turn, text, number, note, brackets, turns: 0 });
    }

    pub fn last_note(&mut self) -> &mut Note {
        self.list.last_mut().map_or(&mut self.opening, |step| &mut step.note)
    }

    /// Where the men that these turns moved still stand.
    pub fn occupied_points(&self) -> HashSet<Name> {
        let mut points = HashSet::new();
        for Step { turn, .. } in &self.list {
            for left in turn.from.into_iter().chain(turn.taken()) {
                points.remove(&left);
            }
            points.extend(turn.to);
        }
        points
    }

    /// A removal as a turn of its own, where it cannot be the last turn's, or `is_numbered` apart
    /// from it. Any other joins that turn, and the rules say later whether it needs it.
    pub fn own_turn(&self, token: Token, is_numbered: impl FnOnce() -> bool) -> Token {
        let Token::Removal(man) = token else { return token };
        let is_own = self.list.last().is_none_or(|last| last.turn.to.is_none()) || is_numbered();
        WrittenTurn::default().taking(man).filter(|_| is_own).map_or(token, Token::Turn)
    }

    /// How many more men stand on the board after these turns than before them.
    pub fn men_added(&self) -> isize {
        let added = |Step { turn, .. }: &Step| {
            isize::from(turn.from.is_none() && turn.to.is_some()) - turn.taken().count() as isize
        };
        self.list.iter().map(added).sum()
    }

    /// Takes in a token that belongs to the last turn: its removal, or a note of any kind.
    pub fn attach(&mut self, token: &Token, text: &str) -> Result<(), RecordError> {
        match (token, self.list.last_mut()) {
            (&Token::Removal(man), Some(step)) => {
                let too_many = || RecordError::new(text, RecordFault::NotAMove);
                step.turn = step.turn.taking(man).ok_or_else(too_many)?;
                step.text = format!("{} {text}", step.text);
            }
            (Token::Mark, Some(step)) => step.note.add_mark(text),
            (Token::Mark, None) => {}
            (Token::Bracket, Some(step)) => step.brackets.push_str(text),
            (Token::Comment(comment), _) => self.last_note().add_comment(comment),
            _ if text.starts_with('(') => self.last_note().add_comment(inside(text)),
            _ => return Err(RecordError::new(text, RecordFault::NotAMove)),
        }
        Ok(())
    }
}
