//! Why a turn or a position is refused.

use serde::Serialize;

use crate::{HouseRule, Side, Variant};

/// Why the text form of rules cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("no variant is called '{0}': choose {names}", names = one_of(&Variant::ALL.map(Variant::name)))]
    UnknownVariant(String),
    #[error("no house rule is called '{0}': choose {words}", words = one_of(&words()))]
    UnknownWord(String),
    #[error("the house rules {} and {} contradict each other", .0.word(), .1.word())]
    Clash(HouseRule, HouseRule),
}

fn words() -> Vec<&'static str> {
    HouseRule::ALL.iter().map(|rule| rule.word()).collect()
}

fn one_of(names: &[&str]) -> String {
    let (others, last) = names.split_at(names.len() - 1);
    format!("{} or {}", others.join(", "), last[0])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum IllegalTurn {
    #[error("the game is over")]
    GameOver,
    #[error("the point is taken")]
    PointTaken,
    #[error("no men are left in hand")]
    HandEmpty,
    #[error("the men in hand must be placed first")]
    MustPlace,
    #[error("there is no man on that point")]
    NoMan,
    #[error("that man is the opponent's")]
    OpponentsMan,
    #[error("that man has nowhere to go")]
    ManBlocked,
    #[error("a man slides only along a line to the next point")]
    NotNeighbour,
    #[error("the mill needs a removal")]
    RemovalNeeded,
    #[error("only a mill removes a man")]
    NoMill,
    #[error("a player cannot remove their own man")]
    OwnMan,
    #[error("that man is in a mill")]
    ManInMill,
    #[error("the first man may not go in the centre")]
    CentreFirst,
    #[error("men do not fly under these rules (no-flying)")]
    NoFlying,
    #[error("a man in a mill is always safe (protect-always)")]
    MillsAreSafe,
    #[error("this turn does not take so many men")]
    TooManyTaken,
    #[error("a man may not go straight back from one mill to another (no-shuttle)")]
    Shuttle,
    #[error("that line has been closed before, and takes nothing (mill-once)")]
    MillSpent,
    #[error("that mill takes a man from the hand (placing-takes-hand)")]
    TakesFromHand,
    #[error("a dead man bars that point until the hands are empty (placing-leaves-dead)")]
    PointDead,
    #[error("the board filled up, so this turn is to take a man")]
    MustTake,
    #[error("no man can move, so this turn is a pass (blocked-passes)")]
    MustPass,
    #[error("only a player who cannot move may pass, and only under blocked-passes")]
    CannotPass,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("not a morris move")]
    NotATurn,
    #[error("no such point: {0}")]
    NoSuchPoint(String),
}

/// Why a written turn could not be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "detail", rename_all = "kebab-case")]
pub enum PositionError {
    #[error("a position has five fields: BOARD SIDE WHITE_HAND BLACK_HAND QUIET")]
    Fields,
    #[error("the board does not fit the variant {}", .0.name())]
    Shape(Variant),
    #[error("a point holds W, B or '.', not '{0}'")]
    Man(char),
    #[error("the side to move is w or b, not '{0}'")]
    Side(String),
    #[error("'{0}' is not a count")]
    Count(String),
    #[error("{} has more than {most} men", side.name())]
    TooManyMen { side: Side, most: u8 },
    #[error("{} has just moved, but has fewer than three men", .0.name())]
    TooFewMen(Side),
    #[error("the men in hand do not fit a turn for {}", .0.name())]
    Hands(Side),
    #[error(
        "dead men lie on empty points under placing-leaves-dead, while a hand holds a man, and one at most for each man lost"
    )]
    Dead,
    #[error("'{0}' does not fit this position under these rules")]
    Memory(String),
}
