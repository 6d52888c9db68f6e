use serde::{Deserialize, Serialize};

use crate::memory::Memory;
use crate::variant::FEWEST_MEN;
use crate::{HouseRule, Lines, Point, PointSet, PositionError, Rules, Side, Step, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Placing,
    Moving,
    Flying,
}

/// The men on the board and in hand, whose turn it is, and what the rules must remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub(crate) men: [PointSet; 2],
    pub(crate) hands: [u8; 2],
    pub(crate) to_move: Side,
    #[serde(default, skip_serializing_if = "Memory::is_empty")]
    pub(crate) memory: Memory,
}

impl Position {
    pub const fn start(variant: Variant) -> Self {
        let (men, hands) = ([PointSet::EMPTY; 2], [variant.men(); 2]);
        Self { men, hands, to_move: Side::White, memory: Memory::EMPTY }
    }

    /// Sets up a position, White's men and hand first. It need not be reachable in play.
    ///
    /// # Errors
    ///
    /// If men share a point or stand off the board, a side has too many men, the waiting side has
    /// already lost, or the hands do not fit the side to move.
    pub fn new(
        rules: Rules,
        men: [PointSet; 2],
        hands: [u8; 2],
        to_move: Side,
    ) -> Result<Self, PositionError> {
        let (variant, position) =
            (rules.variant, Self { men, hands, to_move, memory: Memory::EMPTY });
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
        if !hands_fit && rules.keeps_hands_in_step() {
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

    /// The points with no man on them, living or dead.
    #[inline]
    pub fn vacant(&self, rules: Rules) -> PointSet {
        rules.board().points() - self.occupied() - self.dead()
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
        } else if rules.flies() && self.men(side).len() == FEWEST_MEN {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// The points that dead men bar.
    #[inline]
    pub const fn dead(&self) -> PointSet {
        self.memory.dead
    }

    /// The position with these points barred.
    ///
    /// # Errors
    ///
    /// If the rules could not have left so many dead men there.
    pub fn with_dead(mut self, rules: Rules, dead: PointSet) -> Result<Self, PositionError> {
        let left: u32 = Side::BOTH.map(|side| self.men_left(side)).iter().sum();
        let fits = rules.has(HouseRule::PlacingLeavesDead)
            && self.hands != [0, 0]
            && (dead & self.occupied()).is_empty()
            && dead.len() + left <= 2 * u32::from(rules.variant.men());
        self.memory.dead = dead;
        if fits || dead.is_empty() { Ok(self) } else { Err(PositionError::Dead) }
    }

    /// The position once `side` has spent these `lines` too, where the rules count that.
    #[must_use]
    pub fn with_spent(mut self, rules: Rules, side: Side, lines: Lines) -> Self {
        if rules.has(HouseRule::MillOnce) {
            self.memory.spent[side as usize].0 |= lines.0;
        }
        self
    }

    /// The lines that will take no more men for `side`.
    #[inline]
    pub const fn spent(&self, side: Side) -> Lines {
        self.memory.spent[side as usize]
    }

    /// The slide that the player to move may not make, since it would undo their last to close
    /// a mill while opening the other.
    #[inline]
    pub fn barred_slide(&self) -> Option<Step> {
        self.memory.shuttle[self.to_move() as usize].map(|(from, to)| Step::Slide(to, from))
    }

    /// A number for all that the rules remember here, which is 0 if they remember nothing.
    #[inline]
    pub fn memory_hash(&self) -> u64 {
        self.memory.hash()
    }

    /// With nothing remembered, which is how the rule of repetition sees it.
    #[inline]
    #[must_use]
    pub const fn bare(self) -> Self {
        Self { memory: Memory::EMPTY, ..self }
    }

    /// Whether the rule of repetition takes the two for one.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        self.bare() == other.bare()
    }

    /// The same board with `side` to move, to see what that player threatens.
    #[inline]
    #[must_use]
    pub const fn handed_to(self, side: Side) -> Self {
        Self { to_move: side, ..self }
    }

    /// The position with every point sent to its `image`, which must keep the board's lines.
    #[must_use]
    pub fn mirrored(self, rules: Rules, image: impl Fn(Point) -> Point) -> Self {
        let men = self.men.map(|men| men.iter().map(&image).collect());
        Self { men, memory: self.memory.mirrored(rules.board(), image), ..self }
    }
}
