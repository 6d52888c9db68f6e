//! A fixed search, whose node count changes whenever the search or the evaluation does.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use merels_engine::{Engine, Level, Limiting, Limits};
use merels_rules::{Game, Rules, Variant};

use crate::failure::Failure;
use crate::output::say;
use crate::values;

/// Placing, moving and flying, in every variant.
const POSITIONS: [(Variant, &str); 10] = [
    (Variant::Nine, ".../.../.../....../.../.../... w 9 9 0"),
    (Variant::Nine, ".B./.WB/.../.W..BW/.../.B./.W. w 5 5 0"),
    (Variant::Nine, "WB./BWB/.W./WB.WBW/.B./WWB/.WB w 0 0 0"),
    (Variant::Nine, "WW./.BW/B../.W..W./..B/.W./... b 0 0 0"),
    (Variant::Nine, "W../..W/..B/....../W../B../..B w 0 0 0"),
    (Variant::Six, ".../.W./..B./.../... w 5 5 0"),
    (Variant::Six, "WB./BWB/W.WB/.BW/BW. w 0 0 0"),
    (Variant::Twelve, "B../WWB/.../.B..W./.../.BW/... w 8 8 0"),
    (Variant::Twelve, "BW./WWB/B.W/WB.BWB/.W./BBW/W.B w 0 0 0"),
    (Variant::Lasker, ".B./.WB/.../.W..BW/.../.B./.W. w 6 6 0"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// Turns to search in each position
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=64))]
    depth: u32,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let limits = Limiting::Replace(Limits { depth: Some(arguments.depth), ..Limits::default() });
    let mut engine = Engine::new(0);
    let (mut all_nodes, mut all_time) = (0, Duration::ZERO);
    for (variant, text) in POSITIONS {
        let game = Game::from_position_text(Rules::standard(variant), text)
            .map_err(|error| Failure::Other(format!("{text}: {error}")))?;
        let (mut nodes, mut time) = (0, Duration::ZERO);
        engine
            .search(&game, Level::Master, limits, &AtomicBool::new(false), &mut |progress| {
                nodes = progress.nodes;
                time = progress.elapsed;
            })
            .map_err(|error| Failure::Other(error.to_string()))?;
        say(format_args!("{:<7}{text:<39}{nodes:>11}", variant.name()))?;
        all_nodes += nodes;
        all_time += time;
    }
    say(format_args!("nodes {all_nodes}"))?;
    Ok(say(format_args!("nodes per second {}", values::per_second(all_nodes, all_time)))?)
}
