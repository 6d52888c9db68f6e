//! Works out a "win" puzzle: every way to take a man or the game that keeps the exact win.

use std::collections::HashMap;

use merels_rules::{Position, Turn};
use merels_study::{Answer, Attack, Puzzle, Step};
use merels_tables::{TableError, Value};

use crate::games::Solution;
use crate::puzzles::draft::{Draft, Outcome, gather_steps};

const POSITIONS: u32 = 3_000_000;
/// Slower ways are allowed for, too, while the puzzle stays within so many steps.
const STEPS_WITH_SLACK: usize = 10;
const MOST_STEPS: usize = 24;

struct Payoff<'a> {
    solution: &'a mut Solution,
    /// Far quicker than the tables, so it goes first.
    attack: Attack,
    known: HashMap<(Position, u8), bool>,
}

impl Payoff<'_> {
    fn comes_in(&mut self, position: &Position, moves: u8) -> Result<bool, TableError> {
        if !self.attack.succeeds(position, moves) {
            return Ok(false);
        }
        if let Some(&comes) = self.known.get(&(*position, moves)) {
            return Ok(comes);
        }
        let comes = self.first_turn(position, moves)?.is_some();
        self.known.insert((*position, moves), comes);
        Ok(comes)
    }

    fn first_turn(&mut self, position: &Position, moves: u8) -> Outcome<Turn> {
        for turn in self.attack.likeliest_first(position) {
            if self.follows(&position.after(self.solution.rules, turn), moves - 1)? {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// With the defender to move.
    fn follows(&mut self, position: &Position, moves: u8) -> Result<bool, TableError> {
        if !self.attack.cannot_be_stopped(position, moves)
            || self.solution.value(position)? != Value::Loss
        {
            return Ok(false);
        }
        if !self.attack.has_paid_off(position) {
            for reply in position.turns(self.solution.rules) {
                if !self.comes_in(&position.after(self.solution.rules, reply), moves)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn moves_needed(&mut self, position: &Position) -> Outcome<u8> {
        for moves in 1..=Puzzle::MOST_MOVES {
            if self.comes_in(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Of equals, the one that looks most like a defence.
    fn stubbornest_reply(&mut self, position: &Position) -> Outcome<Turn> {
        let mut replies = Vec::new();
        for reply in self.attack.likeliest_first(position).into_iter().rev() {
            replies.push((self.moves_needed(&position.after(self.solution.rules, reply))?, reply));
        }
        Ok(replies.into_iter().max_by_key(|&(moves, _)| moves).map(|(_, reply)| reply))
    }

    fn answer(&mut self, position: &Position, turn: Turn, moves: u8) -> Result<Answer, TableError> {
        let after = position.after(self.solution.rules, turn);
        Ok(if self.solution.value(&after)? != Value::Loss {
            Answer::Wrong(self.solution.plainest_turns(&after)?.first().copied())
        } else if self.attack.has_paid_off(&after) {
            Answer::Right
        } else if self.follows(&after, moves - 1)? {
            self.stubbornest_reply(&after)?.map_or(Answer::Right, Answer::GoOn)
        } else {
            Answer::Slower
        })
    }

    fn steps(&mut self, start: Position, moves: u8, most_steps: usize) -> Outcome<Vec<Step>> {
        let rules = self.solution.rules;
        gather_steps(self.solution.rules, start, most_steps, |position, made| {
            let answer = |turn| Ok((turn, self.answer(&position, turn, moves - made as u8)?));
            position.turns(rules).into_iter().map(answer).collect::<Result<_, _>>().map(Some)
        })
    }

    /// The quickest way, against the stubbornest defence.
    fn line(&mut self, mut position: Position) -> Outcome<Vec<Turn>> {
        let mut line = Vec::new();
        while let Some(moves) = self.moves_needed(&position)? {
            let Some(turn) = self.first_turn(&position, moves)? else { break };
            line.push(turn);
            let Answer::GoOn(reply) = self.answer(&position, turn, moves)? else {
                return Ok(Some(line));
            };
            line.push(reply);
            position = position.after(self.solution.rules, turn).after(self.solution.rules, reply);
        }
        Ok(None)
    }
}

/// `None` unless the win in `start` pays off soon enough.
pub fn draft(solution: &mut Solution, start: Position) -> Outcome<Draft> {
    let attack = Attack::for_a_man(solution.rules, &start, POSITIONS);
    let mut payoff = Payoff { solution, attack, known: HashMap::new() };
    let Some(line) = payoff.line(start)? else { return Ok(None) };
    let needed = line.len().div_ceil(2) as u8;
    for moves in (needed..=Puzzle::MOST_MOVES).rev() {
        let most_steps = if moves == needed { MOST_STEPS } else { STEPS_WITH_SLACK };
        if let Some(mut steps) = payoff.steps(start, moves, most_steps)? {
            let solution = &mut *payoff.solution;
            for step in &mut steps {
                step.drop_unsound_lines(solution.rules, |end| {
                    solution.value(&end).map(|value| value == Value::Win)
                })?;
            }
            let draft = Draft { steps, solution: line, foresight: needed.into() };
            return Ok(Some(draft).filter(|_| !payoff.attack.is_spent()));
        }
    }
    Ok(None)
}
