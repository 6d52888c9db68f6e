//! `merels-cli import`, and reading a file of games for it and for `review`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use merels_records::{Collection, MOST_BYTES, RecordError, Salvaged};
use sys_locale::get_locale;

use crate::failure::Failure;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A file of games or a position, or - for standard input
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct ImportArguments {
    #[command(flatten)]
    input: Arguments,
    /// Keep the comments, marks and variations
    #[arg(long)]
    notes: bool,
}

impl Arguments {
    fn bytes(&self) -> Result<Vec<u8>, Failure> {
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
        Ok(bytes)
    }

    pub fn read(&self) -> Result<Collection, Failure> {
        Collection::read(&self.bytes()?, get_locale().as_deref()).map_err(refused)
    }
}

fn refused(error: RecordError) -> Failure {
    Failure::Other(error.to_string())
}

fn print(games: impl Iterator<Item = impl Display>) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    for (index, game) in games.enumerate() {
        write!(output, "{}{game}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(output.flush()?)
}

pub fn import(arguments: &ImportArguments) -> Result<(), Failure> {
    if !arguments.notes {
        return print(arguments.input.read()?.iter());
    }
    let games =
        Salvaged::read(&arguments.input.bytes()?, get_locale().as_deref()).map_err(refused)?;
    match games.faults.first() {
        Some(fault) => Err(refused(fault.clone())),
        None => print(games.iter()),
    }
}
