use std::error::Error;
use std::fmt::{Debug, Display};

use merels_records::{
    Collection, GameResult, MOST_BYTES, Record, RecordError, RecordFault, portable_position,
};
use merels_rules::{Game, IllegalTurn, Outcome, PositionError, Side};
use serde::Serialize;

use crate::assertions::Data;

traits! {
    Collection: [Clone + Debug];
    Record: [Data + Display];
    GameResult: [Data + Copy + From<Outcome>];
    RecordError, RecordFault: [Data + Error + Serialize];
    RecordFault: [From<IllegalTurn> + From<PositionError>];
}

variants!(GameResult: Win(Side), Draw);
const _: fn(GameResult) = |(GameResult::Win(_) | GameResult::Draw)| {};
variants! {
    RecordFault: Illegal(IllegalTurn), Position(PositionError), NotAMove, NoSuchPoint, OutOfStep,
    Unclosed, BadTag, UnknownValue, TwoResults, OddPosition, Empty, TooLarge, TooLong, TooManyTags,
    TooDeep
}

fields!(RecordError { game: usize, move_number: Option<usize>, text: String, fault: RecordFault });
fields!(Record { game: Game, result: Option<GameResult> });
fields!(Record { date: Option<String>, white: Option<String>, black: Option<String> });

const _: () = assert!(MOST_BYTES >= 32_usize << 20);
const _: fn(&Game) -> String = portable_position;

functions!(Record {
    fn new(Game) -> Record;
    fn outcome(&Record) -> Option<Outcome>;
});

functions!(Collection {
    fn read(&[u8]) -> Result<Collection, RecordError>;
    fn count(&Collection) -> usize;
    fn get(&Collection, usize) -> Option<Record>;
});

fn records(collection: &Collection) -> impl Iterator<Item = Record> + Send + Sync {
    collection.iter()
}
