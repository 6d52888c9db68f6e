//! `merels-cli match`: its flags and its report.

use clap::value_parser;
use merels_rules::{HouseRule, Rules};

use crate::arena::{Balance, Ending, Match, Openings, summary};
use crate::failure::Failure;
use crate::measure::players::{Players, Second};
use crate::output::say;
use crate::values;

#[derive(clap::Args)]
#[command(mut_arg("second", |second| second.required(true)))]
pub struct Arguments {
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    second: Second,
    /// How many games: an even number
    #[arg(long, default_value = "100", value_parser = values::even_count)]
    games: u32,
    /// A game and any house rules, such as twelve or nine.no-flying.protect-never
    #[arg(long, default_value = "nine")]
    variant: Rules,
    /// Whether three men fly [default: the variant's]
    #[arg(long, value_name = "true|false", value_parser = values::flying, hide_possible_values = true)]
    flying: Option<HouseRule>,
    /// Quiet turns that draw the game, or 0 for no limit [default: the variant's]
    #[arg(long, value_name = "50|100|0", value_parser = values::quiet_limit)]
    quiet_limit: Option<HouseRule>,
    /// Random turns that begin both games of each pair
    #[arg(long, value_name = "TURNS", default_value_t = 0, value_parser = value_parser!(u32).range(..=40))]
    opening: u32,
    /// Keep only the openings that are still drawn with best play
    #[arg(long)]
    drawn_openings: bool,
    /// Keep only the openings that one side wins with best play, and count those that it does win
    #[arg(long, conflicts_with = "drawn_openings")]
    won_openings: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { variant, flying, quiet_limit, games, opening, ref players, .. } = arguments;
    let rules = variant.with_all(flying).with_all(quiet_limit);
    let (seed, jobs) = (players.seed(), players.jobs);
    let second = arguments.second.entrant(players)?;
    let entrants =
        [players.first()?, second.ok_or(Failure::Other("a match needs two players".to_owned()))?];
    let mut names = entrants.each_ref().map(|entrant| entrant.name());
    if names[0] == names[1] {
        names = [format!("first {}", names[0]), format!("second {}", names[1])];
    }
    say(format_args!(
        "{} against {}: {games} games of {}, flying {}, quiet limit {}, opening {opening}, seed {seed}",
        names[0],
        names[1],
        rules.name_beside_switches(),
        rules.flies(),
        rules.quiet_limit().unwrap_or(0),
    ))?;

    let balance = match (arguments.drawn_openings, arguments.won_openings) {
        (true, _) => Balance::Drawn,
        (_, true) => Balance::Won,
        _ => Balance::Any,
    };
    let schedule = Match {
        entrants,
        rules,
        pairs: games / 2,
        openings: Openings { turns: opening, balance },
        seed,
        jobs,
    };
    let games = schedule.play().map_err(Failure::Other)?;
    for game in &games {
        if let Ending::Forfeit { by, fault } = &game.record.ending {
            let (number, name) = (game.index + 1, &names[game.entrant(*by)]);
            let position = game.record.game.position_text();
            say(format_args!("game {number}: {name} forfeits: it {fault} (at {position})"))?;
        }
    }
    Ok(summary(&names, &games).into_iter().try_for_each(say)?)
}
