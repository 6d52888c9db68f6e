//! Holds a game's turns to the numbers written among them, which show a missing or extra one.

use merels_rules::Side;

use crate::syntax::written::MoveNumber;
use crate::{RecordError, RecordFault};

#[derive(Default)]
pub(crate) struct Numbering {
    /// A game from a set-up position may begin at any number.
    first: Option<usize>,
    black_begins: bool,
    pub played: usize,
    /// The last number that was in step, with the count of turns before it.
    last: Option<(usize, usize)>,
    /// The last number written, which may be that of an empty row below the game.
    latest: Option<usize>,
    /// An empty row's number is out of step, but a fault only if a turn follows.
    empty_row: Option<RecordError>,
    /// The last number counts single turns. If a pair follows it, a turn is missing before it.
    single: Option<RecordError>,
    /// Three dots before a turn of White's. That is a fault, unless every number has them.
    stray_dots: Option<RecordError>,
    has_plain_number: bool,
}

impl Numbering {
    /// `set_up_for` is the side to move in the position that the game starts from, if it has one.
    pub fn new(set_up_for: Option<Side>) -> Self {
        let first = set_up_for.is_none().then_some(1);
        Self { first, black_begins: set_up_for == Some(Side::Black), ..Self::default() }
    }

    fn ply(&self, played: usize) -> usize {
        played + usize::from(self.black_begins)
    }

    pub fn to_move(&self) -> Side {
        Side::BOTH[self.ply(self.played) % 2]
    }

    pub fn has_numbers(&self) -> bool {
        self.latest.is_some()
    }

    /// Whether a number stands after the last turn.
    pub fn awaits_turn(&self) -> bool {
        self.last.is_some_and(|(_, played)| played == self.played)
    }

    /// The number of the move in hand.
    pub fn number(&self) -> usize {
        match self.last {
            Some((number, played)) if played == self.played => number,
            _ => self.first.unwrap_or(1) + self.ply(self.played) / 2,
        }
    }

    /// Whether a variation may have this number after `played` turns.
    pub fn allows(&self, number: MoveNumber, played: usize) -> bool {
        let counts = [self.ply(played) / 2, played];
        let fits = |first| counts.iter().any(|done| number.value == first + done);
        self.first.is_none_or(fits) && !(number.is_blacks && self.ply(played).is_multiple_of(2))
    }

    fn counts_pairs(&self, number: MoveNumber) -> bool {
        let is_repeated = self.last.is_some_and(|(last, _)| last == number.value);
        let may_stand_here =
            self.to_move() == Side::White || number.is_blacks || is_repeated || self.black_begins;
        let first = self.first.unwrap_or(number.value);
        may_stand_here && number.value == first + self.ply(self.played) / 2
    }

    /// Some people number pairs, and some every turn.
    pub fn is_in_step(&self, number: MoveNumber) -> bool {
        self.counts_pairs(number)
            || number.value == self.first.unwrap_or(number.value) + self.played
    }

    pub fn is_next_row(&self, number: MoveNumber) -> bool {
        self.latest.is_some_and(|latest| latest + 1 == number.value)
    }

    pub fn count(&mut self, number: MoveNumber, text: &str) -> Result<(), RecordError> {
        let in_hand = self.number();
        let fault = || RecordError::new(text, RecordFault::OutOfStep).in_move(in_hand);
        let is_next_row = self.is_next_row(number);
        self.latest = Some(number.value);
        if !self.is_in_step(number) {
            let fault = self.empty_row.take().unwrap_or_else(fault);
            if !is_next_row {
                return Err(fault);
            }
            self.empty_row = Some(fault);
            return Ok(());
        }
        self.single = (!self.counts_pairs(number)).then(fault);
        if number.is_blacks && self.to_move() == Side::White {
            self.stray_dots.get_or_insert_with(fault);
        }
        self.has_plain_number |= !number.is_blacks;
        self.first.get_or_insert(number.value);
        self.last = Some((number.value, self.played));
        Ok(())
    }

    /// Notes a turn, and gives the number of its move.
    pub fn take_turn(&mut self) -> Result<usize, RecordError> {
        if let Some(fault) = self.empty_row.take() {
            return Err(fault);
        }
        let number = self.number();
        self.played += 1;
        Ok(number)
    }

    /// What only the game's end shows to be wrong.
    pub fn finish(&mut self) -> Result<(), RecordError> {
        let since_number = self.last.map_or(0, |(_, played)| self.played - played);
        let dots_count = self.played > 0 && (self.has_plain_number || self.played == 1);
        let single = self.single.take().filter(|_| since_number > 1);
        single.or(self.stray_dots.take().filter(|_| dots_count)).map_or(Ok(()), Err)
    }
}
