use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use merels_rules::{
    Board, Game, IllegalTurn, NotationError, Outcome, Phase, Point, PointSet, Position,
    PositionError, QuietLimit, Reason, Rules, Side, Turn, TurnError, UnknownVariant, Variant,
};
use serde::Serialize;

use crate::assertions::{Data, Serde};

traits! {
    Board: [Debug + Eq];
    Game: [Data];
    Reason, Outcome: [Data + Copy + Serde];
    Point: [Data + Copy + Hash + Ord];
    PointSet: [Data + Copy + Hash + Default + FromIterator<Point>];
    PointSet: [BitOr<Output = PointSet> + BitAnd<Output = PointSet> + Sub<Output = PointSet>];
    Side: [Data + Copy + Hash + Ord + Serde];
    Phase: [Data + Copy + Ord + Serde];
    Position, Turn: [Data + Copy + Hash];
    Variant, QuietLimit, Rules: [Data + Copy + Hash + Default + Serde];
    Variant: [Ord + FromStr<Err = UnknownVariant>];
    UnknownVariant: [Eq + Error];
    NotationError: [Data + Error];
    TurnError: [Data + Error + From<NotationError> + From<IllegalTurn>];
    PositionError: [Data + Error + Serialize];
    IllegalTurn: [Data + Copy + Error + Serialize];
}

exactly!(Side: White, Black);
exactly!(Phase: Placing, Moving, Flying);
exactly!(Variant: Nine, Six, Twelve, Lasker);
exactly!(QuietLimit: Fifty, Hundred, Unlimited);
exactly!(Reason: TwoMen, FullBoard, Blocked, Repetition, QuietMoves, Resignation, Agreement);
exactly! {
    IllegalTurn: GameOver, PointTaken, HandEmpty, MustPlace, NoMan, OpponentsMan, ManBlocked,
    NotNeighbour, RemovalNeeded, NoMill, OwnMan, ManInMill
}
variants!(NotationError: NotATurn, NoSuchPoint(String));
variants!(TurnError: Notation(NotationError), Illegal(IllegalTurn));
const _: fn(TurnError) = |(TurnError::Notation(_) | TurnError::Illegal(_))| {};
variants! {
    PositionError: Fields, Shape(Variant), Man(char), Side(String), Count(String),
    TooManyMen { side: Side, most: u8 }, TooFewMen(Side), Hands(Side)
}

fields!(only Outcome { winner: Option<Side>, reason: Reason });
fields!(only Rules { variant: Variant, flying: bool, quiet_limit: QuietLimit });
fields!(only Turn { from: Option<Point>, to: Point, removes: Option<Point> });

const _: [(); 24] = [(); Point::COUNT];
const _: PointSet = PointSet::EMPTY;
const _: [Side; 2] = Side::BOTH;
const _: [Variant; 4] = Variant::ALL;

functions!(Board {
    const points(&Board) -> PointSet;
    const size(&Board) -> u8;
    fn coordinates(&Board, Point) -> (u8, u8);
    fn reading_order(&Board) -> Vec<Point>;
    const around(&Board, PointSet) -> PointSet;
    const neighbours(&Board, Point) -> PointSet;
    const mill_points(&Board, PointSet) -> PointSet;
    fn in_mills(&Board, PointSet) -> PointSet;
    fn removable(&Board, PointSet) -> PointSet;
    fn point_text(&Board, Point) -> String;
    fn parse_point(&Board, &str) -> Result<Point, NotationError>;
    fn turn_text(&Board, Turn) -> String;
    fn parse_turn(&Board, &str) -> Result<Turn, NotationError>;
});

functions!(Game {
    fn new(Rules) -> Game;
    fn from_position(Rules, Position, u32) -> Game;
    fn from_position_text(Rules, &str) -> Result<Game, PositionError>;
    fn rules(&Game) -> Rules;
    fn position(&Game) -> Position;
    fn position_text(&Game) -> String;
    fn positions(&Game) -> &[Position];
    fn turns(&Game) -> &[Turn];
    fn quiet_turns(&Game) -> u32;
    fn occurrences(&Game) -> usize;
    fn outcome(&Game) -> Option<Outcome>;
    fn legal_turns(&Game) -> Vec<Turn>;
    fn play(&mut Game, Turn) -> Result<(), IllegalTurn>;
    fn play_past_draws(&mut Game, Turn) -> Result<(), IllegalTurn>;
    fn play_text(&mut Game, &str) -> Result<(), TurnError>;
    fn up_to(&Game, usize) -> Game;
    fn undo(&mut Game) -> Option<Turn>;
});

functions!(PointSet {
    const from_bits(u32) -> PointSet;
    const bits(PointSet) -> u32;
    const len(PointSet) -> u32;
    const is_empty(PointSet) -> bool;
    const contains(PointSet, Point) -> bool;
    const with(PointSet, Point) -> PointSet;
    const without(PointSet, Point) -> PointSet;
});

functions!(Position {
    const start(Variant) -> Position;
    fn new(Variant, [PointSet; 2], [u8; 2], Side) -> Result<Position, PositionError>;
    const to_move(&Position) -> Side;
    const men(&Position, Side) -> PointSet;
    const hand(&Position, Side) -> u8;
    const men_left(&Position, Side) -> u32;
    fn occupied(&Position) -> PointSet;
    fn vacant(&Position, Rules) -> PointSet;
    const has_too_few_men(&Position) -> bool;
    const phase(&Position, Rules, Side) -> Phase;
    fn after(Position, Turn) -> Position;
    fn placements(&Position, Rules) -> PointSet;
    fn destinations(&Position, Rules, Point) -> PointSet;
    fn removals(&Position, Rules, Option<Point>, Point) -> PointSet;
    fn turns(&Position, Rules) -> Vec<Turn>;
    fn is_blocked(&Position, Rules) -> bool;
    fn check_pick(&Position, Rules, Point) -> Result<PointSet, IllegalTurn>;
    fn check(&Position, Rules, Turn) -> Result<(), IllegalTurn>;
    fn perft(&Position, Rules, u32) -> u64;
});

functions!(Variant {
    const board(Variant) -> &'static Board;
    const men(Variant) -> u8;
    const slides_while_placing(Variant) -> bool;
    const name(Variant) -> &'static str;
});

functions!(Rules { const standard(Variant) -> Rules; const board(Rules) -> &'static Board; });
functions!(Side { const opponent(Side) -> Side; const name(Side) -> &'static str; });
functions!(Point { const index(Point) -> usize; });
functions!(QuietLimit { const turns(QuietLimit) -> Option<u32>; });
functions!(Reason { const name(Reason) -> &'static str; });
functions!(Turn { const is_quiet(Turn) -> bool; });

fn mills(board: &Board) -> impl Iterator<Item = [Point; 3]> + Send + Sync {
    board.mills()
}

fn links(board: &Board) -> impl Iterator<Item = [Point; 2]> + Send + Sync {
    board.links()
}

fn points(set: PointSet) -> impl Iterator<Item = Point> + Send + Sync + 'static {
    set.iter()
}

fn turns_text<'a>(board: &Board, turns: impl IntoIterator<Item = &'a Turn>) -> String {
    board.turns_text(turns)
}

fn for_each_turn(position: &Position, rules: Rules, visit: impl FnMut(Turn)) {
    position.for_each_turn(rules, visit)
}
