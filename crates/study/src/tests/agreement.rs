//! An exercise's task, its verdict on each turn and the reason for that verdict agree.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicBool;

use merels_engine::{Analyst, Engine};
use merels_rules::{Game, Phase, Position, Reason, Side, Turn};
use merels_tables::{Tables, Value};
use merels_testing::sample_or_all;

use super::claims::{PLAIN_MOVES, check_reason, takes_the_wrong_man, threatened};
use super::plain::{follows, forces, has_gained, lead, played_out};
use crate::{Cause, Exercise, Goal, Lesson, Lure, Motif, Puzzle, Ruling};

/// A turn that the player tried, beside those that would have been accepted.
struct Tried<'a> {
    before: &'a Game,
    turn: Turn,
    after: Game,
    ruling: &'a Ruling,
    right: &'a [Turn],
    /// The moves that the task still allows, this one included.
    left: usize,
}

/// Tries every legal turn, and checks its reason. In each position it goes on along `breadth` of
/// the accepted turns.
fn try_everything(
    exercise: &Exercise,
    engine: &mut Engine,
    breadth: usize,
    mut visit: impl FnMut(&Tried),
) {
    let never_stop = AtomicBool::new(false);
    let mut analyst = Analyst::new(engine, None, &never_stop);
    let (mut games, mut seen) = (vec![exercise.start().clone()], HashSet::new());
    while let Some(before) = games.pop() {
        let made = (before.turns().len() - exercise.start().turns().len()) / 2;
        let left = usize::from(exercise.goal().turns()) - made;
        if !seen.insert((before.position(), made)) {
            continue;
        }
        let judge = |turn| (turn, exercise.judge(&before, turn, &mut analyst).unwrap());
        let rulings: Vec<_> = before.legal_turns().into_iter().map(judge).collect();
        let accepted =
            rulings.iter().filter(|(_, it)| matches!(it, Ruling::Solved | Ruling::GoOn(_)));
        let right: Vec<_> = accepted.map(|&(turn, _)| turn).collect();
        assert!(left > 0 && !right.is_empty(), "{}", before.position_text());
        for &(turn, ref ruling) in &rulings {
            let after = played_out(&before, &[turn]);
            let end = played_out(&after, ruling.sequel());
            let is_wrong_man = takes_the_wrong_man(turn, &right);
            match ruling {
                Ruling::GoOn(_) if right.iter().take(breadth).any(|&it| it == turn) => {
                    games.push(end)
                }
                Ruling::Refuted(found) => {
                    check_reason(&after, found, turn, &right);
                    assert!(!found.cause.is_missed_chance());
                    assert_eq!(found.cause == Cause::WrongMan, is_wrong_man);
                }
                Ruling::Wrong { lure, .. } => {
                    let due = if is_wrong_man { Lure::WrongMan } else { Lure::WrongMill };
                    assert_eq!(*lure, turn.takes().then_some(due));
                }
                Ruling::Solved | Ruling::GoOn(_) | Ruling::Slower(_) => {}
            }
            visit(&Tried { before: &before, turn, after, ruling, right: &right, left });
        }
    }
}

/// For `side`, if a shipped table has it.
fn value(tables: &mut Tables, game: &Game, side: Side) -> Option<Value> {
    let value = tables.probe(game.rules(), &game.position()).unwrap()?.value;
    Some(if game.position().to_move() == side { value } else { value.reversed() })
}

fn name(ruling: &Ruling) -> String {
    match ruling {
        Ruling::Solved | Ruling::GoOn(_) => "right".to_owned(),
        Ruling::Slower(reply) => format!("slower, taken back: {}", reply.is_some()),
        Ruling::Refuted(found) => format!("refuted: {:?}", found.stake),
        Ruling::Wrong { lure, .. } => format!("wrong: {lure:?}"),
    }
}

/// Whether the turns that solved a puzzle show its idea.
fn shows(motif: Motif, Tried { after: end, .. }: &Tried, first_right: &[Turn]) -> bool {
    let (rules, line, positions) = (end.rules(), end.turns(), end.positions());
    let (start, first, last) = (&positions[0], line[0], line.len() - 1);
    let side = start.to_move();
    let gaps = |position: &Position| -> HashSet<_> {
        threatened(rules, position).into_iter().map(|turn| turn.to().unwrap()).collect()
    };
    let is_in_a_mill = |index: usize, point| {
        let men = positions[index].men(side);
        let mut mills = rules.board().mills();
        mills.any(|mill| mill.contains(&point) && mill.iter().all(|&point| men.contains(point)))
    };
    let (closing, takes) = (line[last].to().unwrap(), line[last].takes());
    let faced = || &positions[last - 1];
    let is_unstoppable = || {
        takes
            && gaps(faced()).contains(&closing)
            && faced().turns(rules).iter().all(|reply| reply.to() != Some(closing))
    };
    let is_double = || takes && gaps(faced()).len() >= 2;
    let could_take = start.turns(rules).iter().any(|turn| turn.takes());
    let blocks = || gaps(start).contains(&first.to().unwrap());
    match motif {
        Motif::Taught { lesson } => match lesson {
            Lesson::FirstGame => last == 0 && takes,
            Lesson::Block => blocks(),
            Lesson::Patience => could_take && !first.takes(),
            Lesson::Removal => {
                let is_wrong = |turn: &Turn| !first_right.contains(turn);
                start
                    .turns(rules)
                    .into_iter()
                    .filter(is_wrong)
                    .any(|turn| takes_the_wrong_man(turn, &[first]))
            }
            Lesson::DoubleThreat => is_double(),
            Lesson::Flying => is_double() && faced().phase(rules, side.opponent()) == Phase::Flying,
            Lesson::OpenMill => is_unstoppable() && (0..last).any(|at| is_in_a_mill(at, closing)),
            Lesson::RunningMill => {
                let runs = |at: usize, turn: &Turn| {
                    turn.takes() && turn.from().is_some_and(|from| is_in_a_mill(at, from))
                };
                (0..=last).step_by(2).any(|at| runs(at, &line[at]))
                    || threatened(rules, &positions[1]).iter().any(|turn| runs(1, turn))
            }
            Lesson::Crossings | Lesson::Room => false,
        },
        Motif::Blockade => end.outcome().is_some_and(|end| end.reason == Reason::Blocked),
        Motif::GiveWay => takes && line[last - 1].from() == Some(closing),
        Motif::UnstoppableMill => is_unstoppable(),
        Motif::Exchange => end.position().men_left(side) < start.men_left(side),
        Motif::Attack => last > 0 && has_gained(end, side, lead(start, side) + 1),
        Motif::StrikeFirst => first.takes(),
        Motif::CounterThreat => !gaps(&positions[1]).is_empty(),
        Motif::Foresight => !first.takes() && !blocks(),
    }
}

/// Checks a turn in a puzzle whose task is to win a man or the game in time, and keep the win.
fn check_win(tried: &Tried, start: &Position) {
    let Tried { before, turn, ref after, ruling, left, .. } = *tried;
    let (side, about) = (start.to_move(), format!("{turn:?} in {}", before.position_text()));
    let wanted = lead(start, side) + 1;
    let has_paid_off = has_gained(after, side, wanted);
    match *ruling {
        Ruling::Solved => assert!(has_paid_off, "{about}"),
        Ruling::GoOn(_) => {
            let comes = || follows(before.rules(), &before.position(), turn, wanted, left);
            assert!(!has_paid_off && (left > PLAIN_MOVES || comes()), "{about}");
        }
        Ruling::Slower(reply) => {
            assert!(!has_paid_off, "{about}");
            // Whoever is a man up and has not solved it must be shown the man that goes back.
            let is_a_man_up = lead(&after.position(), side) >= wanted;
            let taken_back =
                reply.map(|reply| lead(&after.position().after(after.rules(), reply), side));
            assert_eq!(taken_back, is_a_man_up.then_some(wanted - 1), "{about}");
        }
        // It does half of the task, so it needs a reason of its own.
        Ruling::Wrong { lure, .. } => {
            assert!(lure.is_some() || !has_paid_off || !turn.takes(), "{about}");
        }
        Ruling::Refuted(_) => {}
    }
}

fn check_puzzle(puzzle: &Puzzle, engine: &mut Engine, counts: &mut BTreeMap<String, usize>) {
    let (start, mut tables) = (puzzle.game.position(), Tables::shipped());
    let (side, exercise) = (start.to_move(), Exercise::Puzzle(puzzle.clone()));
    let (mut first_right, mut longest) = (Vec::new(), 0);
    try_everything(&exercise, engine, usize::MAX, |tried| {
        let Tried { turn, ref after, ruling, .. } = *tried;
        let about = format!("{turn:?} in {}", tried.before.position_text());
        if tried.before.turns().is_empty() {
            first_right = tried.right.to_vec();
            *counts.entry(format!("first move {}", name(ruling))).or_default() += 1;
        }
        *counts.entry("turns".to_owned()).or_default() += 1;
        // A miss is a turn that lets the win or the draw go, and what is played out bears that out.
        for game in [after, &played_out(after, ruling.sequel())] {
            if let Some(value) = value(&mut tables, game, side) {
                assert_eq!(value < puzzle.goal, ruling.is_a_miss(), "{about}");
                *counts.entry("probed".to_owned()).or_default() += 1;
            }
        }
        if puzzle.goal == Value::Win {
            check_win(tried, &start);
        } else if !matches!(ruling, Ruling::Refuted(_)) {
            let wanted = lead(&after.position(), side.opponent()) + 1;
            assert!(tried.right.contains(&turn), "no reason: {about}");
            assert!(!forces(after.rules(), &after.position(), wanted, 2), "{about}");
        }
        if *ruling == Ruling::Solved {
            let motif = Motif::of(puzzle, after.turns()).unwrap();
            assert!(shows(motif, tried, &first_right), "{motif:?} after {about}");
            assert!(puzzle.goal != Value::Win || motif != Lesson::Block.into(), "{about}");
            longest = longest.max(after.turns().len().div_ceil(2));
            if after.turns() == puzzle.solution {
                *counts.entry(format!("{} by {motif:?}", puzzle.goal.name())).or_default() += 1;
            }
        }
    });
    assert_eq!(longest, exercise.goal().turns().into(), "{}", puzzle.summary());
}

#[test]
fn in_every_puzzle_the_task_the_verdict_and_the_reason_agree() {
    let (mut engine, mut counts) = (Engine::new(0), BTreeMap::new());
    let all = Puzzle::shipped().iter().chain(Puzzle::of_twelve());
    for puzzle in all.step_by(sample_or_all(53, 1)) {
        check_puzzle(puzzle, &mut engine, &mut counts);
    }
    println!("{counts:#?}");
    assert!(counts["turns"] > sample_or_all(200, 20_000), "{counts:?}");
}

/// The puzzle in that row of the file, and the ruling on a first turn.
fn ruling_in_row(row: usize, turn: &str) -> (&'static Puzzle, Ruling) {
    let (puzzle, mut engine) = (&Puzzle::shipped()[row - 1], Engine::new(0));
    let turn = puzzle.game.rules().board().parse_turn(turn).unwrap();
    let never_stop = AtomicBool::new(false);
    let mut analyst = Analyst::new(&mut engine, None, &never_stop);
    (puzzle, Exercise::Puzzle(puzzle.clone()).judge(&puzzle.game, turn, &mut analyst).unwrap())
}

#[test]
fn a_man_that_is_taken_back_is_shown_to_be() {
    let (_, ruling) = ruling_in_row(107, "f6-d6xd2");
    assert!(matches!(ruling, Ruling::Slower(Some(reply)) if reply.takes()), "{ruling:?}");
}

#[test]
fn a_man_that_is_won_at_the_cost_of_the_win_is_called_the_wrong_one() {
    let (_, ruling) = ruling_in_row(103, "d1-g1xa7");
    let Ruling::Refuted(found) = ruling else { panic!("{ruling:?}") };
    assert_eq!(found.cause, Cause::WrongMan);
}

#[test]
fn a_win_that_begins_with_a_block_has_the_idea_that_ends_it() {
    let (puzzle, _) = ruling_in_row(602, "d2");
    assert_eq!(Motif::of(puzzle, &puzzle.solution), Some(Motif::Blockade));
}

/// Whether `side`, who has just moved or is to, can do a task about men in `left` moves.
fn can_do(goal: Goal, start: &Position, game: &Game, left: usize) -> bool {
    let (side, position) = (start.to_move(), game.position());
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(side);
    }
    let next = |turn, left| can_do(goal, start, &played_out(game, &[turn]), left);
    if position.to_move() != side {
        return game.legal_turns().into_iter().all(|turn| next(turn, left));
    }
    let gained = lead(&position, side) - lead(start, side);
    match goal {
        Goal::Safe { .. } if position.men_left(side) < start.men_left(side) => false,
        Goal::Safe { .. } if left == 0 => true,
        Goal::Gain { men, .. } if gained >= men.into() => true,
        Goal::Gain { men, .. } if gained + (left as i32) < men.into() => false,
        _ => left > 0 && game.legal_turns().into_iter().any(|turn| next(turn, left - 1)),
    }
}

#[test]
fn in_every_lesson_the_task_the_verdict_and_the_reason_agree() {
    let (mut engine, mut tables) = (Engine::new(0), Tables::shipped());
    let mut counts = BTreeMap::<String, usize>::new();
    let all = Lesson::ALL[1..].iter().flat_map(|lesson| lesson.positions());
    for position in all.skip(sample_or_all(2, 0)).step_by(sample_or_all(9, 1)) {
        let (goal, start) = (position.goal, position.game.position());
        let mut is_in_reach = |game: &Game, left| {
            let mut value = || value(&mut tables, game, start.to_move());
            match goal {
                Goal::KeepDraw { .. } => value().map(|value| value >= Value::Draw),
                Goal::KeepWin { .. } => value().map(|value| value == Value::Win),
                _ => Some(can_do(goal, &start, game, left)),
            }
        };
        try_everything(&Exercise::Lesson(position), &mut engine, sample_or_all(0, 2), |tried| {
            let Tried { turn, ref after, ruling, left, .. } = *tried;
            let about = format!("{turn:?} in {}: {ruling:?}", tried.before.position_text());
            assert_eq!(is_in_reach(after, left - 1), Some(!ruling.is_a_miss()), "{about}");
            // The reply that is played out is one after which the task cannot be done.
            if ruling.is_a_miss() && after.outcome().is_none() {
                let answered = played_out(after, &ruling.sequel()[..1]);
                assert_ne!(is_in_reach(&answered, left - 1), Some(true), "{about}");
            }
            *counts.entry(name(ruling)).or_default() += 1;
        });
    }
    println!("{counts:#?}");
    assert!(counts["refuted: Man"] > sample_or_all(5, 100), "{counts:?}");
}
