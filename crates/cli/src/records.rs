//! `merels-cli import`, and reading a file of games for it and for `review`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use merels_records::{Collection, MOST_BYTES};

use crate::failure::Failure;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A file of games or a position, or - for standard input
    file: PathBuf,
}

impl Arguments {
    pub fn read(&self) -> Result<Collection, Failure> {
        let mut bytes = Vec::new();
        // One byte too many is enough to refuse an endless input.
        let mut fill =
            |input: &mut dyn Read| input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        let filled = if self.file.as_os_str() == "-" {
            fill(&mut io::stdin())
        } else {
            File::open(&self.file).and_then(|mut file| fill(&mut file))
        };
        filled.map_err(|error| {
            Failure::Other(format!("cannot read {}: {error}", self.file.display()))
        })?;
        Collection::read(&bytes).map_err(|error| Failure::Other(error.to_string()))
    }
}

pub fn import(arguments: &Arguments) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    for (index, record) in arguments.read()?.iter().enumerate() {
        write!(output, "{}{record}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(output.flush()?)
}
