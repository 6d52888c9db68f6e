//! A reason for a mistake, with the line that proves it. The reason is read off that line.

use merels_engine::Threats;
use merels_rules::{HouseRule, Phase, Point, Position, Reason, Rules, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::lessons::lesson::Lesson;
use crate::reasons::purpose::{line_through, paying_mill};
use crate::tactics::{Attack, after_passing, has_lost, is_same_move};

type Mill = [Point; 3];

/// A threat is looked for while the player waits, so the search is a short one.
const THREAT_MOVES: u8 = 3;
const THREAT_POSITIONS: u32 = 50_000;
const STAKE_POSITIONS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The reply closes a mill.
    OpenMill,
    /// The same mill should have taken another man.
    WrongMan,
    DoubleThreat,
    RunningMill,
    /// A single threat, which no man can block.
    UnstoppableMill,
    /// A man has to leave the point that it guarded.
    GiveWay,
    Blockade,
    /// Men are taken on both sides, and the count comes out wrong.
    Exchange,
    /// A forced line with none of those patterns at its end.
    Combination,
    MissedMan,
    MissedWin,
}

/// What a line wins against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Stake {
    Man,
    /// The line wins the game, but another defence may lose only a man.
    ManOrGame,
    Game,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub cause: Cause,
    pub stake: Stake,
    /// It follows the mistake or, if that missed a chance, takes its place. Whoever begins it ends
    /// it a man up or with the game won, and the other side holds out for as long as it can.
    pub line: Vec<Turn>,
    /// The mills that the line is about, each from end to end.
    pub mills: Vec<Mill>,
}

impl Cause {
    pub fn is_missed_chance(self) -> bool {
        matches!(self, Self::MissedMan | Self::MissedWin)
    }

    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::OpenMill => Some(Lesson::Block),
            Self::WrongMan | Self::Exchange => Some(Lesson::Removal),
            Self::DoubleThreat => Some(Lesson::DoubleThreat),
            Self::RunningMill => Some(Lesson::RunningMill),
            Self::UnstoppableMill => Some(Lesson::OpenMill),
            Self::GiveWay | Self::Blockade => Some(Lesson::Room),
            Self::Combination | Self::MissedMan | Self::MissedWin => None,
        }
    }
}

/// The start, and the position after each turn.
pub(crate) fn positions_along(rules: Rules, start: Position, line: &[Turn]) -> Vec<Position> {
    let later = line.iter().scan(start, |position, &turn| {
        *position = position.after(rules, turn);
        Some(*position)
    });
    std::iter::once(start).chain(later).collect()
}

/// An attack's line, with the start and the position after each turn.
struct Played<'a> {
    rules: Rules,
    line: &'a [Turn],
    positions: &'a [Position],
}

impl Played<'_> {
    fn attacker(&self) -> Side {
        self.positions[0].to_move()
    }

    fn mill_closed_by(&self, index: usize) -> Option<Mill> {
        paying_mill(self.rules, &self.positions[index], self.line[index])
    }

    /// The mill that a turn closes, and the one that it slides out of to do so.
    fn running_mill(&self, index: usize) -> Option<Vec<Mill>> {
        let (position, from) = (&self.positions[index], self.line[index].from()?);
        let left = line_through(self.rules, position, self.attacker(), from);
        let slides = position.phase(self.rules, self.attacker()) == Phase::Moving;
        let runs = slides && self.rules.has(HouseRule::Remake);
        Some(vec![self.mill_closed_by(index)?, left.filter(|_| runs)?])
    }

    fn pattern(&self) -> (Cause, Vec<Mill>) {
        let (last, end) = (self.line.len() - 1, &self.positions[self.line.len()]);
        if end.ending(self.rules).is_some_and(|outcome| outcome.reason == Reason::Blocked) {
            return (Cause::Blockade, Vec::new());
        }
        let closed = self.mill_closed_by(last);
        if let (0, Some(mill)) = (last, closed) {
            return (Cause::OpenMill, vec![mill]);
        }
        if let Some(mills) = (0..=last).step_by(2).find_map(|index| self.running_mill(index)) {
            return (Cause::RunningMill, mills);
        }
        let is_exchange = (1..=last)
            .step_by(2)
            .any(|at| self.positions[at].wins_a_man(self.rules, self.line[at]));
        match closed.zip(self.line[last].to()) {
            _ if is_exchange => (Cause::Exchange, closed.into_iter().collect()),
            Some((mill, closing)) => self.why_unblocked(mill, closing),
            None => (Cause::Combination, Vec::new()),
        }
    }

    /// Why the last reply did not stop the `mill` that ends the line on `closing`.
    fn why_unblocked(&self, mill: Mill, closing: Point) -> (Cause, Vec<Mill>) {
        let (rules, last) = (self.rules, self.line.len() - 1);
        let faced = &self.positions[last - 1];
        let threatened = Threats::of(rules, faced, self.attacker()).points;
        let mut others = threatened.without(closing).iter();
        let other = others.find_map(|gap| line_through(rules, faced, self.attacker(), gap));
        let can_block = faced.turns(rules).iter().any(|reply| reply.to() == Some(closing));
        // A man that steps aside while another threat stands was not forced to.
        let reply = self.line[last - 1];
        let gives_way =
            reply.from() == Some(closing) && threatened.iter().all(|gap| reply.to() == Some(gap));
        match other {
            _ if gives_way => (Cause::GiveWay, vec![mill]),
            _ if !threatened.contains(closing) => (Cause::Combination, vec![mill]),
            Some(other) => (Cause::DoubleThreat, vec![mill, other]),
            None if can_block => (Cause::Combination, vec![mill]),
            None => (Cause::UnstoppableMill, vec![mill]),
        }
    }
}

/// What an attack's `line` shows, and the mills that it is about.
pub(crate) fn pattern(rules: Rules, start: Position, line: &[Turn]) -> (Cause, Vec<Mill>) {
    Played { rules, line, positions: &positions_along(rules, start, line) }.pattern()
}

impl Stake {
    fn of(rules: Rules, start: Position, line: &[Turn]) -> Self {
        let (positions, attacker) = (positions_along(rules, start, line), start.to_move());
        if !has_lost(rules, &positions[line.len()]) {
            return Self::Man;
        }
        let has_no_man_to_spare = start.men_left(attacker.opponent()) == 3;
        let mut attack = Attack::for_the_game(rules, attacker, STAKE_POSITIONS);
        let is_forced =
            has_no_man_to_spare || attack.cannot_be_stopped(&positions[1], (line.len() / 2) as u8);
        if is_forced { Self::Game } else { Self::ManOrGame }
    }
}

impl Explanation {
    /// `line` must be an attack that pays off, as `Attack::line` gives.
    pub fn of_attack(rules: Rules, start: Position, line: Vec<Turn>) -> Self {
        let (cause, mills) = pattern(rules, start, &line);
        Self { cause, stake: Stake::of(rules, start, &line), line, mills }
    }

    /// The same line, as the reason why `played` is wrong where `better` is right.
    pub(crate) fn against(self, played: Turn, better: Turn) -> Self {
        if is_same_move(played, better) { Self { cause: Cause::WrongMan, ..self } } else { self }
    }

    /// What the opponent would do if the player to move could pass. The line begins
    /// [`after_passing`].
    pub fn of_threat(rules: Rules, position: &Position) -> Option<Self> {
        Self::of_threats(rules, position).next()
    }

    /// The same for each turn with which the opponent would pay off soonest, the likeliest first.
    pub fn of_threats(rules: Rules, position: &Position) -> impl Iterator<Item = Self> {
        after_passing(rules, position).into_iter().flat_map(move |start| {
            let mut attack = Attack::for_a_man(rules, &start, THREAT_POSITIONS);
            let moves = attack.moves_needed(&start, THREAT_MOVES);
            let firsts = moves.map(|moves| attack.turns_that_succeed(&start, moves));
            firsts.into_iter().flatten().filter_map(move |first| {
                let mut first = Some(first);
                let choose = |_: &Position, turns: &[Turn]| first.take().or(turns.first().copied());
                Some(Self::of_attack(rules, start, attack.line(&start, THREAT_MOVES, choose)?))
            })
        })
    }

    /// How many moves the side that begins the line makes in it.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}
