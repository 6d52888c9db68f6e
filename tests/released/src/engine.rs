use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use merels_engine::{Engine, Level, Limits, PlayError, Progress, Score, UnknownLevel};
use merels_rules::{Game, Rules, Turn};
use merels_tables::{TableError, Tables};

use crate::assertions::{Data, Serde};

traits! {
    Engine: [Sized];
    Level: [Data + Copy + Hash + Ord + Serde + FromStr<Err = UnknownLevel>];
    Limits: [Data + Copy + Default];
    Progress: [Clone + Debug];
    Score: [Data + Copy];
    PlayError: [Error + From<TableError>];
    UnknownLevel: [Eq + Error];
}

variants!(Level: Easy, Medium, Hard, Expert, Master, Perfect);
variants!(Score: Estimate(i32), WinIn(u32), LossIn(u32));
variants!(PlayError: NotSolved, Table(TableError));

fields!(Limits { depth: Option<u32>, nodes: Option<u64>, movetime: Option<Duration> });
fields!(Progress { depth: u32, score: Score, nodes: u64, elapsed: Duration, line: Vec<Turn> });

const _: &[Level] = Level::ALL;

functions!(Level {
    const name(Level) -> &'static str;
    fn offered(Rules, &Tables) -> Vec<Level>;
});

functions!(Engine {
    fn new(u64) -> Engine;
    fn reseed(&mut Engine, u64) -> ();
    fn tables_mut(&mut Engine) -> &mut Tables;
    fn choose(&mut Engine, &Game, Level, &AtomicBool) -> Result<Option<Turn>, PlayError>;
    fn search(&mut Engine, &Game, Level, Limits, &AtomicBool, &mut dyn FnMut(&Progress))
        -> Result<Option<Turn>, PlayError>;
});
