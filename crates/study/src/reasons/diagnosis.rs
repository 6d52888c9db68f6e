//! Finds what was wrong with a turn. It names only what it can prove, and what a better turn avoids.

use merels_engine::{Analyst, Appraisal, EngineError, Threats, best_turn};
use merels_rules::{Game, Position, Rules, Turn};
use merels_tables::Value;

use crate::reasons::explanation::{Cause, Explanation, Stake, positions_along};
use crate::tactics::{Attack, lead};

/// The turns that a line could go on with share this part of one position's search.
const CHOICE_SHARE: u64 = 8;
/// The quickest way to a man may be unsound, so a line may take this many moves more.
const SLACK: u8 = 3;

/// How far to look for a line.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    pub moves: u8,
    pub positions: u32,
    /// How many other good turns to try, where the better one gives up the same man on purpose.
    pub other_turns: usize,
}

impl Depth {
    /// What a player sees at a glance.
    pub const GLANCE: Self = Self { moves: 2, positions: 200_000, other_turns: 0 };
    pub const THOROUGH: Self = Self { moves: 5, positions: 600_000, other_turns: 0 };
    pub const UTMOST: Self = Self { moves: 10, positions: 6_000_000, other_turns: 6 };
}

/// A turn in `game`'s last position, beside a better one.
pub(crate) struct Diagnosis<'a> {
    pub game: &'a Game,
    pub played: Turn,
    pub better: Turn,
    /// The player's value before the turn and after it. A line must keep its own side's.
    pub values: [Value; 2],
    pub depth: Depth,
    /// For the search of one position.
    pub nodes: u64,
}

/// What was wrong with a turn, and a turn that does not have that flaw.
pub(crate) struct Finding {
    pub explanation: Explanation,
    pub better: Turn,
}

impl Diagnosis<'_> {
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged.
    pub fn explain(&self, analyst: &mut Analyst) -> Result<Option<Finding>, EngineError> {
        let harm = self.harm(analyst)?;
        if harm.is_some() && self.values[1] == Value::Loss {
            return Ok(harm);
        }
        let missed = self.missed_chance(analyst)?;
        let missed = missed.map(|explanation| Finding { better: explanation.line[0], explanation });
        Ok(harm.into_iter().chain(missed).min_by_key(|found| found.explanation.moves()))
    }

    fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// The opponent's attack for so many `men` more than it has after the played turn.
    fn attack(&self, men: i32) -> Attack {
        let start = self.game.position().after(self.rules(), self.played);
        let wanted = lead(&start, start.to_move()) + men;
        Attack::new(self.rules(), start.to_move(), wanted, self.depth.positions)
    }

    /// What the opponent can force after the turn, and could not after a better one.
    pub fn harm(&self, analyst: &mut Analyst) -> Result<Option<Finding>, EngineError> {
        let (rules, start) = (self.rules(), self.game.position().after(self.rules(), self.played));
        let (opponent, value) = (start.to_move(), self.values[1].reversed());
        // Where a man goes whatever is played, the harm is a second one.
        for men in 1..=2 {
            let mut attack = self.attack(men);
            let Some(fewest) = attack.moves_needed(&start, self.depth.moves) else { break };
            let most = self.depth.moves.min(fewest + SLACK);
            let Some(line) = self.sound_line(analyst, attack, &start, most, value)? else {
                continue;
            };
            let end = positions_along(rules, start, &line)[line.len()];
            let mut found = Explanation::of_attack(rules, start, line);
            let moves = found.moves() as u8;
            let Some(better) = self.turn_that_avoids(analyst, men, moves)? else { continue };
            // One more move shows a running mill for what it is.
            if found.cause != Cause::RunningMill && Threats::of(rules, &end, opponent).running {
                let attack = self.attack(men + 1);
                let longer = self.sound_line(analyst, attack, &start, moves + 1, value)?;
                let longer = longer.map(|line| Explanation::of_attack(rules, start, line));
                found = longer.filter(|longer| longer.cause == Cause::RunningMill).unwrap_or(found);
            }
            let found = found.against(self.played, better);
            let can_be_played = self.can_be_played(&[self.played], &found.line);
            return Ok(can_be_played.then_some(Finding { explanation: found, better }));
        }
        Ok(None)
    }

    /// The better turn or one as good, after which no attack for `men` succeeds in `moves`.
    fn turn_that_avoids(
        &self,
        analyst: &mut Analyst,
        men: i32,
        moves: u8,
    ) -> Result<Option<Turn>, EngineError> {
        let (rules, position) = (self.rules(), self.game.position());
        let avoids = |turn| {
            let mut attack = self.attack(men);
            attack.moves_needed(&position.after(rules, turn), moves).is_none() && !attack.is_spent()
        };
        if avoids(self.better) {
            return Ok(Some(self.better));
        }
        if self.depth.other_turns == 0 {
            return Ok(None);
        }
        let mut others = position.turns(rules);
        others.retain(|turn| ![self.played, self.better].contains(turn));
        let nodes = self.nodes / others.len().max(1) as u64;
        let mut replies = analyst.appraise_turns(rules, position, &others, nodes)?;
        let keeps_value = |reply: &Appraisal| reply.value.reversed() >= self.values[0];
        replies.retain(|(_, reply)| keeps_value(reply));
        replies.sort_by(|a, b| a.1.advantage.total_cmp(&b.1.advantage));
        for (turn, _) in replies.into_iter().take(self.depth.other_turns) {
            if avoids(turn)
                && keeps_value(&analyst.appraise(rules, position.after(rules, turn), self.nodes)?)
            {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// What the player could force before the turn, and no longer can.
    fn missed_chance(&self, analyst: &mut Analyst) -> Result<Option<Explanation>, EngineError> {
        let (rules, start) = (self.rules(), self.game.position());
        let Depth { moves, positions, .. } = self.depth;
        let attack = || Attack::for_a_man(rules, &start, positions);
        let Some(line) = self.sound_line(analyst, attack(), &start, moves, self.values[0])? else {
            return Ok(None);
        };
        let mut found = Explanation::of_attack(rules, start, line);
        found.cause = if found.stake == Stake::Game { Cause::MissedWin } else { Cause::MissedMan };
        let is_only_put_off =
            attack().cannot_be_stopped(&start.after(rules, self.played), found.moves() as u8);
        Ok((!is_only_put_off && self.can_be_played(&[], &found.line)).then_some(found))
    }

    /// A draw rule may end the game before the line does.
    fn can_be_played(&self, first: &[Turn], line: &[Turn]) -> bool {
        let mut game = self.game.clone();
        first.iter().chain(line).all(|&turn| game.play(turn).is_ok())
    }

    /// The attack's line, unless it would win a man at the cost of the attacker's `value`.
    fn sound_line(
        &self,
        analyst: &mut Analyst,
        mut attack: Attack,
        start: &Position,
        moves: u8,
        value: Value,
    ) -> Result<Option<Vec<Turn>>, EngineError> {
        let mut failure = None;
        let line = attack.line(start, moves, |&position, turns| {
            let nodes = self.nodes / CHOICE_SHARE / turns.len().max(1) as u64;
            let replies = analyst.appraise_turns(self.rules(), position, turns, nodes);
            let replies = replies.map_err(|error| failure = Some(error)).ok()?;
            let (turn, reply) = best_turn(&replies)?;
            (reply.value.reversed() >= value).then_some(*turn)
        });
        failure.map_or(Ok(line), Err)
    }
}
