//! Which turns are legal, and why the others are not.

use crate::{IllegalTurn, Phase, Point, PointSet, Position, Rules, Turn};

impl Position {
    /// Where the player to move may put a man from the hand.
    #[inline]
    pub fn placements(&self, rules: Rules) -> PointSet {
        if self.hand(self.to_move()) > 0 { self.vacant(rules) } else { PointSet::EMPTY }
    }

    /// Where the man on `from`, one of the mover's, may slide or fly.
    #[inline]
    pub fn destinations(&self, rules: Rules, from: Point) -> PointSet {
        match self.phase(rules, self.to_move()) {
            Phase::Placing if !rules.variant.slides_while_placing() => PointSet::EMPTY,
            Phase::Flying => self.vacant(rules),
            _ => rules.board().neighbours(from) - self.occupied(),
        }
    }

    /// The men that may be taken after moving from `from` (or the hand) to `to`.
    /// It is empty unless the move closes a mill.
    #[inline]
    pub fn removals(&self, rules: Rules, from: Option<Point>, to: Point) -> PointSet {
        if self.closing_points(rules, from).contains(to) {
            rules.board().removable(self.men(self.to_move().opponent()))
        } else {
            PointSet::EMPTY
        }
    }

    #[inline]
    fn closing_points(&self, rules: Rules, from: Option<Point>) -> PointSet {
        let own = self.men(self.to_move());
        rules.board().mill_points(from.map_or(own, |from| own.without(from)))
    }

    /// Calls `visit` with every legal turn, ignoring the draw rules.
    #[inline]
    pub fn for_each_turn(&self, rules: Rules, mut visit: impl FnMut(Turn)) {
        if self.has_too_few_men() {
            return;
        }
        let removable = rules.board().removable(self.men(self.to_move().opponent()));
        let mut land = |from: Option<Point>, targets: PointSet| {
            let closing = self.closing_points(rules, from);
            for to in targets.iter() {
                if closing.contains(to) && !removable.is_empty() {
                    removable.iter().for_each(|man| visit(Turn { from, to, removes: Some(man) }));
                } else {
                    visit(Turn { from, to, removes: None });
                }
            }
        };
        land(None, self.placements(rules));
        for from in self.men(self.to_move()).iter() {
            let targets = self.destinations(rules, from);
            if !targets.is_empty() {
                land(Some(from), targets);
            }
        }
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
        let vacant = self.vacant(rules);
        match self.phase(rules, self.to_move()) {
            Phase::Placing | Phase::Flying => vacant.is_empty(),
            Phase::Moving => (rules.board().around(self.men(self.to_move())) & vacant).is_empty(),
        }
    }

    /// Where the man on `from` may go.
    ///
    /// # Errors
    ///
    /// If the player to move cannot pick up a man there.
    pub fn check_pick(&self, rules: Rules, from: Point) -> Result<PointSet, IllegalTurn> {
        let side = self.to_move();
        if self.men(side.opponent()).contains(from) {
            Err(IllegalTurn::OpponentsMan)
        } else if !self.men(side).contains(from) {
            Err(IllegalTurn::NoMan)
        } else if self.hand(side) > 0 && !rules.variant.slides_while_placing() {
            Err(IllegalTurn::MustPlace)
        } else {
            let targets = self.destinations(rules, from);
            if targets.is_empty() { Err(IllegalTurn::ManBlocked) } else { Ok(targets) }
        }
    }

    /// Checks that `turn` is legal, ignoring the draw rules.
    ///
    /// # Errors
    ///
    /// What is wrong with it. A move that is sound but for its missing removal gives
    /// [`IllegalTurn::RemovalNeeded`].
    pub fn check(&self, rules: Rules, turn: Turn) -> Result<(), IllegalTurn> {
        if self.has_too_few_men() {
            return Err(IllegalTurn::GameOver);
        }
        let targets = match turn.from {
            Some(from) => self.check_pick(rules, from)?,
            None if self.hand(self.to_move()) == 0 => return Err(IllegalTurn::HandEmpty),
            None => self.placements(rules),
        };
        if self.occupied().contains(turn.to) {
            return Err(IllegalTurn::PointTaken);
        }
        if !targets.contains(turn.to) {
            return Err(IllegalTurn::NotNeighbour);
        }
        self.check_removal(rules, turn)
    }

    fn check_removal(&self, rules: Rules, turn: Turn) -> Result<(), IllegalTurn> {
        let removable = self.removals(rules, turn.from, turn.to);
        let Some(man) = turn.removes else {
            return if removable.is_empty() { Ok(()) } else { Err(IllegalTurn::RemovalNeeded) };
        };
        let side = self.to_move();
        let landed = self.after(Turn { removes: None, ..turn });
        if removable.contains(man) {
            Ok(())
        } else if !self.closing_points(rules, turn.from).contains(turn.to) {
            Err(IllegalTurn::NoMill)
        } else if landed.men(side).contains(man) {
            Err(IllegalTurn::OwnMan)
        } else if landed.men(side.opponent()).contains(man) {
            Err(IllegalTurn::ManInMill)
        } else {
            Err(IllegalTurn::NoMan)
        }
    }

    /// Counts the sequences of `depth` turns, ignoring the draw rules.
    pub fn perft(&self, rules: Rules, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut count = 0;
        self.for_each_turn(rules, |turn| {
            count += if depth == 1 { 1 } else { self.after(turn).perft(rules, depth - 1) };
        });
        count
    }
}
