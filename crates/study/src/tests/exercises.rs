use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use merels_engine::{Analyst, Engine};
use merels_rules::{Game, Reason, Rules, Side, Turn};
use merels_tables::Tables;
use merels_testing::sample_or_all;

use crate::{Cause, Exercise, Explanation, Goal, Idea, Lesson, Ruling, threats};

fn judge(exercise: &Exercise, game: &Game, turn: Turn, engine: &mut Engine) -> Ruling {
    exercise.judge(game, turn, &mut Analyst::new(engine, None, &AtomicBool::new(false))).unwrap()
}

/// Follows the answers to the end, and gives the game.
fn solve(exercise: &Exercise, engine: &mut Engine) -> Game {
    let mut game = exercise.start().clone();
    loop {
        let turn = exercise
            .answer(&game, engine.tables_mut())
            .unwrap_or_else(|| panic!("no answer in {exercise:?}"));
        let ruling = judge(exercise, &game, turn, engine);
        game.play(turn).unwrap();
        match ruling {
            Ruling::Solved => return game,
            Ruling::GoOn(reply) => game.play(reply).unwrap(),
            _ => panic!("the answer is refused in {exercise:?}"),
        }
    }
}

#[test]
fn every_lesson_has_positions_whose_goal_can_be_reached() {
    let (mut engine, mut ids) = (Engine::new(0), HashSet::new());
    for lesson in Lesson::ALL {
        assert!(lesson.positions().len() >= 3, "{lesson:?}");
        for position in lesson.positions() {
            assert!(ids.insert(position.id));
            let game = solve(&Exercise::Lesson(position), &mut engine);
            let lost =
                |side| position.game.position().men_left(side) - game.position().men_left(side);
            let reached = match position.goal {
                Goal::Win { .. } => game.outcome().unwrap().winner == Some(Side::White),
                Goal::Draw => game.outcome().unwrap().winner.is_none(),
                Goal::Gain { men, .. } => lost(Side::Black) >= lost(Side::White) + u32::from(men),
                Goal::Safe { .. } => lost(Side::White) == 0,
                _ => game.turns().len() == 2 * usize::from(position.goal.turns()) - 1,
            };
            assert!(reached, "{position:?}");
        }
    }
}

#[test]
fn a_lesson_accepts_exactly_the_turns_that_reach_its_goal() {
    let (mut engine, mut tables) = (Engine::new(0), Tables::shipped());
    let right_in = |id, tables: &mut Tables| {
        let position =
            Lesson::FirstGame.positions().into_iter().find(|position| position.id == id).unwrap();
        Rules::default().board().turns_text(&position.goal.first_turns(&position.game, tables))
    };
    for (id, right) in
        [("block", "b2"), ("remove", "f2xf4"), ("blockade", "g1-d1"), ("repetition", "d5-d6")]
    {
        assert_eq!(right_in(id, &mut tables), right);
    }
    // The texts name these moves, and do not say which man to take.
    for (id, named, men) in [("mill", "f2x", 4), ("slide", "f4-f6x", 5), ("fly", "d2-g7x", 5)] {
        let right = right_in(id, &mut tables);
        assert!(
            right.split(' ').all(|turn| turn.starts_with(named)) && right.split(' ').count() == men,
            "{right}"
        );
    }
    let lessons = Lesson::ALL[1..].iter().step_by(sample_or_all(4, 1));
    for position in lessons.map(|lesson| lesson.positions()[0]) {
        let right = position.goal.first_turns(&position.game, &mut tables);
        for turn in position.game.legal_turns() {
            let ruling = judge(&Exercise::Lesson(position), &position.game, turn, &mut engine);
            assert_eq!(
                ruling.is_a_miss() && !ruling.sequel().is_empty(),
                !right.contains(&turn),
                "{position:?} {turn:?}"
            );
        }
    }
}

#[test]
fn each_lessons_example_shows_what_its_caption_says() {
    let (rules, board) = (Rules::default(), Rules::default().board());
    for lesson in Lesson::ALL.into_iter().skip(1) {
        let Idea { start, line, points } = Idea::of(lesson).unwrap();
        let mut game = start.clone();
        line.iter().for_each(|&turn| game.play(turn).unwrap());
        let (first, last) = (start.position(), game.position());
        let room = |side| board.around(last.men(side)) - last.occupied();
        let threats_at = |turns: usize, side| threats(rules, &game.positions()[turns], side).len();
        let cause = || Explanation::of_attack(rules, first, line.clone()).cause;
        let ending = game.outcome().map(|outcome| outcome.reason);
        let is_shown = match lesson {
            Lesson::Crossings => (room(Side::White).len(), room(Side::Black).len()) == (8, 4),
            Lesson::Patience => {
                last.men_left(Side::White) == 8 && points.len() >= 3 * room(Side::Black).len()
            }
            Lesson::Block => {
                [0, 1].map(|turns| threats_at(turns, Side::Black)) == [1, 0]
                    && threats_at(3, Side::White) == 1
            }
            Lesson::DoubleThreat => cause() == Cause::DoubleThreat,
            Lesson::OpenMill => cause() == Cause::UnstoppableMill,
            Lesson::RunningMill => {
                cause() == Cause::RunningMill && line.iter().step_by(2).all(|turn| turn.takes())
            }
            Lesson::Removal => [0, 1].map(|turns| threats_at(turns, Side::Black)) == [1, 0],
            Lesson::Room => ending == Some(Reason::Blocked),
            Lesson::Flying => {
                [0, 1, 2].map(|turns| threats_at(turns, Side::White)) == [1, 0, 2]
                    && ending == Some(Reason::TwoMen)
            }
            Lesson::FirstGame => unreachable!(),
        };
        assert!(is_shown, "{lesson:?}");
        assert!(points.is_empty() || points == room(Side::White), "{lesson:?}");
    }
}
