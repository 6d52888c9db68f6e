//! Moving men by taps. A game, an analysis and an exercise all do it through this.

use merels_rules::{Game, IllegalTurn, Point, PointSet, Position, Side, Step, Turn};

use crate::refusal::Refusal;

/// A game, and the first half of its next turn if that has closed a mill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardState {
    pub game: Game,
    /// A move that has closed a mill and awaits a removal, with any men that it has taken so far.
    pub open_mill: Option<Turn>,
}

/// A part of a turn, with the points by name.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tap<'a> {
    /// With no `from`, a man from the hand.
    Move {
        from: Option<&'a str>,
        to: &'a str,
    },
    Remove {
        man: &'a str,
    },
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moved {
    WholeTurn(Turn),
    /// The same side now takes a man.
    ClosedMill,
}

impl BoardState {
    pub fn new(game: Game) -> Self {
        Self { game, open_mill: None }
    }

    pub fn to_move(&self) -> Side {
        self.game.position().to_move()
    }

    /// The men as they stand, with an open mill's man already in place.
    pub fn shown_position(&self) -> Position {
        let position = self.game.position();
        self.open_mill.map_or(position, |mill| position.after(self.game.rules(), mill))
    }

    pub fn point(&self, name: &str) -> Result<Point, Refusal> {
        Ok(self.game.rules().board().parse_point(name)?)
    }

    pub fn require_unfinished(&self) -> Result<(), IllegalTurn> {
        if self.game.outcome().is_some() { Err(IllegalTurn::GameOver) } else { Ok(()) }
    }

    fn require_free_to_move(&self) -> Result<(), IllegalTurn> {
        self.require_unfinished()?;
        if self.open_mill.is_some() { Err(IllegalTurn::RemovalNeeded) } else { Ok(()) }
    }

    /// Where the man on `from`, or one from the hand, may go.
    pub fn targets(&self, from: Option<Point>) -> Result<PointSet, IllegalTurn> {
        self.require_free_to_move()?;
        let (position, rules) = (self.game.position(), self.game.rules());
        match from {
            Some(from) => position.check_pick(rules, from),
            None => Ok(position.placements(rules)),
        }
    }

    /// The men of which one is to be taken now.
    pub fn removals(&self) -> PointSet {
        self.game.position().removals(self.game.rules(), self.turn_so_far())
    }

    fn turn_so_far(&self) -> Turn {
        self.open_mill.unwrap_or(Turn::of(Step::Stay))
    }

    pub fn tap(&mut self, tap: Tap) -> Result<Moved, Refusal> {
        let turn = match tap {
            Tap::Move { from, to } => {
                let from = from.map(|name| self.point(name)).transpose()?;
                let to = self.point(to)?;
                self.require_free_to_move()?;
                Turn::of(Step::new(from, to))
            }
            Tap::Remove { man } => {
                let man = self.point(man)?;
                self.require_unfinished()?;
                self.game.position().take_next(self.game.rules(), self.turn_so_far(), man)?
            }
            Tap::Pass => self.require_free_to_move().map(|()| Turn::PASS)?,
        };
        Ok(self.play(turn)?)
    }

    /// Plays a saved first half of a turn again, if it still closes a mill.
    pub fn open_mill_at(&mut self, text: Option<&str>) {
        let turn = text.and_then(|text| self.game.rules().board().parse_turn(text).ok());
        self.open_mill = turn.filter(|&turn| self.clone().play(turn) == Ok(Moved::ClosedMill));
    }

    /// Plays a turn, or its first half if it closes a mill and has a man still to take.
    pub fn play(&mut self, turn: Turn) -> Result<Moved, IllegalTurn> {
        let turn = self.game.position().completed(self.game.rules(), turn);
        match self.game.play(turn) {
            Ok(()) => {
                self.open_mill = None;
                Ok(Moved::WholeTurn(turn))
            }
            Err(IllegalTurn::RemovalNeeded) => {
                self.open_mill = Some(turn);
                Ok(Moved::ClosedMill)
            }
            Err(cause) => Err(cause),
        }
    }
}
