//! `merels-cli import`, and reading a file of games for it and for `review`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use merels_records::{
    Collection, MOST_BYTES, Opened, Record, RecordError, Salvaged, variant_title,
};
use sys_locale::get_locale;

use crate::failure::Failure;
use crate::input;
use crate::output::complain;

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
        let bytes = if self.file.as_os_str() == "-" {
            input::bytes(io::stdin(), MOST_BYTES)
        } else {
            File::open(&self.file).and_then(|file| input::bytes(file, MOST_BYTES))
        };
        bytes.map_err(|error| {
            Failure::Other(format!("cannot read {}: {error}", self.file.display()))
        })
    }

    pub fn read(&self) -> Result<Collection, Failure> {
        Collection::read(&self.bytes()?, get_locale().as_deref()).map_err(refused)
    }
}

fn refused(error: RecordError) -> Failure {
    Failure::Other(error.to_string())
}

/// What is said on standard error about how the games were read, a line for each kind.
#[derive(Default)]
pub struct Doubts {
    games: usize,
    /// Each with the first game that it is about, and how many it is about.
    kinds: Vec<(String, usize, usize)>,
}

impl Doubts {
    /// Notes those about the next game.
    pub fn note<Game>(&mut self, opened: &Opened<Game>, record: &Record) {
        self.games += 1;
        let title = variant_title(record.game.rules().variant);
        let guess = opened.is_guess.then(|| format!("no variant is named, so {title} is a guess"));
        let mill = opened.ends_on_a_mill.then(|| {
            "the last move closes a mill but takes no man, so the game stops before it".to_owned()
        });
        for doubt in guess.into_iter().chain(mill) {
            match self.kinds.iter_mut().find(|(known, ..)| *known == doubt) {
                Some((.., count)) => *count += 1,
                None => self.kinds.push((doubt, self.games, 1)),
            }
        }
    }

    /// This comes last, so that a failure is still the only line.
    pub fn tell(self) {
        for (doubt, first, count) in self.kinds {
            complain(&match count {
                _ if self.games == 1 => format!("note: {doubt}"),
                1 => format!("note: game {first}: {doubt}"),
                _ => format!("note: game {first} and {} more: {doubt}", count - 1),
            });
        }
    }
}

fn print<Game: Display>(
    games: impl Iterator<Item = Opened<Game>>,
    record_of: fn(&Game) -> &Record,
) -> Result<(), Failure> {
    let (mut output, mut doubts) = (BufWriter::new(io::stdout().lock()), Doubts::default());
    for (index, opened) in games.enumerate() {
        write!(output, "{}{}", if index == 0 { "" } else { "\n" }, opened.game)?;
        doubts.note(&opened, record_of(&opened.game));
    }
    output.flush()?;
    doubts.tell();
    Ok(())
}

pub fn import(arguments: &ImportArguments) -> Result<(), Failure> {
    if !arguments.notes {
        let games = arguments.input.read()?;
        return print((0..games.count()).filter_map(|index| games.get(index)), |record| record);
    }
    let bytes = arguments.input.bytes()?;
    let games = Salvaged::read(&bytes, get_locale().as_deref()).map_err(refused)?;
    match games.faults.first() {
        Some(fault) => Err(refused(fault.clone())),
        None => print((0..games.count()).filter_map(|index| games.get(index)), |game| &game.record),
    }
}
