//! `merels-cli critical`: how often players give up the exact value in a file of positions.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use merels_rules::{Game, Rules, Side, Turn};

use crate::arena::{Entrant, share_out};
use crate::failure::Failure;
use crate::input;
use crate::measure::players::{Players, Second};
use crate::output::say;

#[derive(clap::Args)]
pub struct Arguments {
    /// Lines of a position, its value, and the turns that keep it, with tabs between
    file: PathBuf,
    /// A game and any house rules, such as twelve or nine.no-flying.protect-never
    #[arg(long, default_value = "nine")]
    variant: Rules,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    second: Second,
}

struct Case {
    game: Game,
    keeping: Vec<Turn>,
}

fn read_case(rules: Rules, line: &str) -> Result<Case, String> {
    let [position, _, turns, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err("a line has a position, a value and turns, with tabs between".to_owned());
    };
    let game = Game::from_position_text(rules, position).map_err(|error| error.to_string())?;
    let read = |text: &str| {
        let mut played = game.clone();
        played
            .play_text(text)
            .map(|()| played.turns()[0])
            .map_err(|error| format!("{text}: {error}"))
    };
    let keeping: Vec<Turn> = turns.split_whitespace().map(read).collect::<Result<_, _>>()?;
    if keeping.is_empty() {
        return Err("no turn is given".to_owned());
    }
    Ok(Case { game, keeping })
}

fn read_cases(rules: Rules, file: &Path) -> Result<Vec<Case>, String> {
    let text = File::open(file).and_then(input::list);
    let text = text.map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let lines = (1..).zip(text.lines());
    let rows = lines.filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'));
    let cases = rows.map(|(number, line)| {
        read_case(rules, line)
            .map_err(|cause| format!("{}, line {number}: {cause}", file.display()))
    });
    let cases: Vec<Case> = cases.collect::<Result<_, _>>()?;
    if cases.is_empty() { Err(format!("{} has no positions", file.display())) } else { Ok(cases) }
}

struct Answer {
    entrant: usize,
    placing: bool,
    wrong: bool,
    time: Duration,
}

/// The players take each position in turn, so that they meet the same load on the machine.
fn examine(
    rules: Rules,
    entrants: &[Entrant],
    cases: &[Case],
    numbers: &mut dyn Iterator<Item = u32>,
    seed: u64,
) -> Result<Vec<Answer>, String> {
    let mut players =
        entrants.iter().map(|entrant| entrant.start(rules)).collect::<Result<Vec<_>, _>>()?;
    let mut answers = Vec::new();
    for number in numbers {
        let Case { game, keeping } = &cases[number as usize];
        for (entrant, player) in players.iter_mut().enumerate() {
            let blame = |fault| {
                format!("{} {fault} (at {})", entrants[entrant].name(), game.position_text())
            };
            player.new_game(seed.wrapping_add(number.into())).map_err(blame)?;
            let started = Instant::now();
            let turn = player.choose(game).map_err(blame)?;
            let time = started.elapsed();
            game.clone()
                .play(turn)
                .map_err(|why| blame(format!("played an illegal turn: {why}")))?;
            let placing = game.position().hand(Side::Black) > 0;
            answers.push(Answer { entrant, placing, wrong: !keeping.contains(&turn), time });
        }
    }
    Ok(answers)
}

pub fn run(Arguments { file, variant, players, second }: &Arguments) -> Result<(), Failure> {
    let rules = *variant;
    let cases = read_cases(rules, file).map_err(Failure::Other)?;
    let entrants: Vec<Entrant> =
        [Some(players.first()?), second.entrant(players)?].into_iter().flatten().collect();
    let seed = players.seed();
    let answers = share_out(players.jobs, cases.len() as u32, |numbers| {
        examine(rules, &entrants, &cases, numbers, seed)
    });
    let answers = answers.map_err(Failure::Other)?;
    say(format_args!("{} positions, seed {seed}", cases.len()))?;
    for (index, entrant) in entrants.iter().enumerate() {
        let own = answers.iter().filter(|answer| answer.entrant == index);
        let errors = own.clone().filter(|answer| answer.wrong);
        let (all, placing) =
            (errors.clone().count(), errors.filter(|answer| answer.placing).count());
        let mean = own.map(|answer| answer.time).sum::<Duration>() / cases.len() as u32;
        say(format_args!(
            "{}: {all} errors ({placing} while placing), {mean:.1?} a position",
            entrant.name()
        ))?;
    }
    Ok(())
}
