use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use merels_engine::{Analyst, Engine, Level, Limiting, Limits};
use merels_rules::{Game, Rules, Side, Variant};
use merels_tables::Value;
use merels_testing::{each_game_and_rule, mix, sample_or_all};

use super::claims::{PLAIN_MOVES, check_reason};
use super::plain::{forces, lead, played_out};
use crate::{
    Cause, Critic, Exercise, Explanation, FeatKind, Mistake, Narrator, Puzzle, Review, Ruling,
    SecondTry, Story, puzzle_from_mistake,
};

fn with_analyst<T>(work: impl FnOnce(&mut Analyst) -> T) -> T {
    work(&mut Analyst::new(&mut Engine::new(0), None, &AtomicBool::new(false)))
}

fn finish(mut narrator: Narrator, analyst: &mut Analyst) -> (Review, Story) {
    while !narrator.is_complete() {
        narrator.advance(analyst).unwrap();
    }
    (narrator.review(), narrator.story())
}

fn tell(game: &Game) -> (Review, Story) {
    with_analyst(|analyst| finish(Narrator::new(game.clone(), None), analyst))
}

fn game_of(turns: &str) -> Game {
    let mut game = Game::new(Rules::default());
    turns.split_whitespace().for_each(|turn| game.play_text(turn).unwrap());
    game
}

fn seeded_game(variant: Variant, seed: usize) -> Game {
    seeded_game_under(Rules::standard(variant), seed)
}

fn seeded_game_under(rules: Rules, seed: usize) -> Game {
    let levels = [seed, seed / 3].map(|at| [Level::Easy, Level::Medium, Level::Hard][at % 3]);
    let (mut engine, mut game) = (Engine::new(seed as u64).without_time_cap(), Game::new(rules));
    while game.turns().len() < 80
        && let Some(turn) =
            engine.choose(&game, levels[game.turns().len() % 2], &false.into()).unwrap()
    {
        game.play(turn).unwrap();
    }
    game
}

fn check(game: &Game, mistake: &Mistake, found: &Explanation) {
    let (rules, start, played) =
        (game.rules(), mistake.start_of_line(game), game.turns()[mistake.index]);
    let (end, side) = (played_out(&start, &found.line), start.position().to_move());
    let about = format!("{mistake:?} in {}", game.up_to(mistake.index).position_text());
    check_reason(&start, found, played, &[mistake.better]);
    if found.moves() <= PLAIN_MOVES && !found.cause.is_missed_chance() && end.outcome().is_none() {
        let instead = game.positions()[mistake.index].after(rules, mistake.better);
        let reached = lead(&end.position(), side);
        assert!(!forces(rules, &instead, reached, found.moves()), "not avoided: {about}");
    }
}

/// Checks every reason in each game. Gives how often each came up, and the share of decided games
/// whose story leads with one.
fn check_games(games: impl Iterator<Item = Game>) -> (BTreeMap<Cause, usize>, f64) {
    let (mut causes, mut decided, mut explained) = (BTreeMap::new(), 0, 0);
    with_analyst(|analyst| {
        for game in games {
            let (review, story) =
                finish(Narrator::new(game.clone(), None).with_nodes(3_000), analyst);
            for mistake in &story.mistakes {
                let Some(found) = &mistake.explanation else { continue };
                check(&game, mistake, found);
                *causes.entry(found.cause).or_default() += 1;
            }
            for feat in story.feats.iter().flatten().filter(|feat| feat.kind != FeatKind::Defends) {
                let position = game.positions()[feat.index];
                let wanted = lead(&position, position.to_move()) + 1;
                assert!(forces(game.rules(), &position, wanted, feat.moves.into()));
                assert!(story.mistake_at(feat.index).is_none());
            }
            for (verdict, &height) in review.turns.iter().zip(&story.curve) {
                let own = if verdict.side == Side::White { height } else { -height };
                let band = [-100..=-25, -22..=22, 25..=100][verdict.value as usize].clone();
                assert!(band.contains(&own), "{own} for {verdict:?}");
            }
            if let Some(index) = story.turned_at.filter(|_| review.decided_at.is_some()) {
                decided += 1;
                explained +=
                    story.mistake_at(index).map_or(0, |told| told.explanation.iter().len());
            }
        }
    });
    (causes, explained as f64 / f64::from(decided))
}

#[test]
fn every_reason_in_games_of_nine_is_proved_by_its_line() {
    let (games, kinds) = sample_or_all((4, 3), (200, 10));
    let (causes, share) = check_games((0..games).map(|seed| seeded_game(Variant::Nine, seed)));
    assert!(causes.len() >= kinds && share >= 0.8, "{causes:?} {share}");
}

#[test]
fn every_reason_in_games_of_the_other_variants_is_proved_by_its_line() {
    let variants = [Variant::Six, Variant::Six, Variant::Twelve, Variant::Lasker];
    let (games, reasons) = sample_or_all((4, 5), (120, 200));
    let (causes, _) = check_games((0..games).map(|seed| seeded_game(variants[seed % 4], seed)));
    assert!(causes.values().sum::<usize>() > reasons, "{causes:?}");
}

#[test]
fn every_reason_under_house_rules_is_proved_by_its_line() {
    let (step, mixes, reasons) = sample_or_all((4, 4, 15), (1, 150, 300));
    let rules = each_game_and_rule().into_iter().skip(4).step_by(step).chain((0..mixes).map(mix));
    let (causes, _) =
        check_games(rules.zip(0..).map(|(rules, seed)| seeded_game_under(rules, seed)));
    assert!(causes.values().sum::<usize>() > reasons, "{causes:?}");
}

#[test]
fn under_rules_that_are_not_solved_only_the_end_of_the_game_is_certain() {
    for rules in ["russian", "morabaraba", "nine.protect-never", "nine.short-ending", "five"] {
        let game = seeded_game_under(rules.parse().unwrap(), 1);
        let narrator = Narrator::new(game.clone(), None).with_nodes(500);
        let (review, _) = with_analyst(|analyst| finish(narrator, analyst));
        for (verdict, after) in review.turns.iter().zip(&game.positions()[1..]) {
            assert_eq!(verdict.exact, after.ending(game.rules()).is_some(), "{rules}");
            assert!(verdict.error.as_ref().is_none_or(|slip| !slip.exact), "{rules}");
        }
    }
}

#[test]
fn a_beginners_story_leads_with_the_man_given_away() {
    // White is lost after e3, by a line that no person sees. Then g7 ignores Black's two in a row.
    let game = game_of("e5 e4 e3 b4 a1 a4 g7 c4xg7");
    let (review, story) = tell(&game);
    assert_eq!((review.decided_at, story.turned_at), (Some(2), Some(6)));
    assert!(!story.mistake_at(2).unwrap().is_visible());
    let told = story.mistake_at(6).unwrap();
    assert_eq!(told.values, [Value::Loss; 2]);
    assert_eq!(told.explanation.as_ref().map(|found| found.cause), Some(Cause::OpenMill));
}

#[test]
fn a_turning_point_makes_a_puzzle_in_which_its_own_turn_is_wrong() {
    let (games, mut made) = (sample_or_all(0, 40), BTreeMap::new());
    let games = (0..games).map(|seed| seeded_game(Variant::Nine, seed));
    with_analyst(|analyst| {
        for game in games.chain([game_of("e5 e4 e3 b4 a1 a4 g7 c4xg7")]) {
            let (review, story) =
                finish(Narrator::new(game.clone(), None).with_nodes(3_000), analyst);
            let turning = review.decided_at.and(story.turned_at);
            let Some(mistake) = turning.and_then(|index| story.mistake_at(index)) else { continue };
            let puzzle = puzzle_from_mistake(analyst, &game, mistake).unwrap();
            *made.entry(puzzle.as_ref().map(|puzzle| puzzle.goal)).or_insert(0) += 1;
            let Some(puzzle) = puzzle else {
                assert!(!mistake.is_visible() || mistake.is_missed_chance(), "{mistake:?}");
                continue;
            };
            let (start, played) = (puzzle.game.clone(), game.turns()[mistake.index]);
            assert_eq!(start.position(), game.positions()[mistake.index]);
            let stored = Puzzle::read(game.rules(), &puzzle.row()).unwrap();
            assert_eq!(Puzzle { played: Some(played), ..stored }, puzzle);
            let right: Vec<_> = puzzle.steps[0].right_turns().collect();
            let exercise = Exercise::Puzzle(puzzle);
            let ruling = exercise.judge(&start, played, analyst).unwrap();
            assert!(ruling.is_a_miss(), "{mistake:?}");
            if let Ruling::Refuted(found) = ruling {
                check_reason(&played_out(&start, &[played]), &found, played, &right);
            }
        }
    });
    println!("{made:?}");
    assert!(made.contains_key(&Some(Value::Loss)), "{made:?}");
}

#[test]
fn a_waiting_player_is_given_the_reason_that_the_review_gives() {
    let (games, mut compared) = (sample_or_all(1, 20), 0);
    with_analyst(|analyst| {
        for game in (0..games).map(|seed| seeded_game(Variant::Nine, seed)) {
            let (review, story) =
                finish(Narrator::new(game.clone(), None).with_nodes(3_000), analyst);
            for mistake in story.mistakes.iter().filter(|told| told.values[1] == Value::Loss) {
                // The review looks further at the deciding turn.
                if review.decided_at == Some(mistake.index) {
                    continue;
                }
                let critic = Critic {
                    game: &game.up_to(mistake.index),
                    played: game.turns()[mistake.index],
                    preferred: Some(mistake.better),
                    values: mistake.values,
                    nodes: 3_000,
                };
                let cause = |found: Option<&Explanation>| found.map(|found| found.cause);
                let objection = critic.objection(analyst).unwrap();
                assert_eq!(cause(objection.as_ref()), cause(mistake.explanation.as_ref()));
                compared += 1;
            }
        }
    });
    assert!(compared >= games, "{compared}");
}

#[test]
fn no_reason_is_given_that_a_draw_would_cut_short() {
    let causes = [0, 48].map(|quiet| {
        let text = format!(".B./WWW/..B/.B.BB./W.B/WBW/.WW w 0 0 {quiet}");
        let mut game = Game::from_position_text(Rules::default(), &text).unwrap();
        game.play_text("g1-g4").unwrap();
        let (_, story) = tell(&game);
        story
            .mistake_at(0)
            .and_then(|mistake| mistake.explanation.as_ref())
            .map(|found| found.cause)
    });
    assert!(causes[0].is_some() && causes[1].is_none(), "{causes:?}");
}

#[test]
fn a_second_try_accepts_just_the_turns_that_keep_the_draw() {
    let game = game_of("b6 g4 b4 b2 d6 f6");
    let mistake = tell(&game).1.mistake_at(4).unwrap().clone();
    let exercise = Exercise::SecondTry(SecondTry::new(&game, mistake));
    let before = game.up_to(4);
    with_analyst(|analyst| {
        let mut accepted = 0;
        for turn in before.legal_turns().into_iter().step_by(sample_or_all(3, 1)) {
            let entry =
                analyst.tables().probe(game.rules(), &before.position().after(game.rules(), turn));
            let draws = entry.unwrap().unwrap().value == Value::Draw;
            assert_eq!(exercise.judge(&before, turn, analyst).unwrap() == Ruling::Solved, draws);
            accepted += usize::from(draws);
        }
        assert!(accepted > sample_or_all(0, 1));
    });
}

#[test]
fn a_game_that_was_won_from_its_start_turns_where_a_man_was_given_away() {
    let (mut engine, mut game) =
        (Engine::new(1).without_time_cap(), Game::new(Rules::standard(Variant::Twelve)));
    let caps =
        Limiting::Cap(Limits { nodes: sample_or_all(Some(20_000), None), ..Limits::default() });
    while let Some(turn) = engine
        .search(
            &game,
            [Level::Master, Level::Easy][game.turns().len() % 2],
            caps,
            &false.into(),
            &mut |_| {},
        )
        .unwrap()
    {
        game.play(turn).unwrap();
    }
    let narrator = Narrator::new(game, None);
    let narrator = sample_or_all(narrator.clone().with_nodes(3_000), narrator);
    let (review, story) = with_analyst(|analyst| finish(narrator, analyst));
    assert_eq!(review.decided_at, None);
    let turning = story.mistake_at(story.turned_at.unwrap()).unwrap();
    assert!(turning.index % 2 == 1 && turning.is_visible(), "{turning:?}");
}
