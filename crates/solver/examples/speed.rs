//! Measures the fast solver against the plain one on the same endings, on one thread each.

use std::time::Instant;

use merels_solver::{InMemory, Kernel, PlainSolver};
use merels_tables::{Material, Solved};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let most_men: u8 = std::env::args().nth(1).ok_or("usage: speed MOST_MEN")?.parse()?;
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let mut endings = Material::all(Solved::Nine);
    endings.retain(|table| table.in_hand() == 0 && table.on_board() <= most_men);

    let (started, mut plain) = (Instant::now(), PlainSolver::new(Solved::Nine));
    endings.iter().for_each(|&table| plain.solve(table));
    let plain_seconds = started.elapsed().as_secs_f64();
    println!("plain: {plain_seconds:.2} s");
    for kernel in [Kernel::PORTABLE, Kernel::fastest()] {
        let (started, mut fast) = (Instant::now(), InMemory::new(kernel));
        endings.iter().try_for_each(|&table| fast.solve(table))?;
        let seconds = started.elapsed().as_secs_f64();
        println!(
            "{kernel:?}: {seconds:.2} s, {:.0} times the plain solver's speed",
            plain_seconds / seconds
        );
    }
    Ok(())
}
