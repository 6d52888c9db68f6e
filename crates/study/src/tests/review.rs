use std::sync::atomic::{AtomicBool, Ordering};

use merels_engine::{Analyst, Engine, EngineError};
use merels_rules::{Game, Outcome, Reason, Rules, Side, Variant};
use merels_tables::Value;
use merels_testing::sample_or_all;

use crate::{Exercise, Purpose, Review, Reviewer, threats};

fn play(mut game: Game, turns: &str) -> Game {
    turns.split_whitespace().for_each(|turn| game.play_text(turn).unwrap());
    game
}

fn review(game: &Game, outcome: Option<Outcome>) -> Review {
    let (mut engine, never_stop) = (Engine::new(0), AtomicBool::new(false));
    let mut analyst = Analyst::new(&mut engine, None, &never_stop);
    Reviewer::new(game.clone(), outcome).finish(&mut analyst).unwrap()
}

// A host runs these on another thread, and keeps a copy in case the job is dropped.
const _: () = {
    const fn can_be_a_job<T: Clone + Send>() {}
    can_be_a_job::<Exercise>();
    can_be_a_job::<Reviewer>();
};

#[test]
fn a_review_that_was_stopped_goes_on_to_the_same_result() {
    let game = play(Game::new(Rules::default()), "a1 d6 d1 d2 g1xd2 f4");
    let (mut engine, stop) = (Engine::new(0), AtomicBool::new(false));
    let mut analyst = Analyst::new(&mut engine, None, &stop);
    let mut reviewer = Reviewer::new(game.clone(), None);
    for _ in game.positions() {
        stop.store(true, Ordering::Relaxed);
        assert!(matches!(reviewer.advance(&mut analyst), Err(EngineError::Stopped)));
        stop.store(false, Ordering::Relaxed);
        reviewer.advance(&mut analyst).unwrap();
    }
    assert_eq!(reviewer.finish(&mut analyst).unwrap(), review(&game, None));
}

#[test]
fn exact_verdicts_are_true_and_better_lines_are_legal() {
    let rows = include_str!("../../../../tests/data/games.tsv")
        .lines()
        .filter_map(|row| row.split_once('\t'));
    let (mut right, mut all) = (0, 0);
    for (turns, truth) in rows.take(sample_or_all(1, usize::MAX)) {
        let game = play(Game::new(Rules::default()), turns);
        let review = review(&game, None);
        assert!(review.turns[..9].iter().all(|verdict| verdict.exact) && !review.turns[12].exact);
        assert!(review.turns[review.decided_at.unwrap()].error.is_some());
        for (index, (verdict, letter)) in review.turns.iter().zip(truth.bytes()).enumerate() {
            let is_true = b"ldw"[verdict.value as usize] == letter;
            assert!(is_true || !verdict.exact, "{turns}: {index}");
            right += usize::from(is_true);
            all += 1;
            if let Some(slip) = &verdict.error {
                assert!(slip.was > verdict.value && slip.better[0] != verdict.turn);
                play(game.up_to(index), &slip.better.join(" "));
            }
        }
    }
    assert!(right * 10 > all * 9, "{right} of {all}");
}

#[test]
fn no_turn_decides_a_draw_or_a_resignation_in_a_sound_position() {
    let ended = |winner, reason| Some(Outcome { winner, reason });
    let lost = play(Game::new(Rules::default()), "b6 g4 b4 b2 d6 f6");
    assert_eq!(review(&lost, ended(Some(Side::Black), Reason::Resignation)).decided_at, Some(4));
    assert_eq!(review(&lost, ended(Some(Side::White), Reason::Resignation)).decided_at, None);
    assert_eq!(review(&lost, ended(None, Reason::Agreement)).decided_at, None);
    assert_eq!(
        review(&lost.up_to(4), ended(Some(Side::Black), Reason::Resignation)).decided_at,
        None
    );
    assert_eq!(review(&lost.up_to(0), None), Review { complete: true, ..Review::default() });
}

#[test]
fn six_and_twelves_opening_are_exact_and_lasker_is_estimated() {
    let six = review(&play(Game::new(Rules::standard(Variant::Six)), "a1 c1 a3 e5 a5xe5 e1"), None);
    assert!(six.turns.iter().all(|verdict| verdict.exact));
    let twelve = review(&play(Game::new(Rules::standard(Variant::Twelve)), "d6 f4"), None);
    assert!(twelve.turns.iter().all(|verdict| verdict.exact));
    assert_eq!(twelve.turns[0].error.as_ref().map(|error| error.was), Some(Value::Win));
    let lasker = review(&play(Game::new(Rules::standard(Variant::Lasker)), "d6 f4"), None);
    assert!(lasker.turns.iter().all(|verdict| !verdict.exact));
}

#[test]
fn a_win_that_the_quiet_limit_stops_is_said_to_be_out_of_reach() {
    for (quiet, out_of_reach) in [(0, false), (47, false), (48, true)] {
        let start = Game::from_position_text(
            Rules::default(),
            &format!(".../.../.../BBB.../.../.../WWW w 0 0 {quiet}"),
        )
        .unwrap();
        let winning = review(&play(start.clone(), "a1-a7"), None).turns[0]
            .error
            .clone()
            .map(|slip| slip.better[0].clone());
        let verdict =
            review(&play(start, &winning.unwrap_or("a1-a7".into())), None).turns.remove(0);
        assert_eq!((verdict.value, verdict.out_of_reach), (Value::Win, out_of_reach), "{quiet}");
    }
}

#[test]
fn every_purpose_is_true() {
    let mut seen = std::collections::HashSet::new();
    for rules in merels_testing::each_game_and_rule() {
        let mut engine = Engine::new(3);
        let (board, mut game) = (rules.board(), Game::new(rules));
        while let Some(next) =
            engine.choose(&game, merels_engine::Level::Easy, &false.into()).unwrap()
        {
            let (position, side) = (game.position(), game.position().to_move());
            for turn in game.legal_turns() {
                let (after, Some(purpose)) =
                    (position.after(rules, turn), Purpose::seen(rules, &position, turn))
                else {
                    continue;
                };
                let held = |mill: &str, side| {
                    mill.split('-')
                        .filter(|name| after.men(side).contains(board.parse_point(name).unwrap()))
                        .count()
                };
                let is_true = match &purpose {
                    Purpose::Wins => {
                        after.ending(rules).is_some_and(|end| end.winner == Some(side))
                    }
                    Purpose::Closes { mill } => {
                        held(mill, side) == 3
                            && mill.contains(&board.point_text(turn.to().unwrap()))
                    }
                    Purpose::Blocks { mill } => {
                        (held(mill, side), held(mill, side.opponent())) == (1, 2)
                    }
                    Purpose::Threatens { mill } => {
                        (held(mill, side), held(mill, side.opponent())) == (2, 0)
                    }
                    Purpose::TwoThreats => threats(rules, &after, side).len() >= 2,
                    Purpose::KeepsWin | Purpose::KeepsDraw => false,
                };
                assert!(is_true, "{purpose} for {turn:?} in {}", game.position_text());
                seen.insert(std::mem::discriminant(&purpose));
            }
            let closing: Vec<_> = game
                .legal_turns()
                .into_iter()
                .filter(|&turn| position.wins_a_man(rules, turn))
                .collect();
            assert!(
                threats(rules, &position, side)
                    .iter()
                    .all(|point| closing.iter().any(|turn| turn.to() == Some(point)))
            );
            game.play(next).unwrap();
        }
    }
    assert_eq!(seen.len(), 5);
}
