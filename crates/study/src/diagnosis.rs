//! Finds what was wrong with a turn. It names only what it can prove, and what a better turn avoids.

use merels_engine::internals::{AnalysisError, Analyst, Threats, best_turn};
use merels_rules::{Game, Position, Rules, Turn};
use merels_tables::Value;

use crate::explanation::{Cause, Explanation, positions_along};
use crate::tactics::{Attack, has_lost, lead};

/// For all of the turns that a line could go on with.
const CHOICE_NODES: u64 = 24_000;

/// How far to look for a line.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    pub moves: u8,
    pub positions: u32,
}

impl Depth {
    /// What a player sees at a glance.
    pub const GLANCE: Self = Self { moves: 2, positions: 200_000 };
    pub const THOROUGH: Self = Self { moves: 5, positions: 600_000 };
    pub const UTMOST: Self = Self { moves: 10, positions: 6_000_000 };
}

/// A turn in `game`'s last position, beside a better one.
pub(crate) struct Diagnosis<'a> {
    pub game: &'a Game,
    pub played: Turn,
    pub better: Turn,
    /// The player's value before the turn and after it. A line must keep its own side's.
    pub values: [Value; 2],
    pub depth: Depth,
}

impl Diagnosis<'_> {
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged.
    pub fn explain(&self, analyst: &mut Analyst) -> Result<Option<Explanation>, AnalysisError> {
        let harm = self.harm(analyst)?;
        if harm.is_some() && self.values[1] == Value::Loss {
            return Ok(harm);
        }
        Ok(harm.into_iter().chain(self.missed_chance(analyst)?).min_by_key(Explanation::moves))
    }

    fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// What the opponent can force after the turn, and could not after the better one.
    pub fn harm(&self, analyst: &mut Analyst) -> Result<Option<Explanation>, AnalysisError> {
        let (rules, position) = (self.rules(), self.game.position());
        let (start, instead) = (position.after(self.played), position.after(self.better));
        let (opponent, value) = (start.to_move(), self.values[1].reversed());
        let attack = |men| {
            Attack::new(rules, opponent, lead(&start, opponent) + men, self.depth.positions)
        };
        // Where a man goes whatever is played, the harm is a second one.
        for men in 1..=2 {
            let mut attack_for_men = attack(men);
            let Some(moves) = attack_for_men.moves_needed(&start, self.depth.moves) else { break };
            if attack(men).moves_needed(&instead, moves).is_some() {
                continue;
            }
            let Some(line) = sound_line(analyst, rules, attack_for_men, &start, moves, value)? else {
                continue;
            };
            let end = positions_along(start, &line)[line.len()];
            let mut found = Explanation::of_attack(rules, start, line);
            // One more move shows a running mill for what it is.
            if found.cause != Cause::RunningMill && Threats::of(rules, &end, opponent).running {
                let longer = sound_line(analyst, rules, attack(men + 1), &start, moves + 1, value)?;
                let longer = longer.map(|line| Explanation::of_attack(rules, start, line));
                found = longer.filter(|longer| longer.cause == Cause::RunningMill).unwrap_or(found);
            }
            if (self.played.from, self.played.to) == (self.better.from, self.better.to) {
                found.cause = Cause::WrongMan;
            }
            return Ok(self.can_be_played(&[self.played], &found.line).then_some(found));
        }
        Ok(None)
    }

    /// What the player could force before the turn, and no longer can.
    fn missed_chance(&self, analyst: &mut Analyst) -> Result<Option<Explanation>, AnalysisError> {
        let (rules, start) = (self.rules(), self.game.position());
        let Depth { moves, positions } = self.depth;
        let attack = || Attack::for_a_man(rules, &start, positions);
        let Some(line) = sound_line(analyst, rules, attack(), &start, moves, self.values[0])? else {
            return Ok(None);
        };
        let end = positions_along(start, &line)[line.len()];
        let cause = if has_lost(rules, &end) { Cause::MissedWin } else { Cause::MissedMan };
        let found = Explanation { cause, ..Explanation::of_attack(rules, start, line) };
        let is_only_put_off =
            attack().cannot_be_stopped(&start.after(self.played), found.moves() as u8);
        Ok((!is_only_put_off && self.can_be_played(&[], &found.line)).then_some(found))
    }

    /// A draw rule may end the game before the line does.
    fn can_be_played(&self, first: &[Turn], line: &[Turn]) -> bool {
        let mut game = self.game.clone();
        first.iter().chain(line).all(|&turn| game.play(turn).is_ok())
    }
}

/// The attack's line, unless it would win a man at the cost of the attacker's `value`.
fn sound_line(
    analyst: &mut Analyst,
    rules: Rules,
    mut attack: Attack,
    start: &Position,
    moves: u8,
    value: Value,
) -> Result<Option<Vec<Turn>>, AnalysisError> {
    let mut failure = None;
    let line = attack.line(start, moves, |&position, turns| {
        let nodes = CHOICE_NODES / turns.len().max(1) as u64;
        let replies = analyst.appraise_turns(rules, position, turns, nodes);
        let replies = replies.map_err(|error| failure = Some(error)).ok()?;
        let (turn, reply) = best_turn(&replies)?;
        (reply.value.reversed() >= value).then_some(*turn)
    });
    failure.map_or(Ok(line), Err)
}
