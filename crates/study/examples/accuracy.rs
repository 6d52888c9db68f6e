//! How often the review is right with the shipped data alone. Usage: `accuracy FILE`, where each
//! line has a decisive game's turns, a tab, and `w`, `d` or `l` for the true value after each.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use merels_engine::Engine;
use merels_engine::internals::Analyst;
use merels_rules::{Game, Rules};
use merels_study::Reviewer;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: accuracy FILE")?)?;
    let (mut games, mut turns, mut true_values, mut true_decisions, mut slowest) =
        (0, 0, 0, 0, Duration::ZERO);
    let (mut engine, never_stop) = (Engine::new(0), AtomicBool::new(false));
    let mut analyst = Analyst::new(&mut engine, None, &never_stop);
    let all_started = Instant::now();
    for (record, truth) in
        file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'))
    {
        let (mut game, truth) = (Game::new(Rules::default()), truth.trim().as_bytes());
        record.split(' ').try_for_each(|turn| game.play_text(turn))?;
        let started = Instant::now();
        let review = Reviewer::new(game, None).finish(&mut analyst)?;
        slowest = slowest.max(started.elapsed() * 60 / truth.len() as u32);
        // The winner makes the last turn, so from the decision on the letters end in `…lwlw`.
        let decided = truth
            .iter()
            .rev()
            .zip(b"wl".iter().cycle())
            .take_while(|(found, lost)| found == lost)
            .count();
        true_decisions += usize::from(review.decided_at == Some(truth.len() - decided));
        true_values += review
            .turns
            .iter()
            .zip(truth)
            .filter(|&(verdict, &letter)| b"ldw"[verdict.value as usize] == letter)
            .count();
        games += 1;
        turns += truth.len();
    }
    println!(
        "true value: {true_values} of {turns} turns ({:.1}%)",
        100.0 * true_values as f64 / turns as f64
    );
    println!("true deciding turn: {true_decisions} of {games} games");
    println!(
        "for 60 turns: {:.1?} on average, {slowest:.1?} at most",
        all_started.elapsed() * 60 / turns.max(1) as u32
    );
    Ok(())
}
