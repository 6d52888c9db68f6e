use serde::{Deserialize, Serialize};

use crate::Point;

/// One player's whole move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// Where the man stood, or `None` for a man from the hand.
    pub from: Option<Point>,
    pub to: Point,
    pub removes: Option<Point>,
}

impl Turn {
    /// Whether it counts towards the quiet limit: it neither places nor removes a man.
    #[inline]
    pub const fn is_quiet(self) -> bool {
        self.from.is_some() && self.removes.is_none()
    }
}
