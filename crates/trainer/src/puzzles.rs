//! Mines puzzles: positions from games where one move alone keeps the win or the draw.

use std::collections::HashSet;
use std::error::Error;
use std::sync::atomic::AtomicBool;

use merels_engine::{Engine, Level, Limits};
use merels_rules::{Game, Position, Rules, Turn};
use merels_study::{Answer, Lesson, Purpose, Puzzle};
use merels_tables::{TableError, Value};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::games::{Solution, count_moves, whole_games};
use crate::samples::Sample;
use crate::themes::Scene;

const PER_GRADE: usize = 120;
const GRADES: usize = 5;
const FEWEST_MOVES: usize = 4;
const MOST_STEPS: usize = 4;
const TRIES_PER_GAME: usize = 10;
/// What a search to this depth misses counts as one turn deeper.
const DEEPEST: u32 = 8;

struct Miner<'a> {
    solution: &'a mut Solution,
    engine: Engine,
}

fn limits(depth: u32, nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.depth = Some(depth);
    limits.nodes = Some(nodes);
    limits
}

impl Miner<'_> {
    /// The depth from which Hard's search keeps choosing a right turn.
    fn depth_needed(&mut self, game: &Game, right: &[Turn]) -> Result<u32, Box<dyn Error>> {
        let mut needed = 1;
        self.engine.search(
            game,
            Level::Hard,
            limits(DEEPEST, 2_000_000),
            &AtomicBool::new(false),
            &mut |progress| {
                if !right.contains(&progress.line[0]) {
                    needed = progress.depth + 1;
                }
            },
        )?;
        Ok(needed)
    }

    fn perfect_turn(&mut self, game: &Game) -> Result<Option<Turn>, Box<dyn Error>> {
        Ok(self.engine.search(
            game,
            Level::Perfect,
            limits(DEEPEST, 20_000),
            &AtomicBool::new(false),
            &mut |_| {},
        )?)
    }

    /// Of the replies that keep the value, the one whose point is plainest.
    fn refutation(&mut self, position: &Position) -> Result<Option<Turn>, TableError> {
        let (rules, value) = (Rules::default(), self.solution.value(position)?);
        let mut replies = position.turns(rules);
        replies.sort_by_key(|&reply| match Purpose::seen(rules, position, reply) {
            Some(Purpose::Wins) => 0,
            Some(Purpose::Closes { .. }) => 1,
            Some(Purpose::Blocks { .. } | Purpose::TwoThreats) => 2,
            Some(_) => 3,
            None => 4,
        });
        for reply in replies {
            if self.solution.value(&position.after(reply))? == value.reversed() {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    fn answers(&mut self, game: &Game, right: &[Turn]) -> Result<Vec<(Turn, Answer)>, TableError> {
        let answer = |turn| {
            Ok((
                turn,
                if right.contains(&turn) {
                    Answer::Right
                } else {
                    Answer::Wrong(self.refutation(&game.position().after(turn))?)
                },
            ))
        };
        game.legal_turns().into_iter().map(answer).collect()
    }

    /// The line goes on until the player takes a man, or until most moves would do.
    fn play_out(&mut self, puzzle: &mut Puzzle) -> Result<(), Box<dyn Error>> {
        let mut game = puzzle.game.clone();
        while game.outcome().is_none() && puzzle.answers.len() < MOST_STEPS {
            let right = self.solution.best_turns(&game.position())?.1;
            if 2 * count_moves(&right) > count_moves(&game.legal_turns()) {
                break;
            }
            puzzle.answers.push(self.answers(&game, &right)?);
            let turn = self.perfect_turn(&game)?.ok_or("an unfinished game has a turn")?;
            game.play(turn)?;
            puzzle.solution = game.turns().to_vec();
            match self.perfect_turn(&game)? {
                Some(reply) if turn.removes.is_none() => game.play(reply)?,
                _ => break,
            }
        }
        Ok(())
    }
}

/// No goal and no lesson may crowd the others out of a grade.
fn has_room(grade: &[Puzzle], goal: Value, lesson: Lesson) -> bool {
    let with_goal = grade.iter().filter(|puzzle| puzzle.goal == goal).count();
    let with_lesson = grade.iter().filter(|puzzle| puzzle.lesson == Some(lesson)).count();
    grade.len() < PER_GRADE && with_goal < PER_GRADE * 3 / 5 && with_lesson < PER_GRADE * 2 / 5
}

/// Rows for `puzzles.tsv`, easiest first. No two puzzles come from one game.
pub fn rows(
    solution: &mut Solution,
    engine: Engine,
    seed: u64,
) -> Result<Vec<String>, Box<dyn Error>> {
    let (mut miner, mut random) = (Miner { solution, engine }, StdRng::seed_from_u64(seed));
    let (mut grades, mut seen) = ([const { Vec::new() }; GRADES], HashSet::new());
    for played in whole_games(seed) {
        for &position in played.up_to(60).positions().choose_multiple(&mut random, TRIES_PER_GAME) {
            let game = Game::from_position(played.rules(), position, 0);
            let moves = count_moves(&game.legal_turns());
            if moves < FEWEST_MOVES || miner.solution.value(&position)? == Value::Loss {
                continue;
            }
            let (goal, right) = miner.solution.best_turns(&position)?;
            let Some(lesson) =
                Scene(position).lesson(right[0], &right).filter(|_| count_moves(&right) == 1)
            else {
                continue;
            };
            let is_plain = right[0].removes.is_some() || Scene(position).blocks(right[0]);
            // The plainest turns fill the first grades only, which spares their search later.
            let open = &grades[..if is_plain { 3 } else { GRADES }];
            if !open.iter().any(|grade| has_room(grade, goal, lesson))
                || !seen.insert(Sample::family(&position))
            {
                continue;
            }
            let depth = miner.depth_needed(&game, &right)?;
            let grade = &mut grades[match depth {
                1 if is_plain => 0,
                ..=2 => 1,
                3..=4 => 2,
                5..=7 => 3,
                _ => 4,
            }];
            if has_room(grade, goal, lesson) {
                let mut puzzle = Puzzle {
                    game,
                    goal,
                    solution: Vec::new(),
                    rating: 0,
                    lesson: Some(lesson),
                    answers: Vec::new(),
                };
                miner.play_out(&mut puzzle)?;
                let choices =
                    4 * moves.min(25) + 40 * puzzle.answers.len() + if is_plain { 0 } else { 200 };
                puzzle.rating = (400 + 120 * depth + choices as u32) as u16;
                grade.push(puzzle);
                break;
            }
        }
        if grades.iter().all(|grade| grade.len() == PER_GRADE) {
            break;
        }
    }
    let mut puzzles = grades.concat();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    Ok(puzzles.iter().map(Puzzle::row).collect())
}
