//! What a row of the notebook shows that the player did not write. The page puts it into words,
//! and hands those back for the search to look through.

use merels_records::{GameResult, exported_length, exported_summary};
use merels_rules::{Side, Variant};
use serde::{Deserialize, Serialize};

use crate::notebook::entry::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Caption {
    /// It has neither a name nor players.
    #[serde(rename_all = "camelCase")]
    Untitled {
        is_analysis: bool,
    },
    /// Only the other player has a name.
    Unnamed {
        side: Side,
    },
    Variant {
        variant: Variant,
    },
    Result {
        winner: Option<Side>,
    },
    /// Of the main line, where there is no result.
    Length {
        first: Side,
        turns: usize,
    },
    /// It has no date of its own. Times are in milliseconds since 1970.
    Saved {
        #[cfg_attr(feature = "typescript", ts(type = "number"))]
        time: u64,
    },
    /// The notebook has another version of it too.
    #[serde(rename_all = "camelCase")]
    Version {
        is_restored: bool,
        #[cfg_attr(feature = "typescript", ts(type = "number"))]
        time: u64,
    },
    /// It is past a limit of the reader.
    Unreadable,
}

impl Caption {
    /// All but its `version`. No game is replayed for them.
    pub(crate) fn all_of(entry: &Entry) -> Vec<Self> {
        let Some(summary) = exported_summary(&entry.record) else { return vec![Self::Unreadable] };
        let title = match summary.has_players {
            [false, false] if !summary.has_name => {
                Some(Self::Untitled { is_analysis: entry.is_analysis })
            }
            [true, false] => Some(Self::Unnamed { side: Side::Black }),
            [false, true] => Some(Self::Unnamed { side: Side::White }),
            _ => None,
        };
        let course = match summary.result.filter(|_| !entry.is_analysis) {
            Some(GameResult::Win(side)) => Self::Result { winner: Some(side) },
            Some(GameResult::Draw) => Self::Result { winner: None },
            None => {
                let (first, turns) = exported_length(&entry.record);
                Self::Length { first, turns }
            }
        };
        let saved = (!summary.has_date).then_some(Self::Saved { time: entry.saved_at });
        let variant = Self::Variant { variant: summary.variant };
        [title, Some(variant), Some(course), saved].into_iter().flatten().collect()
    }

    pub(crate) fn version(entry: &Entry) -> Self {
        Self::Version { is_restored: entry.is_restored, time: entry.saved_at }
    }
}
