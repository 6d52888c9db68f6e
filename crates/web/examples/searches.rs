//! Runs searches natively, for comparing the browser's with. Each line of standard input is a
//! task, and each line out is what it found.

use std::io;

use merels_web::Searcher;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let read = |path| std::fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR")));
    let (tables, network) = (read("tables/data/shipped.bin")?, read("engine/data/network.bin")?);
    let mut searcher = Searcher::with_data(tables, network)?.without_time_cap();
    for task in io::stdin().lines() {
        println!("{}", searcher.run(&task?)?);
    }
    Ok(())
}
