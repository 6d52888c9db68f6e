use std::error::Error;
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};

use merels_rules::{Position, Rules};
use merels_tables::{Entry, TableError, Tables, Value};

use crate::assertions::Data;

traits! {
    Tables: [Sized];
    Entry: [Data + Copy];
    Value: [Data + Copy + Hash + Ord];
    TableError: [Error];
}

exactly!(Value: Loss, Draw, Win);
variants! {
    TableError: Missing(PathBuf), Cut(PathBuf), Altered(PathBuf), Newer(PathBuf),
    Unreadable { path: PathBuf, source: io::Error }
}

fields!(Entry { value: Value, resistance: Option<u8> });

functions!(Value { const reversed(Value) -> Value; const name(Value) -> &'static str; });

functions!(Tables {
    fn shipped() -> Tables;
    fn with_solution(&Path) -> Result<Tables, TableError>;
    fn are_complete_for(&Tables, Rules) -> bool;
    fn probe(&mut Tables, Rules, &Position) -> Result<Option<Entry>, TableError>;
});
