use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use merels_rules::{Game, HouseRule, Outcome, Reason, Rules, Side, Turn, Variant};
use merels_testing::{each_game_and_rule, mix, sample_or_all};

use crate::{Engine, Level, Limiting, Limits, Score, SearchProgress, Strength};

const SEARCHING: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn untimed(seed: u64) -> Engine {
    Engine::new(seed).without_time_cap()
}

fn set_up(rules: Rules, position: &str, turns: &str) -> Game {
    let mut game = Game::from_position_text(rules, position).unwrap();
    turns.split_whitespace().for_each(|turn| game.play_text(turn).unwrap());
    game
}

fn nine(position: &str) -> Game {
    set_up(Rules::default(), position, "")
}

fn choose(game: &Game, level: Level, seed: u64) -> String {
    let turn = untimed(seed).choose(game, level, &AtomicBool::new(false)).unwrap().unwrap();
    game.rules().board().turn_text(turn)
}

fn depth(turns: u32) -> Limits {
    Limits { depth: Some(turns), ..Limits::default() }
}

fn analyse(game: &Game, level: Level, limits: Limits) -> SearchProgress {
    let mut last = None;
    let stop = AtomicBool::new(false);
    untimed(1)
        .search(game, level, Limiting::Replace(limits), &stop, &mut |now| last = Some(now.clone()))
        .unwrap();
    last.unwrap()
}

/// White's level comes first.
fn play(mut game: Game, levels: [Level; 2], seed: u64, most_turns: usize) -> Game {
    let mut engine = untimed(seed);
    while game.turns().len() < most_turns {
        let level = levels[game.position().to_move() as usize];
        let Some(turn) = engine.choose(&game, level, &AtomicBool::new(false)).unwrap() else {
            break;
        };
        game.play(turn).unwrap();
    }
    game
}

fn all_rules() -> impl Iterator<Item = Rules> {
    each_game_and_rule().into_iter().chain((0..sample_or_all(6, 150)).map(mix))
}

/// The end that the player to move can force within `depth` turns, by trying everything.
fn forced_end(game: &mut Game, depth: u32) -> i32 {
    if let Some(outcome) = game.outcome() {
        return if outcome.winner.is_some() { -100 } else { 0 };
    }
    let turns = if depth == 0 { Vec::new() } else { game.legal_turns() };
    let score = |turn: Turn| {
        game.play(turn).unwrap();
        let reply = forced_end(game, depth - 1);
        game.undo();
        reply.signum() - reply
    };
    turns.into_iter().map(score).max().unwrap_or(0)
}

#[test]
fn a_new_engine_chooses_a_legal_turn() {
    let mut game = Game::new(Rules::default());
    let turn = Engine::new(7).choose(&game, Level::Hard, &AtomicBool::new(false)).unwrap();
    assert!(game.play(turn.unwrap()).is_ok());
}

#[test]
fn every_level_plays_legally_until_the_game_is_over() {
    for rules in all_rules() {
        for level in SEARCHING {
            let game = play(Game::new(rules), [level, Level::Easy], 3, usize::MAX);
            assert!(game.outcome().is_some(), "{rules:?} {level:?}");
        }
    }
}

#[test]
fn forced_ends_agree_with_an_exhaustive_search() {
    let mut decided = 0;
    for (rules, seed) in all_rules().flat_map(|rules| (0..4).map(move |seed| (rules, seed))) {
        let mut game = play(Game::new(rules), [Level::Medium, Level::Easy], seed, usize::MAX);
        for _ in 0..5 {
            game.undo();
            let turns = if game.legal_turns().len() > 20 || rules.flies() { 3 } else { 5 };
            let found = match analyse(&game, Level::Medium, depth(turns)).score {
                Score::WinIn(turns) => 100 - turns as i32,
                Score::LossIn(turns) => turns as i32 - 100,
                _ => 0,
            };
            assert_eq!(found, forced_end(&mut game, turns), "{rules:?} {}", game.position_text());
            decided += i32::from(found != 0);
        }
    }
    assert!(decided > 60, "{decided}");
}

#[test]
fn levels_search_as_deep_as_they_promise() {
    let flying = nine("W../..W/..B/....../W../B../..B w 0 0 0");
    for game in [Game::new(Rules::default()), flying] {
        assert_eq!(analyse(&game, Level::Medium, Limits::default()).depth, 2);
        assert_eq!(analyse(&game, Level::Hard, Limits::default()).depth, 6);
        assert_eq!(analyse(&game, Level::Easy, depth(3)).depth, 3);
    }
}

#[test]
fn limits_only_cap_a_strength() {
    let (game, stop) = (Game::new(Rules::default()), AtomicBool::new(false));
    let depth_reached = |level: Level, caps| {
        let strength = Strength::rated(Strength::from(level).rating(Variant::Nine));
        let mut reached = 0;
        let report = &mut |progress: &SearchProgress| reached = progress.depth;
        untimed(1).search(&game, strength, Limiting::Cap(caps), &stop, report).unwrap();
        reached
    };
    assert_eq!(depth_reached(Level::Hard, Limits::default()), 6);
    assert_eq!(depth_reached(Level::Hard, depth(8)), 6);
    assert_eq!(depth_reached(Level::Hard, depth(3)), 3);
    assert_eq!(depth_reached(Level::Medium, depth(4)), 2);
}

#[test]
fn medium_takes_and_blocks_plain_mills() {
    for seed in 0..30 {
        let own_mill = nine("WW./.../..B/....../.../.B./... w 7 7 0");
        assert!(choose(&own_mill, Level::Medium, seed).starts_with("g7x"));
        let threat = nine("WW./.../.../....../.../.B./... b 7 8 0");
        assert_eq!(choose(&threat, Level::Medium, seed), "g7");
    }
}

#[test]
fn easy_often_grabs_a_mill_and_otherwise_plays_anywhere() {
    let game = nine("WW./.../..B/....../.../.B./... w 7 7 0");
    let turns: Vec<String> = (0..300).map(|seed| choose(&game, Level::Easy, seed)).collect();
    let mills = turns.iter().filter(|turn| turn.contains('x')).count();
    assert!((140..210).contains(&mills), "{mills}");
    assert!(turns.iter().collect::<HashSet<_>>().len() >= 18);
}

#[test]
fn hards_openings_vary() {
    let opening =
        |seed| play(Game::new(Rules::default()), [Level::Hard; 2], seed, 6).turns().to_vec();
    let different = (0..20).map(opening).collect::<HashSet<_>>().len();
    assert!(different >= 15, "{different}");
}

/// A stronger level must leave these untouched.
#[test]
fn each_level_plays_its_pinned_game() {
    let games = SEARCHING.iter().map(|&level| {
        let game = play(Game::new(Rules::default()), [level; 2], 1, 24);
        let turns = game.turns().iter().map(|&turn| game.rules().board().turn_text(turn));
        format!("{}\t{}\n", level.name(), turns.collect::<Vec<_>>().join(" "))
    });
    assert_eq!(games.collect::<String>(), include_str!("pinned_games.tsv").replace('\r', ""));
}

#[test]
fn hard_converts_won_endings_without_repeating() {
    let no_flying = Rules::default().with(HouseRule::NoFlying);
    for (rules, position) in [
        (Rules::default(), "WWW/W.W/.../W.B..W/..B/.B./WB. w 0 0 0"),
        (no_flying, "W.W/.W./B../.W..W./..B/.W./.B. w 0 0 0"),
        (Rules::standard(Variant::Six), "W.W/.W./WB.W/B../.B. w 0 0 0"),
    ] {
        for seed in 0..3 {
            let mut game = play(set_up(rules, position, ""), [Level::Hard; 2], seed, usize::MAX);
            assert_eq!(game.outcome().unwrap().winner, Some(Side::White), "{position} {seed}");
            while game.undo().is_some() {
                assert_eq!(game.occurrences(), 1, "{position} {seed}");
            }
        }
    }
}

/// Whether `level` ends the game in a draw with its next turn.
fn draws(game: &Game, level: Level, seed: u64) -> bool {
    let mut game = game.clone();
    game.play_text(&choose(&game, level, seed)).unwrap();
    game.outcome().is_some_and(|outcome| outcome.winner.is_none())
}

#[test]
fn a_third_repetition_is_shunned_when_ahead_and_taken_when_behind() {
    let board = "W.W/.W./B../.W..W./..B/.W./.BB";
    let ahead = "d1-a1 a7-a4 a1-d1 a4-a7 d1-a1 a7-a4 a1-d1";
    let ahead = set_up(Rules::default(), &format!("{board} b 0 0 0"), ahead);
    let behind = "a7-a4 d1-a1 a4-a7 a1-d1 a7-a4 d1-a1 a4-a7";
    let behind = set_up(Rules::default(), &format!("{board} w 0 0 0"), behind);
    for (level, seed) in [Level::Medium, Level::Hard].into_iter().flat_map(|l| [(l, 1), (l, 2)]) {
        assert!(!draws(&ahead, level, seed));
        assert!(draws(&behind, level, seed));
    }
}

#[test]
fn the_quiet_limit_is_seen_coming() {
    let behind = nine("W.W/.W./B../.W..W./..B/.W./.BB b 0 0 49");
    assert_eq!(analyse(&behind, Level::Hard, depth(4)).score, Score::Estimate(-20));
    let unlimited = Rules::default().with(HouseRule::QuietNone);
    let behind = set_up(unlimited, &behind.position_text(), "");
    assert!(matches!(analyse(&behind, Level::Hard, depth(4)).score, Score::Estimate(..-100)));
}

#[test]
fn master_keeps_the_draw_when_the_quiet_limit_would_forgive_an_error() {
    // By the solution, every other turn loses.
    let only_turns = [
        (".BW/BWB/W.W/WB.BWB/BW./WB./.BW b 0 0 49", "c3-c4"),
        ("BWW/.B./BWB/WWBW.B/.WB/BW./WB. b 0 0 35", "g4-f4"),
        ("BW./WB./WWB/WBBBW./..W/WBB/.WB b 0 0 43", "g1-g4"),
        (".WB/BW./BBW/BWW.BW/BW./.BW/WB. b 0 0 47", "d1-g1"),
    ];
    for (position, only) in only_turns.into_iter().step_by(sample_or_all(2, 1)) {
        for seed in 0..sample_or_all(1, 3) {
            assert_eq!(choose(&nine(position), Level::Master, seed), only, "{position}");
        }
    }
}

#[test]
fn master_counts_on_the_quiet_limit_when_it_stands_to_win_or_lose() {
    for side in ["b", "w"] {
        let unequal = nine(&format!("W.W/.W./B../.W..W./..B/.W./.BB {side} 0 0 49"));
        assert_eq!(analyse(&unequal, Level::Master, depth(6)).score, Score::Estimate(-20));
    }
}

#[test]
fn a_full_board_is_a_draw_and_no_blockade() {
    let position = "WBW/BWB/WWB/WBWBWB/BWB/WBW/WB. b 0 1 0";
    let game = set_up(Rules::standard(Variant::Twelve), position, "");
    let end = play(game.clone(), [Level::Hard; 2], 1, usize::MAX).outcome();
    assert_eq!(end, Some(Outcome { winner: None, reason: Reason::FullBoard }));
    assert_eq!(analyse(&game, Level::Hard, Limits::default()).score, Score::Estimate(-20));
}

#[test]
fn stopping_ends_the_search_with_a_legal_turn() {
    let game = Game::new(Rules::default());
    let (stop, mut deepest) = (AtomicBool::new(false), 0);
    let turn = untimed(1).search(
        &game,
        Level::Hard,
        Limiting::Replace(depth(64)),
        &stop,
        &mut |progress| {
            deepest = progress.depth;
            stop.store(deepest >= 3, Ordering::Relaxed);
        },
    );
    assert_eq!(deepest, 3);
    let already_stopped = untimed(1).choose(&game, Level::Hard, &stop);
    assert!(
        [turn, already_stopped]
            .iter()
            .all(|turn| game.legal_turns().contains(&turn.as_ref().unwrap().unwrap()))
    );
}

#[test]
fn a_node_limit_is_exact_and_the_line_is_legal() {
    let mut game = Game::new(Rules::default());
    let limits = Limits { nodes: Some(20_000), ..Limits::default() };
    let progress = analyse(&game, Level::Hard, limits);
    assert_eq!(progress.nodes, 20_000);
    assert!(progress.line.len() > 1);
    progress.line.iter().for_each(|&turn| game.play(turn).unwrap());
}

#[test]
fn level_names_round_trip() {
    for &level in Level::ALL {
        assert_eq!(level.name().to_uppercase().parse(), Ok(level));
    }
    assert!("wizard".parse::<Level>().is_err());
}

#[test]
fn expert_and_master_play_legally_under_all_rules() {
    let limits = Limits { nodes: Some(2_000), ..Limits::default() };
    for rules in all_rules() {
        let (mut game, mut engine) = (Game::new(rules), untimed(2));
        for level in [Level::Expert, Level::Master].into_iter().cycle() {
            let Some(turn) = engine
                .search(
                    &game,
                    level,
                    Limiting::Replace(limits),
                    &AtomicBool::new(false),
                    &mut |_| {},
                )
                .unwrap()
            else {
                break;
            };
            game.play(turn).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}

#[test]
fn expert_gives_up_no_man_that_it_could_have_kept_for_free() {
    let (mut tables, mut threats) = (merels_tables::Tables::shipped(), 0);
    let games = sample_or_all(3, 20);
    for seed in 0..games {
        let game = play(Game::new(Rules::default()), [Level::Medium, Level::Expert], seed, 40);
        let lets_a_mill_close = |position: merels_rules::Position| {
            position.turns(game.rules()).iter().any(|turn| turn.takes())
        };
        for (before, &turn) in game.positions().iter().zip(game.turns()).skip(1).step_by(2) {
            let mut value = |turn| {
                tables
                    .probe(game.rules(), &before.after(game.rules(), turn))
                    .unwrap()
                    .map(|entry| entry.value)
            };
            let blocks = before
                .turns(game.rules())
                .into_iter()
                .filter(|&other| !lets_a_mill_close(before.after(game.rules(), other)));
            let best_block = blocks.filter_map(&mut value).min();
            threats += usize::from(
                before
                    .turns(game.rules())
                    .iter()
                    .any(|&other| lets_a_mill_close(before.after(game.rules(), other))),
            );
            // Values are the opponent's, so lower is better.
            if let (true, Some(block), Some(played)) =
                (lets_a_mill_close(before.after(game.rules(), turn)), best_block, value(turn))
            {
                assert!(played <= block, "seed {seed}: {turn:?}");
            }
        }
    }
    assert!(threats > games as usize);
}

#[test]
fn masters_openings_vary_and_keep_the_draw() {
    let (mut tables, mut openings) = (merels_tables::Tables::shipped(), HashSet::new());
    let (games, different) = sample_or_all((2, 2), (8, 6));
    for seed in 0..games {
        let game = play(Game::new(Rules::default()), [Level::Master; 2], seed, 6);
        for position in game.positions() {
            assert_eq!(
                tables.probe(game.rules(), position).unwrap().unwrap().value,
                merels_tables::Value::Draw
            );
        }
        openings.insert(game.turns().to_vec());
    }
    assert!(openings.len() >= different);
}
