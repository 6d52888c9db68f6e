//! Judges the player's turns in a lesson or a puzzle, and answers them.

use merels_engine::{Analyst, EngineError};
use merels_rules::{Game, Turn};
use merels_tables::Tables;
use serde::{Deserialize, Serialize};

use crate::exercises::ruling::Ruling;
use crate::exercises::second_try::SecondTry;
use crate::lessons::goal::{Goal, Proof};
use crate::lessons::lesson::{Lesson, LessonPosition};
use crate::puzzles::puzzle::{Answer, Puzzle};
use crate::reasons::explanation::Explanation;
use crate::tactics::Attack;

const REPLY_NODES: u64 = 30_000;
const REFUTATION_POSITIONS: u32 = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exercise {
    Lesson(&'static LessonPosition),
    Puzzle(Puzzle),
    SecondTry(SecondTry),
}

/// In each method, `game` is the exercise's start followed by accepted turns and their replies.
/// Goals are proved without the complete solution, so that every device accepts the same turns.
impl Exercise {
    pub fn start(&self) -> &Game {
        match self {
            Self::Lesson(position) => &position.game,
            Self::Puzzle(puzzle) => &puzzle.game,
            Self::SecondTry(second_try) => &second_try.game,
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Lesson(position) => position.goal,
            Self::Puzzle(puzzle) => Goal::of_value(puzzle.goal, puzzle.moves() as u8),
            Self::SecondTry(second_try) => Goal::of_value(second_try.mistake.values[0], 1),
        }
    }

    /// Whether judging it takes the tables and the network that its rules have. The first game must
    /// not wait for a download: its goals need no table, and it replies only to show a wrong turn up.
    pub fn needs_data(&self) -> bool {
        match self {
            Self::Lesson(_) => !self.is_first_game(),
            Self::Puzzle(_) => false,
            Self::SecondTry(_) => true,
        }
    }

    fn is_first_game(&self) -> bool {
        matches!(self, Self::Lesson(position) if position.lesson == Lesson::FirstGame)
    }

    fn step(&self, game: &Game) -> usize {
        game.turns().len().saturating_sub(self.start().turns().len()) / 2
    }

    fn turns_left(&self, game: &Game) -> u8 {
        self.goal().turns().saturating_sub(self.step(game) as u8).max(1)
    }

    /// A turn that would be accepted.
    pub fn answer(&self, game: &Game, tables: &mut Tables) -> Option<Turn> {
        match self {
            Self::Puzzle(puzzle) => return puzzle.answer(game),
            Self::SecondTry(second_try) => return Some(second_try.mistake.better),
            Self::Lesson(_) => {}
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
    ) -> Result<Ruling, EngineError> {
        match self {
            Self::Lesson(_) => self.judge_by_proof(game, turn, analyst),
            Self::Puzzle(puzzle) => Ok(judge_by_answers(puzzle, game, turn)),
            Self::SecondTry(second_try) => second_try.judge(turn, analyst),
        }
    }

    fn judge_by_proof(
        &self,
        game: &Game,
        turn: Turn,
        analyst: &mut Analyst,
    ) -> Result<Ruling, EngineError> {
        let (rules, position, left) =
            (game.rules(), game.position().after(turn), self.turns_left(game));
        let preferred = if self.needs_data() {
            analyst.appraise(rules, position, REPLY_NODES)?.line.first().copied()
        } else {
            position.turns(rules).into_iter().rfind(|reply| reply.removes.is_some())
        };
        let mut replies = preferred.into_iter().chain(position.turns(rules));
        let mut tables = analyst.tables().without_solution();
        let mut proof = Proof::new(self.goal(), self.start(), &mut tables);
        if !proof.accepts(game, turn, left) {
            // Staying safe is the one goal whose failure takes more than a reply to show.
            if matches!(self.goal(), Goal::Safe { .. }) && left > 1 {
                let mut attack = Attack::for_a_man(rules, &position, REFUTATION_POSITIONS);
                if let Some(line) = attack.likeliest_line(&position, left) {
                    return Ok(Ruling::Refuted(Explanation::of_attack(rules, position, line)));
                }
            }
            // The first game's advice names the point to take, so no reply may fill it.
            if self.is_first_game() && matches!(self.goal(), Goal::Gain { .. }) {
                return Ok(Ruling::Wrong(None));
            }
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

fn judge_by_answers(puzzle: &Puzzle, game: &Game, turn: Turn) -> Ruling {
    let Some(step) = puzzle.step_at(game) else { return Ruling::Wrong(None) };
    match step.answer_to(turn) {
        Some(Answer::Right) => Ruling::Solved,
        Some(Answer::GoOn(reply)) => Ruling::GoOn(reply),
        Some(Answer::Slower) => Ruling::Slower,
        Some(Answer::Wrong(Some(reply))) => {
            let refutation = step.refutation(game.rules(), turn, reply);
            refutation.map_or(Ruling::Wrong(Some(reply)), Ruling::Refuted)
        }
        Some(Answer::Wrong(None)) | None => Ruling::Wrong(None),
    }
}
