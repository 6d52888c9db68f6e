//! Which turns are legal, and why the others are not.

use crate::variant::FEWEST_MEN;
use crate::{HouseRule, IllegalTurn, Phase, Point, PointSet, Position, Rules, Step, Turn};

/// Few positions have more turns than this.
const USUAL_CHOICES: usize = 32;

impl Position {
    /// Where the player to move may put a man from the hand.
    #[inline]
    pub fn placements(&self, rules: Rules) -> PointSet {
        match rules.board().centre() {
            _ if self.hand(self.to_move()) == 0 => PointSet::EMPTY,
            Some(centre) if self.occupied().is_empty() => self.vacant(rules).without(centre),
            _ => self.vacant(rules),
        }
    }

    /// Where the man on `from`, one of the mover's, may slide or fly.
    #[inline]
    pub fn destinations(&self, rules: Rules, from: Point) -> PointSet {
        let reach = self.reach(rules, from);
        match self.barred_slide() {
            Some(Step::Slide(man, back)) if man == from => reach.without(back),
            _ => reach,
        }
    }

    /// As [`Position::destinations`], whatever the last turn was.
    #[inline]
    fn reach(&self, rules: Rules, from: Point) -> PointSet {
        match self.phase(rules, self.to_move()) {
            Phase::Placing if !rules.variant.slides_while_placing() => PointSet::EMPTY,
            Phase::Flying => self.vacant(rules),
            _ => rules.board().neighbours(from) & self.vacant(rules),
        }
    }

    /// Calls `visit` with every legal turn, ignoring the draw rules.
    #[inline]
    pub fn for_each_turn(&self, rules: Rules, mut visit: impl FnMut(Turn)) {
        if self.has_too_few_men() {
            return;
        }
        if rules.alters_turns() {
            return self.altered_turns(rules).into_iter().for_each(visit);
        }
        let removable = rules.removable(self.men(self.to_move().opponent()));
        self.for_each_step(
            rules,
            #[inline(always)]
            |step, closes_mill| {
                if closes_mill && !removable.is_empty() {
                    for man in removable.iter() {
                        visit(Turn::of(step).taking(man));
                    }
                } else {
                    visit(Turn::of(step));
                }
            },
        );
    }

    /// Calls `visit` with each placement, slide and flight, and with whether it closes a mill.
    #[inline]
    fn for_each_step(&self, rules: Rules, mut visit: impl FnMut(Step, bool)) {
        let side = self.to_move();
        if self.hand(side) > 0 {
            let closing = self.closing_points(rules, None);
            for to in self.placements(rules).iter() {
                visit(Step::Place(to), closing.contains(to));
            }
        }
        if self.hand(side) == 0 || rules.variant.slides_while_placing() {
            let (flies, vacant) = (self.phase(rules, side) == Phase::Flying, self.vacant(rules));
            let movable =
                if flies { self.men(side) } else { self.men(side) & rules.board().around(vacant) };
            for from in movable.iter() {
                let closing = self.closing_points(rules, Some(from));
                let targets = if flies { vacant } else { rules.board().neighbours(from) & vacant };
                for to in targets.iter() {
                    visit(Step::Slide(from, to), closing.contains(to));
                }
            }
        }
    }

    /// It stands apart so that the usual rules do not pay for it.
    #[inline(never)]
    fn altered_turns(&self, rules: Rules) -> Vec<Turn> {
        let mut turns = Vec::with_capacity(USUAL_CHOICES);
        if self.must_take(rules) || self.must_pass(rules) {
            self.add_turns_with(rules, Step::Stay, &mut turns);
            return turns;
        }
        self.for_each_step(rules, |step, closes_mill| match closes_mill {
            false => turns.push(Turn::of(step)),
            true if self.barred_slide() == Some(step) => {}
            true => self.add_turns_with(rules, step, &mut turns),
        });
        turns
    }

    /// Every legal turn, ignoring the draw rules.
    pub fn turns(&self, rules: Rules) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_turn(rules, |turn| turns.push(turn));
        turns
    }

    /// Whether the player to move has nowhere to place or move a man.
    #[inline]
    pub fn is_blocked(&self, rules: Rules) -> bool {
        let (men, vacant) = (self.men(self.to_move()), self.vacant(rules));
        match self.phase(rules, self.to_move()) {
            Phase::Placing | Phase::Flying => vacant.is_empty(),
            Phase::Moving if self.barred_slide().is_some() => self.has_only_the_barred_slide(rules),
            Phase::Moving => (rules.board().around(men) & vacant).is_empty(),
        }
    }

    #[cold]
    fn has_only_the_barred_slide(&self, rules: Rules) -> bool {
        self.men(self.to_move()).iter().all(|from| self.destinations(rules, from).is_empty())
    }

    /// Whether the one legal turn is a pass.
    #[inline]
    pub fn must_pass(&self, rules: Rules) -> bool {
        rules.has(HouseRule::BlockedPasses)
            && self.is_blocked(rules)
            && !self.must_take(rules)
            && self.ending(rules).is_none()
    }

    /// Where the man on `from` may go.
    ///
    /// # Errors
    ///
    /// If the player to move cannot pick up a man there.
    pub fn check_pick(&self, rules: Rules, from: Point) -> Result<PointSet, IllegalTurn> {
        self.check_may_step(rules)?;
        let (side, targets) = (self.to_move(), self.destinations(rules, from));
        if self.men(side.opponent()).contains(from) {
            Err(IllegalTurn::OpponentsMan)
        } else if !self.men(side).contains(from) {
            Err(IllegalTurn::NoMan)
        } else if self.hand(side) > 0 && !rules.variant.slides_while_placing() {
            Err(IllegalTurn::MustPlace)
        } else if !targets.is_empty() {
            Ok(targets)
        } else if self.reach(rules, from).is_empty() {
            Err(IllegalTurn::ManBlocked)
        } else {
            Err(IllegalTurn::Shuttle)
        }
    }

    fn check_may_step(&self, rules: Rules) -> Result<(), IllegalTurn> {
        if self.must_take(rules) {
            Err(IllegalTurn::MustTake)
        } else if self.must_pass(rules) {
            Err(IllegalTurn::MustPass)
        } else {
            Ok(())
        }
    }

    /// Checks that `turn` is legal, ignoring the draw rules.
    ///
    /// # Errors
    ///
    /// What is wrong with it. A move that is sound but for a missing removal gives
    /// [`IllegalTurn::RemovalNeeded`].
    pub fn check(&self, rules: Rules, turn: Turn) -> Result<(), IllegalTurn> {
        if self.has_too_few_men() {
            return Err(IllegalTurn::GameOver);
        }
        match turn.to() {
            Some(to) => self.check_step(rules, turn.from(), to)?,
            None if turn.takes() || self.must_pass(rules) => {}
            None if self.must_take(rules) => return Err(IllegalTurn::MustTake),
            None => return Err(IllegalTurn::CannotPass),
        }
        self.check_taken(rules, turn)
    }

    fn check_step(&self, rules: Rules, from: Option<Point>, to: Point) -> Result<(), IllegalTurn> {
        let side = self.to_move();
        let targets = match from {
            Some(from) => self.check_pick(rules, from)?,
            None => self.check_may_step(rules).map(|()| self.placements(rules))?,
        };
        if targets.contains(to) {
            return Ok(());
        }
        Err(match from {
            None if self.hand(side) == 0 => IllegalTurn::HandEmpty,
            _ if self.occupied().contains(to) => IllegalTurn::PointTaken,
            _ if self.dead().contains(to) => IllegalTurn::PointDead,
            None => IllegalTurn::CentreFirst,
            Some(from) if self.reach(rules, from).contains(to) => IllegalTurn::Shuttle,
            Some(_) if self.hand(side) == 0 && self.men(side).len() == FEWEST_MEN => {
                IllegalTurn::NoFlying
            }
            Some(_) => IllegalTurn::NotNeighbour,
        })
    }

    /// Counts the sequences of `depth` turns, ignoring the draw rules.
    pub fn perft(&self, rules: Rules, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut count = 0;
        self.for_each_turn(rules, |turn| {
            count += if depth == 1 { 1 } else { self.after(rules, turn).perft(rules, depth - 1) };
        });
        count
    }
}
