//! Measures look-ups in a complete solution, each from a file that is closed and out of the
//! system's cache. Tables are drawn in proportion to their size on disk.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Instant;

use merels_solver::random_position;
use merels_tables::{Material, Solved, TableFile};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

const LOOK_UPS: usize = 1000;

#[cfg(target_os = "linux")]
fn drop_from_cache(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed)?)
}

#[cfg(not(target_os = "linux"))]
fn drop_from_cache(_: &File) -> io::Result<()> {
    Err(io::Error::other("only Linux can drop one file from its cache"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: look_up SOLUTION_FOLDER")?);
    let sized = |table: Material| Ok((table, folder.join(table.file_name()).metadata()?.len()));
    let tables =
        Material::all(Solved::Nine).into_iter().map(sized).collect::<io::Result<Vec<_>>>()?;
    let mut random = StdRng::seed_from_u64(1);
    for cold in [true, false] {
        let mut times = Vec::new();
        for _ in 0..LOOK_UPS {
            let table = tables.choose_weighted(&mut random, |&(_, bytes)| bytes)?.0;
            let position = random_position(table, &mut random).ok_or("no such position")?;
            if cold {
                drop_from_cache(&File::open(folder.join(table.file_name()))?)?;
            } else {
                TableFile::open(&folder, table)?.look_up(&position)?;
            }
            let started = Instant::now();
            TableFile::open(&folder, table)?.look_up(&position)?;
            times.push(started.elapsed());
        }
        times.sort();
        let (median, slow) = (times[LOOK_UPS / 2], times[LOOK_UPS * 95 / 100]);
        println!(
            "{}: median {median:.0?}, 95th percentile {slow:.0?}",
            if cold { "cold" } else { "cached" }
        );
    }
    Ok(())
}
