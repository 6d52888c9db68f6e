//! Runs searches natively, for comparing the browser's with. Each line of standard input is a
//! task, and each line out is what it found.

use std::io;

use merels_tables::DataSet;
use merels_web::Searcher;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let read = |path| std::fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR")));
    let mut searcher = Searcher::new(false);
    for (set, tables, network) in [
        (DataSet::Nine, "tables/data/shipped.bin", "engine/data/network.bin"),
        (DataSet::Twelve, "tables/data/twelve-tables.bin", "engine/data/twelve-network.bin"),
    ] {
        searcher.add_data(set, read(tables)?, read(network)?)?;
    }
    for task in io::stdin().lines() {
        println!("{}", searcher.run(&task?)?);
    }
    Ok(())
}
