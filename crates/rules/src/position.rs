use serde::{Deserialize, Serialize};

use crate::{PointSet, PositionError, Rules, Side, Turn, Variant};

/// A player with fewer men than this has lost, and one with exactly this many may fly.
pub(crate) const FEWEST_MEN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Placing,
    Moving,
    Flying,
}

/// The men on the board and in hand, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    men: [PointSet; 2],
    hands: [u8; 2],
    to_move: Side,
}

impl Position {
    pub const fn start(variant: Variant) -> Self {
        Self { men: [PointSet::EMPTY; 2], hands: [variant.men(); 2], to_move: Side::White }
    }

    /// Sets up a position, White's men and hand first. It need not be reachable in play.
    ///
    /// # Errors
    ///
    /// If men share a point or stand off the board, a side has too many men, the waiting side has
    /// already lost, or the hands do not fit the side to move.
    pub fn new(
        variant: Variant,
        men: [PointSet; 2],
        hands: [u8; 2],
        to_move: Side,
    ) -> Result<Self, PositionError> {
        let position = Self { men, hands, to_move };
        if !(men[0] & men[1]).is_empty()
            || !(position.occupied() - variant.board().points()).is_empty()
        {
            return Err(PositionError::Shape(variant));
        }
        let too_many = |&side: &Side| position.men_left(side) > u32::from(variant.men());
        if let Some(side) = Side::BOTH.into_iter().find(too_many) {
            return Err(PositionError::TooManyMen { side, most: variant.men() });
        }
        if position.men_left(to_move.opponent()) < FEWEST_MEN {
            return Err(PositionError::TooFewMen(to_move.opponent()));
        }
        let hands_fit = match to_move {
            Side::White => hands[0] == hands[1],
            Side::Black => hands == [0, 0] || hands[0] + 1 == hands[1],
        };
        if !hands_fit && !variant.slides_while_placing() {
            return Err(PositionError::Hands(to_move));
        }
        Ok(position)
    }

    #[inline]
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    #[inline]
    pub const fn men(&self, side: Side) -> PointSet {
        self.men[side as usize]
    }

    #[inline]
    pub const fn hand(&self, side: Side) -> u8 {
        self.hands[side as usize]
    }

    /// Men on the board and in hand together.
    #[inline]
    pub const fn men_left(&self, side: Side) -> u32 {
        self.men(side).len() + self.hand(side) as u32
    }

    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.men[0] | self.men[1]
    }

    #[inline]
    pub fn vacant(&self, rules: Rules) -> PointSet {
        rules.board().points() - self.occupied()
    }

    /// Whether the player to move has lost by being down to two men.
    #[inline]
    pub const fn has_too_few_men(&self) -> bool {
        self.men_left(self.to_move) < FEWEST_MEN
    }

    #[inline]
    pub const fn phase(&self, rules: Rules, side: Side) -> Phase {
        if self.hand(side) > 0 {
            Phase::Placing
        } else if rules.flying && self.men(side).len() == FEWEST_MEN {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// The position after `turn`, which must be legal here.
    #[inline]
    #[must_use]
    pub fn after(mut self, turn: Turn) -> Self {
        let (own, other) = (self.to_move as usize, self.to_move.opponent() as usize);
        match turn.from {
            Some(from) => self.men[own] = self.men[own].without(from),
            None => self.hands[own] -= 1,
        }
        self.men[own] = self.men[own].with(turn.to);
        if let Some(taken) = turn.removes {
            self.men[other] = self.men[other].without(taken);
        }
        self.to_move = self.to_move.opponent();
        self
    }
}
