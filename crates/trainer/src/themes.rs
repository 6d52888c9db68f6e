//! What a turn does, in the terms of the lessons.

use merels_engine::Threats;
use merels_rules::{Phase, Position, Rules, Side, Turn};
use merels_study::{Lesson, Purpose, threats};

/// With no more moves than this, a player is short of room.
const CRAMPED: u32 = 3;

/// A position, seen by the player to move.
#[derive(Clone, Copy)]
pub struct Scene(pub Position, pub Rules);

impl Scene {
    fn rules(self) -> Rules {
        self.1
    }

    fn own(self) -> Side {
        self.0.to_move()
    }

    /// The men on the board: the player's, then the opponent's.
    pub fn men(self) -> [u32; 2] {
        [self.own(), self.own().opponent()].map(|side| self.0.men(side).len())
    }

    pub fn is_placing(self) -> bool {
        self.0.hand(self.own()) > 0
    }

    pub fn both_slide(self) -> bool {
        Side::BOTH.iter().all(|&side| self.0.phase(self.rules(), side) == Phase::Moving)
    }

    pub fn can_close(self) -> bool {
        !threats(self.rules(), &self.0, self.own()).is_empty()
    }

    pub fn is_threatened(self) -> bool {
        !threats(self.rules(), &self.0, self.own().opponent()).is_empty()
    }

    pub fn has_running_mill(self) -> bool {
        Threats::of(self.rules(), &self.0, self.own()).running
    }

    pub fn any_turn(self, test: impl Fn(Self, Turn) -> bool) -> bool {
        self.0.turns(self.rules()).into_iter().any(|turn| test(self, turn))
    }

    pub fn blocks(self, turn: Turn) -> bool {
        turn.lands_in(threats(self.rules(), &self.0, self.own().opponent()))
    }

    pub fn threatens(self, turn: Turn) -> bool {
        !threats(self.rules(), &self.0.after(self.rules(), turn), self.own()).is_empty()
    }

    pub fn makes_two_threats(self, turn: Turn) -> bool {
        Purpose::seen(self.rules(), &self.0, turn) == Some(Purpose::TwoThreats)
    }

    pub fn opens_mill(self, turn: Turn) -> bool {
        turn.from().is_some_and(|from| {
            self.rules().board().in_mills(self.0.men(self.own())).contains(from)
        })
    }

    pub fn builds_running_mill(self, turn: Turn) -> bool {
        Threats::of(self.rules(), &self.0.after(self.rules(), turn), self.own()).running
    }

    pub fn takes_crossing(self, turn: Turn) -> bool {
        turn.to().is_some_and(|to| self.rules().board().neighbours(to).len() == 4)
    }

    /// Whether the same mill could take a man that is not among the `right` turns.
    pub fn removal_matters(self, turn: Turn, right: &[Turn]) -> bool {
        self.any_turn(|_, other| other.step == turn.step && !right.contains(&other))
    }

    fn is_about_room(self, turn: Turn) -> bool {
        let after = self.0.after(self.rules(), turn);
        Side::BOTH.iter().any(|&side| {
            (self.rules().board().around(after.men(side)) - after.occupied()).len() <= CRAMPED
        })
    }

    /// The lesson that `turn` exercises, as one of the `right` turns.
    pub fn lesson(self, turn: Turn, right: &[Turn]) -> Option<Lesson> {
        let (closes, placing) = (turn.takes(), self.is_placing());
        let tests = [
            (!placing && !self.both_slide(), Lesson::Flying),
            (closes && self.removal_matters(turn, right), Lesson::Removal),
            (self.builds_running_mill(turn), Lesson::RunningMill),
            (placing && !closes && self.can_close(), Lesson::Patience),
            (self.blocks(turn), Lesson::Block),
            (self.makes_two_threats(turn), Lesson::DoubleThreat),
            (self.opens_mill(turn), Lesson::OpenMill),
            (placing && !closes && self.takes_crossing(turn), Lesson::Crossings),
            (
                placing && !closes && !self.threatens(turn) && self.any_turn(Self::threatens),
                Lesson::Patience,
            ),
            (!placing && !closes && self.is_about_room(turn), Lesson::Room),
        ];
        tests.into_iter().find_map(|(fits, lesson)| fits.then_some(lesson))
    }
}
