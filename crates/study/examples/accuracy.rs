//! How often the review is right with the shipped data alone. Usage: `accuracy FILE [VARIANT]`. Each
//! line has a decisive game's turns, a tab, and `w`, `d` or `l` for the true value after each.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use merels_engine::{Analyst, Engine};
use merels_rules::{Game, Rules};
use merels_study::Reviewer;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file =
        std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: accuracy FILE [VARIANT]")?)?;
    let rules = Rules::standard(std::env::args().nth(2).as_deref().unwrap_or("nine").parse()?);
    let (mut called_exact, mut wrongly_exact) = (0, 0);
    let (mut games, mut turns, mut true_values, mut true_decisions, mut slowest) =
        (0, 0, 0, 0, Duration::ZERO);
    let (mut engine, never_stop) = (Engine::new(0), AtomicBool::new(false));
    let mut analyst = Analyst::new(&mut engine, None, &never_stop);
    let all_started = Instant::now();
    for (record, truth) in
        file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'))
    {
        let (mut game, truth) = (Game::new(rules), truth.trim().as_bytes());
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
        // No turn decides a game that was won from its start.
        let is_won_throughout = decided == truth.len() && truth[0] == b'w';
        let deciding = (!is_won_throughout).then_some(truth.len() - decided);
        true_decisions += usize::from(review.decided_at == deciding);
        for (verdict, &letter) in review.turns.iter().zip(truth) {
            let is_true = b"ldw"[verdict.value as usize] == letter;
            true_values += usize::from(is_true);
            called_exact += usize::from(verdict.exact);
            wrongly_exact += usize::from(verdict.exact && !is_true);
        }
        games += 1;
        turns += truth.len();
    }
    println!(
        "true value: {true_values} of {turns} turns ({:.1}%)",
        100.0 * true_values as f64 / turns as f64
    );
    println!("true deciding turn: {true_decisions} of {games} games");
    println!("called exact: {called_exact} values, {wrongly_exact} of them wrong");
    println!(
        "for 60 turns: {:.1?} on average, {slowest:.1?} at most",
        all_started.elapsed() * 60 / turns.max(1) as u32
    );
    Ok(())
}
