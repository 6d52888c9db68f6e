use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use merels_engine::{Analyst, Engine};
use merels_rules::{Game, Phase, Rules, Side, Turn};
use merels_tables::{Tables, Value};
use merels_testing::sample_or_all;

use super::plain::{forces, has_gained, lead, played_out};
use crate::{Answer, Attack, Exercise, Explanation, Lesson, Puzzle, Ruling, after_passing};

fn all() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::shipped().iter().chain(Puzzle::of_twelve())
}

fn with_goal(goal: Value) -> impl Iterator<Item = &'static Puzzle> {
    all().filter(move |puzzle| puzzle.goal == goal)
}

/// Tries every legal turn at every step that right turns lead to, as the app would judge them.
fn try_everything(
    puzzle: &Puzzle,
    engine: &mut Engine,
    mut visit: impl FnMut(&Game, Turn, &Ruling),
) {
    let (exercise, never_stop) = (Exercise::Puzzle(puzzle.clone()), AtomicBool::new(false));
    let (mut analyst, mut games) =
        (Analyst::new(engine, None, &never_stop), vec![puzzle.game.clone()]);
    while let Some(game) = games.pop() {
        let answer = exercise.answer(&game, analyst.tables()).unwrap();
        assert!(game.legal_turns().contains(&answer), "{}", puzzle.summary());
        for turn in game.legal_turns() {
            let ruling = exercise.judge(&game, turn, &mut analyst).unwrap();
            assert!(turn != answer || matches!(ruling, Ruling::Solved | Ruling::GoOn(_)));
            visit(&game, turn, &ruling);
            if let Ruling::GoOn(reply) = ruling {
                games.push(played_out(&game, &[turn, reply]));
            }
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
fn there_are_enough_distinct_puzzles_of_each_kind_with_one_first_move() {
    let mut seen = HashSet::new();
    assert!(Puzzle::shipped().len() >= 600 && with_goal(Value::Win).count() >= 250);
    assert_eq!(Puzzle::of_twelve().len(), 100);
    for set in [Puzzle::shipped(), Puzzle::of_twelve()] {
        assert!(set.is_sorted_by_key(|puzzle| puzzle.rating));
    }
    for puzzle in all() {
        let family = format!("{:?} {:?}", puzzle.game.rules(), images(&puzzle.game).min());
        let is_new = seen.insert(family) && seen.insert(puzzle.id());
        assert!(is_new && puzzle.lesson.is_some(), "{}", puzzle.summary());
        let first_moves = puzzle.steps[0].right_turns().map(|turn| (turn.from(), turn.to()));
        assert_eq!(first_moves.collect::<HashSet<_>>().len(), 1);
    }
    for lesson in Lesson::ALL {
        let about_it = Puzzle::shipped().iter().filter(|puzzle| puzzle.lesson == Some(lesson));
        assert!(about_it.count() >= 20, "{lesson:?}");
    }
}

#[test]
fn every_way_through_a_win_ends_with_a_man_or_the_game_within_five_moves() {
    let (mut engine, mut other_ways) = (Engine::new(0), 0);
    for puzzle in with_goal(Value::Win).step_by(sample_or_all(30, 1)) {
        let start = puzzle.game.position();
        let wanted = lead(&start, start.to_move()) + 1;
        try_everything(puzzle, &mut engine, |game, turn, ruling| {
            let after = played_out(game, &[turn]);
            let has_paid_off = has_gained(&after, start.to_move(), wanted);
            match ruling {
                Ruling::Solved => assert!(has_paid_off && after.turns().len() <= 9, "{after:?}"),
                Ruling::GoOn(_) => assert!(!has_paid_off, "{after:?}"),
                _ => return,
            }
            let goes_on = matches!(ruling, Ruling::GoOn(_));
            other_ways += usize::from(goes_on && !puzzle.solution.starts_with(after.turns()));
        });
    }
    assert!(other_ways > sample_or_all(0, 100), "{other_ways}");
}

#[test]
fn a_wins_defence_holds_out_for_as_long_as_any_could() {
    for puzzle in with_goal(Value::Win) {
        let rules = puzzle.game.rules();
        let game = played_out(&puzzle.game, &puzzle.solution);
        let mut attack = Attack::for_a_man(rules, &puzzle.game.position(), u32::MAX);
        for (made, position) in
            game.positions()[1..puzzle.solution.len()].iter().step_by(2).enumerate()
        {
            // Every reply loses within what is left of the solution.
            let left = (puzzle.moves() - made - 1) as u8;
            assert!(attack.cannot_be_stopped(position, left), "{}", puzzle.summary());
        }
    }
}

#[test]
fn every_save_has_a_threat_and_each_wrong_turn_loses_a_man_or_the_game() {
    let mut engine = Engine::new(0);
    for puzzle in with_goal(Value::Draw) {
        let rules = puzzle.game.rules();
        let opponent = puzzle.game.position().to_move().opponent();
        for step in &puzzle.steps {
            let threat = Explanation::of_threat(rules, &step.position).unwrap();
            let start =
                Game::from_position(rules, after_passing(rules, &step.position).unwrap(), 0);
            let wanted = lead(&step.position, opponent) + 1;
            assert!(has_gained(&played_out(&start, &threat.line), opponent, wanted));
            assert!(forces(rules, &start.position(), wanted, threat.moves()));
        }
        try_everything(puzzle, &mut engine, |game, turn, ruling| {
            let after = played_out(game, &[turn]);
            let wanted = lead(&after.position(), opponent) + 1;
            match ruling {
                Ruling::Refuted(found) => {
                    assert!(found.moves() <= 5);
                    assert!(has_gained(&played_out(&after, &found.line), opponent, wanted));
                }
                Ruling::Solved | Ruling::GoOn(_) => {
                    assert!(!forces(rules, &after.position(), wanted, 2))
                }
                _ => panic!("{turn:?} is not shown to lose in {}", puzzle.summary()),
            }
        });
    }
}

#[test]
fn the_easiest_hundred_take_one_plain_move_on_an_open_board() {
    let (rules, mut engine) = (Rules::default(), Engine::new(0));
    for puzzle in Puzzle::shipped()[..100].iter().step_by(sample_or_all(10, 1)) {
        let position = puzzle.game.position();
        assert!(puzzle.moves() == 1 && position.occupied().len() <= 12, "{}", puzzle.summary());
        assert!(Side::BOTH.iter().all(|&side| position.phase(rules, side) != Phase::Flying));
        let right = (puzzle.solution[0].from(), puzzle.solution[0].to());
        try_everything(puzzle, &mut engine, |_, turn, ruling| {
            // Any man may be taken, and a threat that is ignored is carried out at once.
            assert_eq!((turn.from(), turn.to()) == right, *ruling == Ruling::Solved);
            if let (Value::Draw, Ruling::Refuted(found)) = (puzzle.goal, ruling) {
                assert_eq!(found.line.len(), 1, "{}", puzzle.summary());
            }
        });
    }
}

/// All of them with `MERELS_SOLUTION` set to a solution's folder, and otherwise those that ship.
#[test]
fn the_puzzles_agree_with_the_tables() {
    let solution = std::env::var_os("MERELS_SOLUTION");
    let mut tables = solution
        .map_or_else(Tables::shipped, |folder| Tables::with_solution(folder.as_ref()).unwrap());
    let mut checked = 0;
    for puzzle in all() {
        let rules = puzzle.game.rules();
        let mut value = |position| tables.probe(rules, &position).unwrap().map(|entry| entry.value);
        for step in &puzzle.steps {
            for &(turn, answer) in &step.answers {
                let after = step.position.after(rules, turn);
                let Some(kept) = value(after).map(Value::reversed) else { continue };
                let is_wrong = matches!(answer, Answer::Wrong(_) | Answer::Spoils(_));
                assert_eq!(kept.cmp(&puzzle.goal).is_eq(), !is_wrong, "{}", puzzle.summary());
                if let Answer::Wrong(Some(reply)) | Answer::Spoils(reply) | Answer::GoOn(reply) =
                    answer
                {
                    assert!(value(after.after(rules, reply)).is_none_or(|value| value == kept));
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_row_that_is_cut_short_or_too_long_is_refused() {
    let row = Puzzle::shipped().iter().find(|puzzle| puzzle.steps.len() == 2).unwrap().row();
    assert!(Puzzle::read(Rules::default(), &row).is_some());
    for end in 0..row.rfind(' ').unwrap() {
        assert_eq!(Puzzle::read(Rules::default(), &row[..end]), None);
    }
    assert_eq!(Puzzle::read(Rules::default(), &format!("{row}\ta1")), None);
}
