use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use merels_engine::Engine;
use merels_engine::internals::Analyst;
use merels_rules::{Game, Rules, Side, Turn};
use merels_study::{Answer, Exercise, Goal, Lesson, Puzzle, Ruling};
use merels_tables::{Tables, Value};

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
            Ruling::Wrong(_) => panic!("the answer is refused in {exercise:?}"),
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
    for position in Lesson::ALL[1..].iter().map(|lesson| lesson.positions()[0]) {
        let right = position.goal.first_turns(&position.game, &mut tables);
        for turn in position.game.legal_turns() {
            let ruling = judge(&Exercise::Lesson(position), &position.game, turn, &mut engine);
            assert_eq!(
                matches!(ruling, Ruling::Wrong(Some(_))),
                !right.contains(&turn),
                "{position:?} {turn:?}"
            );
        }
    }
}

/// The board's sixteen symmetries, by coordinates and apart from the miner's own.
fn images(game: &Game) -> impl Iterator<Item = String> {
    let (position, board) = (game.position(), game.rules().board());
    (0..16).map(move |symmetry: u8| {
        let image = |point| {
            let (x, y) = board.coordinates(point);
            let (x, y) = (i32::from(x) - 3, i32::from(y) - 3);
            let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
            let (x, y) =
                (if symmetry & 2 == 0 { x } else { -x }, if symmetry & 4 == 0 { y } else { -y });
            let ring = x.abs().max(y.abs());
            let other = if symmetry & 8 == 0 { ring } else { 4 - ring };
            (x / ring * other, y / ring * other)
        };
        let army = |side| {
            let mut men: Vec<_> = position.men(side).iter().map(image).collect();
            men.sort();
            (men, position.hand(side))
        };
        format!("{:?}", [position.to_move(), position.to_move().opponent()].map(army))
    })
}

#[test]
fn there_are_500_distinct_puzzles_with_one_first_move() {
    let (mut engine, mut seen) = (Engine::new(0), HashSet::new());
    assert!(Puzzle::shipped().len() >= 500);
    for puzzle in Puzzle::shipped() {
        assert!(
            seen.insert(images(&puzzle.game).min().unwrap()) && seen.insert(puzzle.id()),
            "{}",
            puzzle.summary()
        );
        let right = puzzle.answers[0].iter().filter(|(_, answer)| *answer == Answer::Right);
        assert_eq!(right.map(|(turn, _)| (turn.from, turn.to)).collect::<HashSet<_>>().len(), 1);
        assert!(puzzle.lesson.is_some());
        assert_eq!(solve(&Exercise::Puzzle(puzzle.clone()), &mut engine).turns(), puzzle.solution);
    }
}

/// All of them with `MERELS_SOLUTION` set to a solution's folder, and otherwise those that ship.
#[test]
fn the_puzzles_agree_with_the_tables() {
    let solution = std::env::var_os("MERELS_SOLUTION");
    let mut tables = solution
        .map_or_else(Tables::shipped, |folder| Tables::with_solution(folder.as_ref()).unwrap());
    let mut checked = 0;
    for puzzle in Puzzle::shipped() {
        let mut value =
            |position| tables.probe(Rules::default(), &position).unwrap().map(|entry| entry.value);
        let mut position = puzzle.game.position();
        for (step, turns) in puzzle.answers.iter().zip(puzzle.solution.chunks(2)) {
            for &(turn, answer) in step {
                let Some(after) = value(position.after(turn)).map(Value::reversed) else {
                    continue;
                };
                assert_eq!(
                    after.cmp(&puzzle.goal).is_eq(),
                    answer == Answer::Right,
                    "{}",
                    puzzle.summary()
                );
                if let Answer::Wrong(Some(reply)) = answer {
                    assert!(
                        value(position.after(turn).after(reply))
                            .is_none_or(|value| value < puzzle.goal)
                    );
                }
                checked += 1;
            }
            position = turns.iter().fold(position, |position, &turn| position.after(turn));
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_changed_row_is_refused() {
    let row = Puzzle::shipped()[0].row();
    assert!(Puzzle::read(Rules::default(), &row).is_some());
    for end in 0..row.rfind(' ').unwrap() {
        assert_eq!(Puzzle::read(Rules::default(), &row[..end]), None);
    }
}
