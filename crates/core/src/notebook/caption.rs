//! What a row of the notebook shows that the player did not write. The page puts it into words,
//! and hands those back for the search to look through.

use merels_records::{GameResult, exported_length, exported_summary};
use merels_rules::{Side, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::setup::level_name::LevelName;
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
    /// The player's side, in a game of their own against the computer.
    You {
        side: Side,
    },
    Computer {
        side: Side,
        level: LevelName,
    },
    Variant {
        variant: Variant,
    },
    Result {
        winner: Option<Side>,
    },
    /// In place of the result, in a game that has a `You`.
    OwnResult {
        value: Value,
    },
    /// Of the main line, where there is no result.
    Length {
        first: Side,
        turns: usize,
    },
    /// Its own date, as far as that is known.
    Dated {
        year: u16,
        month: Option<u8>,
        day: Option<u8>,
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
        let names = Side::BOTH.into_iter().zip(summary.players);
        let computers = names.filter_map(|(side, name)| {
            Some(Self::Computer { side, level: LevelName::of_player_name(name?)? })
        });
        let computers: Vec<Self> = computers.collect();
        let unnamed = match summary.players {
            [Some(_), None] => Some(Side::Black),
            [None, Some(_)] => Some(Side::White),
            _ => None,
        };
        let is_own = entry.own_game.is_some() || entry.former_game.is_some();
        let you = unnamed.filter(|_| is_own && !computers.is_empty());
        let title = match (you, unnamed) {
            (Some(side), _) => Some(Self::You { side }),
            (None, Some(side)) => Some(Self::Unnamed { side }),
            (None, None) => (summary.players == [None, None] && !summary.has_name)
                .then_some(Self::Untitled { is_analysis: entry.is_analysis }),
        };
        let course = match (summary.result.filter(|_| !entry.is_analysis), you) {
            (Some(GameResult::Win(winner)), Some(side)) => {
                Self::OwnResult { value: if winner == side { Value::Win } else { Value::Loss } }
            }
            (Some(GameResult::Win(side)), None) => Self::Result { winner: Some(side) },
            (Some(GameResult::Draw), Some(_)) => Self::OwnResult { value: Value::Draw },
            (Some(GameResult::Draw), None) => Self::Result { winner: None },
            (None, _) => {
                let (first, turns) = exported_length(&entry.record);
                Self::Length { first, turns }
            }
        };
        let when = summary.date.map_or(Some(Self::Saved { time: entry.saved_at }), Self::dated);
        let variant = Self::Variant { variant: summary.variant };
        [title, Some(variant), Some(course), when].into_iter().flatten().chain(computers).collect()
    }

    /// A date such as `2026.03.07` or `2026.??.??`. Any other is shown as it was written.
    fn dated(date: &str) -> Option<Self> {
        let mut parts = date.split(['.', '-']);
        let year = parts.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
        let mut part = |most: u8| match parts.next()? {
            "??" => Some(None),
            digits => digits.parse().ok().filter(|number| (1..=most).contains(number)).map(Some),
        };
        let (month, day) = (part(12)?, part(31)?);
        (parts.next().is_none() && (month.is_some() || day.is_none())).then_some(Self::Dated {
            year,
            month,
            day,
        })
    }

    pub(crate) fn version(entry: &Entry) -> Self {
        Self::Version { is_restored: entry.is_restored, time: entry.saved_at }
    }
}
