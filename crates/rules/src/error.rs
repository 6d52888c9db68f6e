//! Why a turn or a position is refused.

use serde::Serialize;

use crate::{Side, Variant};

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
}
