//! Judges the player's turns in a lesson or a puzzle, and answers them.

use merels_engine::{Analyst, EngineError};
use merels_rules::{Game, Turn};
use merels_tables::{Tables, Value};
use serde::{Deserialize, Serialize};

use crate::exercises::ruling::Ruling;
use crate::exercises::second_try::SecondTry;
use crate::lessons::goal::{Goal, Proof};
use crate::lessons::lesson::{Lesson, LessonPosition};
use crate::puzzles::puzzle::{Answer, Puzzle};
use crate::reasons::diagnosis::{Depth, Diagnosis};
use crate::tactics::is_same_move;

const REPLY_NODES: u64 = 30_000;
const REASON_NODES: u64 = 200_000;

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
            Self::Puzzle(puzzle) => Goal::of_value(puzzle.goal, puzzle.moves_allowed() as u8),
            Self::SecondTry(second_try) => Goal::of_value(second_try.mistake.values[0], 1),
        }
    }

    /// The turn that was played here, if the position is from a game that went wrong.
    pub fn played(&self) -> Option<Turn> {
        match self {
            Self::Lesson(_) => None,
            Self::Puzzle(puzzle) => puzzle.played,
            Self::SecondTry(second_try) => Some(second_try.played),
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

    /// The one turn that draws, if that is the task. Nobody could tell it from the board alone.
    pub fn turn_to_point_at(&self) -> Option<Turn> {
        let draws = |&turn: &Turn| {
            let mut game = self.start().clone();
            game.play(turn).is_ok() && game.outcome().is_some()
        };
        let turns = (self.goal() == Goal::Draw).then(|| self.start().legal_turns())?;
        let mut drawing = turns.into_iter().filter(draws);
        drawing.next().filter(|_| drawing.next().is_none())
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
            Self::Puzzle(puzzle) => Ok(judge_by_answers(puzzle, game, turn)
                .unwrap_or(Ruling::Wrong { reply: None, lure: None })),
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
            (game.rules(), game.position().after(game.rules(), turn), self.turns_left(game));
        let appraisal = self
            .needs_data()
            .then(|| analyst.appraise(rules, position, REPLY_NODES))
            .transpose()?;
        let preferred = match &appraisal {
            Some(appraisal) => appraisal.line.first().copied(),
            None => {
                position.turns(rules).into_iter().rfind(|&reply| position.wins_a_man(rules, reply))
            }
        };
        let mut replies = preferred.into_iter().chain(position.turns(rules));
        let mut tables = analyst.tables().without_solution();
        let mut proof = Proof::new(self.goal(), self.start(), &mut tables);
        if proof.accepts(game, turn, left) {
            return Ok(match replies.next() {
                Some(reply) if left > 1 && !proof.is_gained(&position.after(rules, reply)) => {
                    Ruling::GoOn(reply)
                }
                _ => Ruling::Solved,
            });
        }
        let reply = replies.find(|&reply| !proof.holds(&position.after(rules, reply), left - 1));
        let Some(appraisal) = appraisal else {
            // The first game's advice names the point to take, so no reply may fill it.
            let reply = reply.filter(|_| !matches!(self.goal(), Goal::Gain { .. }));
            return Ok(Ruling::Wrong { reply, lure: None });
        };
        let mut turns = game.legal_turns();
        turns.sort_by_key(|&other| !is_same_move(other, turn));
        let Some(better) = turns.into_iter().find(|&other| proof.accepts(game, other, left)) else {
            return Ok(Ruling::Wrong { reply, lure: None });
        };
        let (value, moves) = match self.goal() {
            Goal::KeepDraw { .. } | Goal::KeepWin { .. } => {
                (appraisal.value.reversed(), Depth::THOROUGH.moves)
            }
            // A lost man fails this task, even where taking it would do the opponent no good.
            Goal::Safe { .. } => (Value::Win, left),
            _ => (appraisal.value.reversed(), left),
        };
        let depth = Depth { moves, ..Depth::THOROUGH };
        let diagnosis = Diagnosis {
            game,
            played: turn,
            better,
            values: [value; 2],
            depth,
            nodes: REASON_NODES,
        };
        // A missed chance is no reason here, since its line would give the answer away.
        Ok(match diagnosis.harm(analyst)? {
            Some(found) => Ruling::Refuted(found.explanation),
            None => Ruling::wrong(turn, better, reply),
        })
    }
}

fn judge_by_answers(puzzle: &Puzzle, game: &Game, turn: Turn) -> Option<Ruling> {
    let (rules, step) = (game.rules(), puzzle.step_at(game)?);
    let better = step.right_turns().min_by_key(|&right| !is_same_move(right, turn))?;
    Some(match step.answer_to(turn)? {
        Answer::Right => Ruling::Solved,
        Answer::GoOn(reply) => Ruling::GoOn(reply),
        Answer::Slower => Ruling::Slower(puzzle.recapture(&step.position.after(rules, turn))),
        Answer::Spoils(reply) => Ruling::wrong(turn, better, Some(reply)),
        Answer::Wrong(reply) => match reply.and_then(|reply| step.refutation(rules, turn, reply)) {
            Some(found) => Ruling::Refuted(found.against(turn, better)),
            None => Ruling::wrong(turn, better, reply),
        },
    })
}
