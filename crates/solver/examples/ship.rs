//! Rebuilds a game's tables that ship in the app, solving it in the given folder first if need be.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use merels_solver::{Solution, ship};
use merels_tables::Solved;

const USAGE: &str = "usage: ship nine|twelve SOLUTION_FOLDER";
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tables/data");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Solved::large(std::env::args().nth(1).ok_or(USAGE)?.parse()?).ok_or(USAGE)?;
    let solution = Solution::of(game, Path::new(&std::env::args_os().nth(2).ok_or(USAGE)?));
    solution.build(&AtomicBool::new(false), &|progress| {
        eprint!("\rsolving: {:.1}%", 100.0 * progress.fraction)
    })?;
    let pack = if game == Solved::Twelve { "twelve-tables.bin" } else { "shipped.bin" };
    println!("\n{:#?}", ship(&solution, &Path::new(DATA).join(pack))?);
    Ok(())
}
