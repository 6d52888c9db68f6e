use std::error::Error;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use merels_solver::{Progress, Solution, SolveError};
use merels_tables::TableError;

traits! {
    Solution: [Clone + Debug];
    Progress: [Copy + Debug + Default + PartialEq];
    SolveError: [Error + From<io::Error> + From<TableError>];
}

variants! {
    SolveError: Stopped, NoSpace { needed: u64, free: u64 }, Busy(PathBuf),
    File { path: PathBuf, source: io::Error }, DamagedWork(PathBuf), Resources(io::Error),
    Table(TableError),
    Contradiction { position: String, stored: &'static str, derived: &'static str }
}

fields!(Progress { fraction: f64, time_left: Option<Duration> });

functions!(Solution {
    fn new(&Path) -> Solution;
    fn with_threads(Solution, usize) -> Solution;
    fn up_to_men(Solution, u8) -> Solution;
    fn fraction_built(&Solution) -> f64;
    fn build(&Solution, &AtomicBool, &(dyn Fn(Progress) + Sync)) -> Result<(), SolveError>;
    fn verify(&Solution, usize, u64) -> Result<usize, SolveError>;
    fn delete(&Solution) -> Result<(), SolveError>;
});
