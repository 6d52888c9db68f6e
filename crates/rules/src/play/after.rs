//! The position that a turn leads to.

use crate::memory::{Memory, runs_between_mills};
use crate::{HouseRule, PointSet, Position, Rules, Step, Turn};

impl Position {
    /// The position after `turn`, which must be legal here.
    #[inline]
    #[must_use]
    pub fn after(self, rules: Rules, turn: Turn) -> Self {
        let mut next = self.after_step(turn.step);
        let victim = next.to_move as usize;
        next.men[victim] = next.men[victim] - turn.taken;
        if rules.leaves_traces() { self.with_traces(rules, turn, next) } else { next }
    }

    /// `next`, with all else that `turn` changes.
    #[cold]
    fn with_traces(self, rules: Rules, turn: Turn, mut next: Self) -> Self {
        next.hands[next.to_move as usize] -= self.taken_from_hand(rules, turn.step);
        next.memory = self.memory_after(rules, turn, next.hands);
        next
    }

    /// The position if `step` were a whole turn, and no mill that it closes counted.
    #[inline]
    #[must_use]
    pub fn after_step(mut self, step: Step) -> Self {
        let own = self.to_move as usize;
        self.men[own] = step.applied_to(self.men[own]);
        self.hands[own] -= u8::from(matches!(step, Step::Place(_)));
        self.to_move = self.to_move.opponent();
        self
    }

    /// What is remembered after `turn`, which leaves these `hands`.
    fn memory_after(&self, rules: Rules, turn: Turn, hands: [u8; 2]) -> Memory {
        let (side, mut memory) = (self.to_move(), self.memory);
        if rules.has(HouseRule::PlacingLeavesDead) {
            memory.dead = if hands == [0, 0] { PointSet::EMPTY } else { memory.dead | turn.taken };
        }
        if rules.has(HouseRule::MillOnce) {
            memory.spent[side as usize].0 |= self.lines_closed(rules, turn.step).0;
        }
        if rules.has(HouseRule::NoShuttle) {
            let slide = turn.from().zip(turn.to());
            memory.shuttle[side as usize] =
                slide.filter(|&(from, to)| runs_between_mills(rules, self.men(side), from, to));
            // Taking a man from either mill frees the opponent to go back.
            let left = self.men(side.opponent()) - turn.taken;
            memory.shuttle[side.opponent() as usize]
                .take_if(|&mut (from, to)| !runs_between_mills(rules, left, to, from));
        }
        memory.owes_take = rules.has(HouseRule::FullBothTake) && self.vacant(rules).is_empty();
        memory
    }
}
