//! How often a review can show why a game was lost. Usage: `reasons GAMES [SOLUTION]`. The reviews
//! have the shipped data alone. A solution's folder only checks their lines.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use merels_engine::{Analyst, Engine, Level};
use merels_rules::{Game, Rules};
use merels_study::{Mistake, Narrator};
use merels_tables::{Tables, Value};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Each pairing of the levels comes in turn.
fn play(number: usize) -> Result<Game, Box<dyn Error>> {
    let levels = [LEVELS[number % 3], LEVELS[number / 3 % 3]];
    let (mut engine, mut game) =
        (Engine::new(number as u64).without_time_cap(), Game::new(Rules::default()));
    while let Some(turn) = engine.choose(&game, levels[game.turns().len() % 2], &false.into())? {
        game.play(turn)?;
    }
    Ok(game)
}

/// Whether the loser is truly lost at the end of the mistake's line, if that is a refutation.
fn ends_lost(game: &Game, mistake: &Mistake, solution: &mut Tables) -> Option<bool> {
    let found = mistake.explanation.as_ref().filter(|found| !found.cause.is_missed_chance())?;
    let start = game.positions()[mistake.index + 1];
    let end = found.line.iter().fold(start, |position, &turn| position.after(game.rules(), turn));
    Some(solution.probe(game.rules(), &end).ok()??.value == Value::Loss)
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("usage: reasons GAMES [SOLUTION]")?.parse()?;
    let solution = std::env::args().nth(2).map(|folder| Tables::with_solution(folder.as_ref()));
    let mut solution = solution.transpose()?;
    let (mut engine, never_stop) = (Engine::new(0), AtomicBool::new(false));
    let mut analyst = Analyst::new(&mut engine, None, &never_stop);
    let mut tally = BTreeMap::<String, usize>::new();
    let (mut games, mut turns, mut time, mut longest_step) = (0, 0, Duration::ZERO, Duration::ZERO);
    for number in 0.. {
        let game = play(number)?;
        if game.outcome().is_none_or(|outcome| outcome.winner.is_none()) {
            continue;
        }
        let mut narrator = Narrator::new(game.clone(), None);
        while !narrator.is_complete() {
            let started = Instant::now();
            narrator.advance(&mut analyst)?;
            time += started.elapsed();
            longest_step = longest_step.max(started.elapsed());
        }
        let story = narrator.story();
        for (name, index) in [("deciding", narrator.review().decided_at), ("told", story.turned_at)]
        {
            let Some(mistake) = index.and_then(|index| story.mistake_at(index)) else { continue };
            let mut note =
                |what: String| *tally.entry(format!("{name} move, {what}")).or_default() += 1;
            if let Some(found) = &mistake.explanation {
                note("has a reason".into());
                note(format!("reason {:?}", found.cause));
                note(format!("line of {:>2} moves", found.moves()));
            }
            if let Some(exact) = solution.as_mut() {
                let instead = game.positions()[mistake.index].after(game.rules(), mistake.better);
                let reply = exact.probe(game.rules(), &instead)?.ok_or("the solution has a gap")?;
                let keeps = reply.value.reversed() >= mistake.values[0];
                note(format!("better move keeps the value: {keeps}"));
            }
            if let Some(is_lost) =
                solution.as_mut().and_then(|exact| ends_lost(&game, mistake, exact))
            {
                note(format!("refutation ends in a lost position: {is_lost}"));
            }
        }
        games += 1;
        turns += game.turns().len() as u32;
        if games >= count {
            break;
        }
    }
    for (what, found) in tally {
        println!("{what}: {found} ({:.1}%)", 100.0 * found as f64 / games as f64);
    }
    println!("{:.1?} for 60 turns, and {longest_step:.1?} for the longest step", time * 60 / turns);
    Ok(())
}
