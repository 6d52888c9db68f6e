use serde::{Deserialize, Serialize};

/// A win, a draw or a loss. In a table it is the result of best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The same result, for the other player.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

/// What a table knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub value: Value,
    /// For a loss in a shipped ending: the most quiet turns that the loser can still make before
    /// a man is removed or the game ends. A winner who keeps it lowest makes progress.
    pub resistance: Option<u8>,
}

/// An [`Entry`] in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Cell(pub(crate) u8);

impl Cell {
    pub const WIN: Self = Self(0);
    pub const DRAW: Self = Self(1);
    pub const LOSS: Self = Self(2);

    pub const fn loss(resistance: u8) -> Self {
        Self(Self::LOSS.0.saturating_add(resistance))
    }

    pub const fn value(self) -> Value {
        match self {
            Self::WIN => Value::Win,
            Self::DRAW => Value::Draw,
            _ => Value::Loss,
        }
    }

    pub const fn resistance(self) -> Option<u8> {
        self.0.checked_sub(Self::LOSS.0)
    }
}

impl From<Value> for Cell {
    fn from(value: Value) -> Self {
        match value {
            Value::Win => Self::WIN,
            Value::Draw => Self::DRAW,
            Value::Loss => Self::LOSS,
        }
    }
}
