//! What a mill is worth: how many men it takes, from where, and which.

use crate::variant::FEWEST_MEN;
use crate::{HouseRule, IllegalTurn, Lines, Point, PointSet, Position, Rules, Side, Step, Turn};

impl Rules {
    /// Those of `men` that an opposing mill may take.
    #[inline]
    pub fn removable(self, men: PointSet) -> PointSet {
        let exposed = men - self.board().mill_points(men);
        if self.has(HouseRule::ProtectNever)
            || exposed.is_empty() && !self.has(HouseRule::ProtectAlways)
        {
            men
        } else {
            exposed
        }
    }
}

impl Position {
    /// Whether this whole turn is to take a man, because the board filled up.
    #[inline]
    pub fn must_take(&self, rules: Rules) -> bool {
        self.memory.owes_take
            || (rules.has(HouseRule::FullTakes) || rules.has(HouseRule::FullBothTake))
                && self.vacant(rules).is_empty()
    }

    /// Where a man from `from`, or from the hand, would close a mill.
    #[inline]
    pub(crate) fn closing_points(&self, rules: Rules, from: Option<Point>) -> PointSet {
        let own = self.men(self.to_move());
        rules.board().mill_points(from.map_or(own, |from| own.without(from)))
    }

    /// Whether `step` lands its man in a line of three, whatever that is worth.
    #[inline]
    pub fn closes_mill(&self, rules: Rules, step: Step) -> bool {
        step.to().is_some_and(|to| self.closing_points(rules, step.from()).contains(to))
    }

    /// The lines of three that `step` completes.
    pub fn lines_closed(&self, rules: Rules, step: Step) -> Lines {
        if !self.closes_mill(rules, step) {
            return Lines::NONE;
        }
        let (board, before) = (rules.board(), self.men(self.to_move()));
        Lines(board.lines_of(step.applied_to(before)).0 & !board.lines_of(before).0)
    }

    /// The lines that `step` closes, but for those that the player has spent.
    pub fn fresh_mills(&self, rules: Rules, step: Step) -> Lines {
        Lines(self.lines_closed(rules, step).0 & !self.spent(self.to_move()).0)
    }

    /// How many men `step` is worth, before protection has its say.
    fn men_earned(&self, rules: Rules, step: Step) -> u32 {
        if step == Step::Stay {
            return self.must_take(rules).into();
        }
        if !rules.has(HouseRule::ManPerMill) && !rules.has(HouseRule::MillOnce) {
            return self.closes_mill(rules, step).into();
        }
        let fresh = self.fresh_mills(rules, step).0;
        let to_win = (self.men_left(self.to_move().opponent()) + 1).saturating_sub(FEWEST_MEN);
        fresh.count_ones().min(if rules.has(HouseRule::ManPerMill) { to_win } else { 1 })
    }

    /// How many men `step` takes from the opponent's hand.
    #[inline]
    pub fn taken_from_hand(&self, rules: Rules, step: Step) -> u8 {
        if rules.has(HouseRule::PlacingTakesHand) && matches!(step, Step::Place(_)) {
            self.earned_from_hand(rules, step)
        } else {
            0
        }
    }

    #[cold]
    fn earned_from_hand(&self, rules: Rules, step: Step) -> u8 {
        self.hand(self.to_move().opponent()).min(self.men_earned(rules, step) as u8)
    }

    /// Whether the legal `turn` costs the opponent a man, from the board or the hand.
    #[inline]
    pub fn wins_a_man(&self, rules: Rules, turn: Turn) -> bool {
        turn.takes() || self.taken_from_hand(rules, turn.step) > 0
    }

    fn due_from_board(&self, rules: Rules, step: Step) -> u32 {
        self.men_earned(rules, step) - u32::from(self.taken_from_hand(rules, step))
    }

    /// The men that `step` may take once those in `taken` are gone, were another due.
    fn exposed(&self, rules: Rules, step: Step, taken: PointSet) -> PointSet {
        let men = self.men(self.to_move().opponent()) - taken;
        let removable = rules.removable(men);
        // A full board must make room, whatever protection says.
        if removable.is_empty() && step == Step::Stay { men } else { removable }
    }

    /// The men of which `turn` must still take one. It is empty once the turn is whole.
    pub fn removals(&self, rules: Rules, turn: Turn) -> PointSet {
        if turn.taken.len() < self.due_from_board(rules, turn.step) {
            self.exposed(rules, turn.step, turn.taken)
        } else {
            PointSet::EMPTY
        }
    }

    /// `turn`, with its man taken already in a game where it cannot matter which.
    pub fn completed(&self, rules: Rules, turn: Turn) -> Turn {
        let any = || self.removals(rules, turn).first();
        rules
            .variant
            .ends_with_first_mill()
            .then(any)
            .flatten()
            .map_or(turn, |man| turn.taking(man))
    }

    /// Adds every whole turn that begins with `step`.
    pub(crate) fn add_turns_with(&self, rules: Rules, step: Step, turns: &mut Vec<Turn>) {
        let mut whole = turns.len();
        turns.push(Turn::of(step));
        while let Some(&turn) = turns.get(whole) {
            let men = self.removals(rules, turn);
            if men.is_empty() {
                whole += 1;
                continue;
            }
            turns.remove(whole);
            for longer in men.iter().map(|man| turn.taking(man)) {
                if !turn.takes() || !turns.contains(&longer) {
                    turns.push(longer);
                }
            }
        }
    }

    /// Those of `points` where a turn of `side` would win a man.
    pub fn paying_points(&self, rules: Rules, side: Side, points: PointSet) -> PointSet {
        let own = self.handed_to(side);
        let pays = |step: Step| {
            own.taken_from_hand(rules, step) > 0 || !own.removals(rules, Turn::of(step)).is_empty()
        };
        let is_paid_at = |&to: &Point| {
            let reaches = |&from: &Point| own.destinations(rules, from).contains(to);
            own.hand(side) > 0 && pays(Step::Place(to))
                || own.men(side).iter().filter(reaches).any(|from| pays(Step::Slide(from, to)))
        };
        points.iter().filter(is_paid_at).collect()
    }

    /// The empty points that would complete a line which `side` has not spent.
    pub fn fresh_gaps(&self, rules: Rules, side: Side) -> PointSet {
        let (board, men, spent) = (rules.board(), self.men(side), self.spent(side));
        let gaps = board.mill_points(men) & self.vacant(rules);
        if spent == Lines::NONE {
            return gaps;
        }
        let closed = board.lines_of(men).0 | spent.0;
        gaps.iter().filter(|&gap| board.lines_of(men.with(gap)).0 & !closed != 0).collect()
    }

    /// Whether the men `wanted` can go in some order, after those in `taken`.
    fn can_take(&self, rules: Rules, step: Step, taken: PointSet, wanted: PointSet) -> bool {
        let then_the_rest = |man| self.can_take(rules, step, taken.with(man), wanted.without(man));
        wanted.is_empty() || (self.exposed(rules, step, taken) & wanted).iter().any(then_the_rest)
    }

    /// Whether a turn that has come `so_far` can still become the legal `turn`.
    pub fn can_complete(&self, rules: Rules, so_far: Turn, turn: Turn) -> bool {
        so_far.step == turn.step
            && (so_far.taken - turn.taken).is_empty()
            && self.can_take(rules, turn.step, so_far.taken, turn.taken - so_far.taken)
    }

    /// Checks the men that `turn` takes, once its step is known to be sound.
    pub(crate) fn check_taken(&self, rules: Rules, turn: Turn) -> Result<(), IllegalTurn> {
        let Turn { step, taken } = turn;
        if taken.is_empty() && step != Step::Stay && !self.closes_mill(rules, step) {
            return Ok(());
        }
        if taken.len() > self.due_from_board(rules, step) {
            Err(self.why_not_due(rules, step))
        } else if !self.can_take(rules, step, PointSet::EMPTY, taken) {
            Err(self.why_not_exposed(rules, turn))
        } else if self.removals(rules, turn).is_empty() {
            Ok(())
        } else {
            Err(IllegalTurn::RemovalNeeded)
        }
    }

    /// `turn` so far, and then `man`, for a player who picks the men one at a time.
    ///
    /// # Errors
    ///
    /// If that man cannot be the next to go.
    pub fn take_next(&self, rules: Rules, turn: Turn, man: Point) -> Result<Turn, IllegalTurn> {
        match self.removals(rules, turn) {
            men if men.contains(man) => Ok(turn.taking(man)),
            men if men.is_empty() => Err(self.why_not_due(rules, turn.step)),
            _ if turn.taken.contains(man) => Err(IllegalTurn::NoMan),
            _ => Err(self.why_not_exposed(rules, turn.taking(man))),
        }
    }

    fn why_not_due(&self, rules: Rules, step: Step) -> IllegalTurn {
        match self.men_earned(rules, step) {
            0 if self.closes_mill(rules, step) => IllegalTurn::MillSpent,
            0 => IllegalTurn::NoMill,
            _ if self.taken_from_hand(rules, step) > 0 => IllegalTurn::TakesFromHand,
            _ => IllegalTurn::TooManyTaken,
        }
    }

    fn why_not_exposed(&self, rules: Rules, Turn { step, taken }: Turn) -> IllegalTurn {
        let side = self.to_move();
        if !(step.applied_to(self.men(side)) & taken).is_empty() {
            IllegalTurn::OwnMan
        } else if !(taken - self.men(side.opponent())).is_empty() {
            IllegalTurn::NoMan
        } else if rules.has(HouseRule::ProtectAlways) {
            IllegalTurn::MillsAreSafe
        } else {
            IllegalTurn::ManInMill
        }
    }
}
