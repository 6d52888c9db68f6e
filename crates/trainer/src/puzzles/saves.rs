//! Works out a "save the draw" puzzle: a threat, and what every turn that ignores it loses to.

use merels_rules::{Position, Rules, Turn};
use merels_study::{Answer, Attack, Explanation, Puzzle, Step};
use merels_tables::{TableError, Value};

use crate::games::{Solution, count_moves};
use crate::puzzles::draft::{Draft, Outcome, gather_steps};

const MOST_STEPS: usize = 12;
/// After a right turn, the opponent cannot force a man within so many moves.
const SAFE_MOVES: u8 = 3;
const POSITIONS: u32 = 1_000_000;

/// A position with a threat to meet, where every turn that loses can be shown to.
struct Danger {
    step: Step,
    /// The moves in the longest refutation.
    foresight: usize,
}

/// The first reply that keeps the opponent's win and pays off soonest, and the moves that it takes.
fn refutation(solution: &mut Solution, step: &Step, turn: Turn) -> Outcome<(Turn, usize)> {
    let (after, mut attack) =
        (step.position.after(solution.rules, turn), step.attack_on(solution.rules, turn));
    let Some(fewest) = attack.moves_needed(&after, Puzzle::MOST_MOVES) else { return Ok(None) };
    for moves in fewest..=Puzzle::MOST_MOVES {
        for reply in attack.turns_that_succeed(&after, moves) {
            // The app plays the rest out by itself, and must not throw the win away in doing so.
            let Some(found) = step.refutation(solution.rules, turn, reply) else { continue };
            let end = found
                .line
                .iter()
                .fold(after, |position, &turn| position.after(solution.rules, turn));
            if solution.value(&after.after(solution.rules, reply))? == Value::Loss
                && solution.value(&end)? == Value::Loss
            {
                return Ok(Some((reply, found.moves())));
            }
        }
    }
    Ok(None)
}

fn danger(solution: &mut Solution, position: Position) -> Outcome<Danger> {
    let rules = solution.rules;
    if Explanation::of_threat(rules, &position).is_none() {
        return Ok(None);
    }
    let ((value, right), turns) = (solution.best_turns(&position)?, position.turns(rules));
    let is_safe = |&turn: &Turn| {
        let after = position.after(solution.rules, turn);
        let mut attack = Attack::for_a_man(rules, &after, POSITIONS);
        !attack.succeeds(&after, SAFE_MOVES) && !attack.is_spent()
    };
    let is_a_choice = 2 * count_moves(&right) <= count_moves(&turns);
    if value != Value::Draw || !is_a_choice || !right.iter().all(is_safe) {
        return Ok(None);
    }
    let verdict = |turn| if right.contains(&turn) { Answer::Right } else { Answer::Wrong(None) };
    let answers = turns.iter().map(|&turn| (turn, verdict(turn))).collect();
    let mut danger = Danger { step: Step { position, moves_made: 0, answers }, foresight: 0 };
    for (index, turn) in turns.into_iter().enumerate().filter(|(_, turn)| !right.contains(turn)) {
        let Some((reply, moves)) = refutation(solution, &danger.step, turn)? else {
            return Ok(None);
        };
        danger.step.answers[index].1 = Answer::Wrong(Some(reply));
        danger.foresight = danger.foresight.max(moves);
    }
    Ok(Some(danger))
}

/// The puzzle goes on if a sound reply makes a new danger.
fn answer_to_right_turn(solution: &mut Solution, after: Position) -> Result<Answer, TableError> {
    for reply in solution.plainest_turns(&after)? {
        if danger(solution, after.after(solution.rules, reply))?.is_some() {
            return Ok(Answer::GoOn(reply));
        }
    }
    Ok(Answer::Right)
}

/// `None` unless `start` has a threat, and each wrong turn there loses a man or the game soon.
pub fn draft(solution: &mut Solution, start: Position, most_moves: usize) -> Outcome<Draft> {
    let mut foresight = 0;
    let steps = gather_steps(solution.rules, start, MOST_STEPS, |position, made| {
        let Some(mut danger) = danger(solution, position)? else { return Ok(None) };
        foresight = foresight.max(danger.foresight);
        for (turn, answer) in &mut danger.step.answers {
            if *answer == Answer::Right && made + 1 < most_moves {
                *answer = answer_to_right_turn(solution, position.after(solution.rules, *turn))?;
            }
        }
        Ok(Some(danger.step.answers))
    })?;
    Ok(steps.map(|steps| Draft { solution: first_line(solution.rules, &steps), steps, foresight }))
}

fn first_line(rules: Rules, steps: &[Step]) -> Vec<Turn> {
    let (mut line, mut next) = (Vec::new(), steps.first());
    while let Some(step) = next.take() {
        let Some(turn) = step.right_turns().next() else { break };
        line.push(turn);
        if let Some(Answer::GoOn(reply)) = step.answer_to(turn) {
            line.push(reply);
            let place = (step.position.after(rules, turn).after(rules, reply), step.moves_made + 1);
            next = steps.iter().find(|step| (step.position, step.moves_made) == place);
        }
    }
    line
}
