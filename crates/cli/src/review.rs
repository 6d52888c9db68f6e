//! `merels-cli review`: the app's review, as text or as JSON.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use merels_engine::{Analyst, Engine};
use merels_study::{Review, Reviewer, Verdict};

use crate::failure::Failure;
use crate::output::say;
use crate::{records, values};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: records::Arguments,
    /// Print each game as one line of JSON
    #[arg(long)]
    json: bool,
    /// The folder of the complete solution, which makes every verdict in its variant exact
    #[arg(long, value_name = "DIR")]
    solution: Option<PathBuf>,
}

fn line(number: usize, verdict: &Verdict) -> String {
    let certainty = |exact| if exact { "exact" } else { "estimate" };
    let mut line = format!(
        "{number:>3}. {:<6}{:<10}{:<5}{}",
        verdict.side.name(),
        verdict.turn,
        verdict.value.name(),
        certainty(verdict.exact)
    );
    if verdict.out_of_reach {
        line += "; the quiet limit comes before the win";
    }
    if let Some(error) = &verdict.error {
        let purpose =
            error.merit.as_ref().map(|purpose| format!(", which {purpose}")).unwrap_or_default();
        line += &format!(
            "; gives up the {} ({}). Better is {}{purpose}: {}",
            error.was.name(),
            certainty(error.exact),
            error.better[0],
            error.better.join(" ")
        );
    }
    line
}

/// `first` is 1 if Black began.
fn text(review: &Review, first: usize) -> String {
    let number = |index: usize| (first + index) / 2 + 1;
    let decision = review.decided_at.map_or("No turn decided the game.".to_owned(), |index| {
        let Verdict { side, turn, .. } = &review.turns[index];
        format!("Decided at move {}, by {}'s {turn}.", number(index), side.name())
    });
    let lines =
        review.turns.iter().enumerate().map(|(index, verdict)| line(number(index), verdict));
    lines.chain([decision]).collect::<Vec<_>>().join("\n")
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut engine = Engine::new(0);
    let mut tables = values::tables(arguments.solution.as_deref()).map_err(Failure::Other)?;
    let never_stop = AtomicBool::new(false);
    let mut analyst = Analyst::new(&mut engine, Some(&mut tables), &never_stop);
    let (games, mut doubts) = (arguments.input.read()?, records::Doubts::default());
    for (index, opened) in (0..games.count()).filter_map(|index| games.get(index)).enumerate() {
        let record = &opened.game;
        doubts.note(&opened, record);
        let first = record.game.positions()[0].to_move() as usize;
        let review = Reviewer::new(record.game.clone(), record.outcome()).finish(&mut analyst);
        let review = review.map_err(|error| Failure::Other(error.to_string()))?;
        if arguments.json {
            say(serde_json::json!({ "turns": review.turns, "decided_at": review.decided_at }))?;
        } else {
            say(format_args!("{}{}", if index == 0 { "" } else { "\n" }, text(&review, first)))?;
        }
    }
    doubts.tell();
    Ok(())
}
