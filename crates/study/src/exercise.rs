//! Judges the player's turns in a lesson or a puzzle, and answers them.

use merels_engine::internals::{AnalysisError, Analyst};
use merels_rules::{Game, Turn};
use merels_tables::{Tables, Value};
use serde::{Deserialize, Serialize};

use crate::goal::{Goal, Proof};
use crate::lesson::{Lesson, LessonPosition};
use crate::puzzle::{Answer, Puzzle};

const REPLY_NODES: u64 = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exercise {
    Lesson(&'static LessonPosition),
    Puzzle(Puzzle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Solved,
    /// Right so far. The opponent replies with this.
    GoOn(Turn),
    /// With the reply that shows why, if there is one.
    Wrong(Option<Turn>),
}

/// In each method, `game` is the exercise's start followed by accepted turns and their replies.
/// Goals are proved without the complete solution, so that every device accepts the same turns.
impl Exercise {
    pub fn start(&self) -> &Game {
        match self {
            Self::Lesson(position) => &position.game,
            Self::Puzzle(puzzle) => &puzzle.game,
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Lesson(position) => position.goal,
            Self::Puzzle(Puzzle { goal: Value::Win, answers, .. }) => {
                Goal::KeepWin { turns: answers.len() as u8 }
            }
            Self::Puzzle(puzzle) => Goal::KeepDraw { turns: puzzle.answers.len() as u8 },
        }
    }

    /// Whether judging it takes the shipped tables or the network. The first game must not wait for
    /// a download: its goals need no table, and it plays no reply but to show a wrong turn up.
    pub fn needs_data(&self) -> bool {
        matches!(self, Self::Lesson(position) if position.lesson != Lesson::FirstGame)
    }

    fn step(&self, game: &Game) -> usize {
        game.turns().len().saturating_sub(self.start().turns().len()) / 2
    }

    fn turns_left(&self, game: &Game) -> u8 {
        self.goal().turns().saturating_sub(self.step(game) as u8).max(1)
    }

    /// A turn that would be accepted.
    pub fn answer(&self, game: &Game, tables: &mut Tables) -> Option<Turn> {
        if let Self::Puzzle(puzzle) = self {
            return puzzle.solution.get(2 * self.step(game)).copied();
        }
        let mut tables = tables.without_solution();
        let mut proof = Proof::new(self.goal(), self.start(), &mut tables);
        game.legal_turns()
            .into_iter()
            .find(|&turn| proof.accepts(game, turn, self.turns_left(game)))
    }

    /// `turn` must be legal.
    ///
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged.
    pub fn judge(
        &self,
        game: &Game,
        turn: Turn,
        analyst: &mut Analyst,
    ) -> Result<Ruling, AnalysisError> {
        let Self::Puzzle(Puzzle { answers, solution, .. }) = self else {
            return self.judge_by_proof(game, turn, analyst);
        };
        let step = self.step(game);
        Ok(match answers.get(step).into_iter().flatten().find(|(listed, _)| *listed == turn) {
            Some(&(_, Answer::Wrong(reply))) => Ruling::Wrong(reply),
            _ => match solution.get(2 * step..) {
                Some(&[expected, reply, ..]) if expected == turn => Ruling::GoOn(reply),
                // A turn as good as the solution's leaves its line, so it ends the puzzle.
                _ => Ruling::Solved,
            },
        })
    }

    fn judge_by_proof(
        &self,
        game: &Game,
        turn: Turn,
        analyst: &mut Analyst,
    ) -> Result<Ruling, AnalysisError> {
        let (rules, position, left) =
            (game.rules(), game.position().after(turn), self.turns_left(game));
        let preferred = if analyst.has_data() {
            analyst.appraise(rules, position, REPLY_NODES)?.line.first().copied()
        } else {
            position.turns(rules).into_iter().find(|reply| reply.removes.is_some())
        };
        let mut replies = preferred.into_iter().chain(position.turns(rules));
        let mut tables = analyst.tables().without_solution();
        let mut proof = Proof::new(self.goal(), self.start(), &mut tables);
        if !proof.accepts(game, turn, left) {
            let refutation = replies.find(|&reply| !proof.holds(&position.after(reply), left - 1));
            return Ok(Ruling::Wrong(refutation));
        }
        Ok(match replies.next() {
            Some(reply) if left > 1 && !proof.is_gained(&position.after(reply)) => {
                Ruling::GoOn(reply)
            }
            _ => Ruling::Solved,
        })
    }
}
