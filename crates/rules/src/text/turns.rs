//! Points and turns as text.

use crate::{Board, Game, NotationError, Point, PointSet, Step, Turn, TurnError};

const PASS: &str = "pass";

impl Board {
    /// A point's name, such as `d6`.
    pub fn point_text(&self, point: Point) -> String {
        let (file, rank) = self.coordinates(point);
        format!("{}{}", char::from(b'a' + file), rank + 1)
    }

    /// Reads a point's name, in either case.
    ///
    /// # Errors
    ///
    /// If this board has no point of that name.
    pub fn parse_point(&self, text: &str) -> Result<Point, NotationError> {
        let &[file, rank] = text.as_bytes() else {
            return Err(NotationError::NotATurn);
        };
        if !file.is_ascii_alphabetic() || !rank.is_ascii_digit() {
            return Err(NotationError::NotATurn);
        }
        let wanted = (file.to_ascii_lowercase() - b'a', rank.wrapping_sub(b'1'));
        let found = self.points().iter().find(|&point| self.coordinates(point) == wanted);
        found.ok_or_else(|| NotationError::NoSuchPoint(text.to_owned()))
    }

    /// The names of `points`, in alphabetical order.
    pub fn point_texts(&self, points: PointSet) -> Vec<String> {
        let mut names: Vec<String> = points.iter().map(|point| self.point_text(point)).collect();
        names.sort();
        names
    }

    /// A turn as `d6`, `d6-d5`, `g1xd2`, `a4-a7xd2`, `a7xd2xf4`, `xd2` or `pass`.
    pub fn turn_text(&self, turn: Turn) -> String {
        let step = match turn.step {
            Step::Place(to) => self.point_text(to),
            Step::Slide(from, to) => self.point_text(from) + "-" + &self.point_text(to),
            Step::Stay if turn.takes() => String::new(),
            Step::Stay => PASS.to_owned(),
        };
        self.point_texts(turn.taken).iter().fold(step, |text, man| text + "x" + man)
    }

    /// Reads what [`Board::turn_text`] writes, in either case, with the men taken in any order.
    ///
    /// # Errors
    ///
    /// If any part of `text` is not the name of a point on this board.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, NotationError> {
        if text.eq_ignore_ascii_case(PASS) {
            return Ok(Turn::PASS);
        }
        let mut parts = text.split(['x', 'X']);
        let movement = parts.next().unwrap_or_default();
        let step = match movement.split_once('-') {
            Some((from, to)) => Step::Slide(self.parse_point(from)?, self.parse_point(to)?),
            None if movement.is_empty() && !text.is_empty() => Step::Stay,
            None => Step::Place(self.parse_point(movement)?),
        };
        parts.try_fold(Turn::of(step), |turn, name| match self.parse_point(name)? {
            man if turn.taken.contains(man) => Err(NotationError::NotATurn),
            man => Ok(turn.taking(man)),
        })
    }

    /// Turns with a space between each and the next.
    pub fn turns_text<'a>(&self, turns: impl IntoIterator<Item = &'a Turn>) -> String {
        turns.into_iter().map(|&turn| self.turn_text(turn)).collect::<Vec<_>>().join(" ")
    }
}

impl Game {
    /// Plays a written turn.
    ///
    /// # Errors
    ///
    /// If the turn cannot be read or is illegal. Nothing has changed then.
    pub fn play_text(&mut self, text: &str) -> Result<(), TurnError> {
        let turn = self.rules().board().parse_turn(text)?;
        Ok(self.play(turn)?)
    }
}
