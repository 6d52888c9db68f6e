use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use merels_engine::{Analyst, Engine, Level, Limiting, Limits};
use merels_rules::{Game, Point, Position, Reason, Rules, Side, Turn, Variant};
use merels_tables::Value;
use merels_testing::sample_or_all;

use super::plain::{forces, has_gained, lead, played_out};
use crate::{
    Cause, Exercise, Explanation, FeatKind, Mistake, Narrator, Review, Ruling, SecondTry, Story,
    after_passing,
};

/// The plain search is slow, so it checks a line against every defence only up to here.
const PLAIN_MOVES: usize = 3;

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
    let levels = [seed, seed / 3].map(|at| [Level::Easy, Level::Medium, Level::Hard][at % 3]);
    let (mut engine, mut game) =
        (Engine::new(seed as u64).without_time_cap(), Game::new(Rules::standard(variant)));
    while game.turns().len() < 80
        && let Some(turn) =
            engine.choose(&game, levels[game.turns().len() % 2], &false.into()).unwrap()
    {
        game.play(turn).unwrap();
    }
    game
}

/// The turns with which the side that has just moved could take a man, if it moved again.
fn threatened(rules: Rules, position: &Position) -> Vec<Turn> {
    let turns = after_passing(position).unwrap().turns(rules).into_iter();
    turns.filter(|turn| turn.removes.is_some()).collect()
}

/// Whether `end`, which finishes with the line, shows what the reason says.
fn shows(found: &Explanation, end: &Game, played: Turn, better: Turn) -> bool {
    let (rules, Explanation { cause, line, mills }) = (end.rules(), found);
    let positions = &end.positions()[end.turns().len() - line.len()..];
    let (side, last) = (positions[0].to_move(), line.len() - 1);
    let closes = |index: usize, mill: &[Point; 3]| {
        mill.contains(&line[index].to)
            && line[index].removes.is_some()
            && mill.iter().all(|&point| positions[index + 1].men(side).contains(point))
    };
    let threats = || threatened(rules, &positions[last - 1]);
    let closing = line[last].to;
    match cause {
        Cause::OpenMill => last == 0 && closes(0, &mills[0]),
        Cause::WrongMan => {
            (played.from, played.to) == (better.from, better.to) && played.removes != better.removes
        }
        Cause::DoubleThreat => {
            let gap =
                |mill: &[Point; 3]| threats().into_iter().find(|turn| mill.contains(&turn.to));
            mills[0] != mills[1]
                && mills.iter().all(|mill| gap(mill).is_some())
                && closes(last, &mills[0])
        }
        Cause::RunningMill => (0..=last).step_by(2).any(|index| {
            let leaves = line[index].from.is_some_and(|from| {
                mills[1].contains(&from)
                    && mills[1].iter().all(|&point| positions[index].men(side).contains(point))
            });
            leaves && closes(index, &mills[0])
        }),
        Cause::UnstoppableMill => {
            closes(last, &mills[0])
                && threats().iter().any(|turn| turn.to == closing)
                && positions[last - 1].turns(rules).iter().all(|turn| turn.to != closing)
        }
        Cause::GiveWay => line[last - 1].from == Some(closing) && closes(last, &mills[0]),
        Cause::Blockade => end.outcome().is_some_and(|end| end.reason == Reason::Blocked),
        Cause::Exchange => positions[last].men_left(side) < positions[0].men_left(side),
        Cause::Combination => last > 0,
        Cause::MissedMan => end.outcome().is_none() && line[0] == better,
        Cause::MissedWin => end.outcome().is_some() && line[0] == better,
    }
}

fn check(game: &Game, mistake: &Mistake, found: &Explanation) {
    let (rules, start, played) =
        (game.rules(), mistake.start_of_line(game), game.turns()[mistake.index]);
    let (end, side) = (played_out(&start, &found.line), start.position().to_move());
    let about = format!("{mistake:?} in {}", game.up_to(mistake.index).position_text());
    let wanted = lead(&start.position(), side) + 1;
    assert!(has_gained(&end, side, wanted), "no payoff: {about}");
    assert!(shows(found, &end, played, mistake.better), "not shown: {about}");
    assert_ne!(played, mistake.better, "{about}");
    if found.moves() > PLAIN_MOVES {
        return;
    }
    assert!(forces(rules, &start.position(), wanted, found.moves()), "not forced: {about}");
    if !found.cause.is_missed_chance() && end.outcome().is_none() {
        let instead = game.positions()[mistake.index].after(mistake.better);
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
            let entry = analyst.tables().probe(game.rules(), &before.position().after(turn));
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
