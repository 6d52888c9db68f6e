use std::str::FromStr;
use std::time::Duration;

use merels_rules::{Game, PointSet, Rules, Variant};
use merels_tables::Solved;
use serde::{Deserialize, Serialize};

use crate::search::limits::Limits;
use crate::search::shortlist::Task;
use crate::style::Style;

/// Only a very slow device meets it: levels are budgets of depth or nodes, and play the same everywhere.
pub(crate) const TIME_CAP: Duration = Duration::from_millis(1900);
const EXPERT_NODES: u64 = 200_000;
/// Slides are few, and a strong player follows them further than placements.
const EXPERT_SLIDING_DEPTH: u8 = 6;
const MASTER_NODES: u64 = 500_000;
const CHOOSING_NODES: u64 = 100_000;
const SEEKING_NODES: u64 = 500_000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    /// The strongest that needs nothing beyond what ships in the app.
    Master,
    /// Never lowers the exact value. It needs complete tables for the rules.
    Perfect,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this version has no level called '{0}': choose easy, medium, hard, expert, master or perfect"
)]
pub struct UnknownLevel(String);

/// Weakest first. Perfect keeps its promise only under rules that are solved.
pub fn offered_levels(is_solved: bool) -> Vec<Level> {
    Level::ALL.iter().copied().filter(|&level| level != Level::Perfect || is_solved).collect()
}

impl Level {
    /// Weakest first.
    pub const ALL: &[Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Perfect];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Perfect => "perfect",
        }
    }

    pub(crate) fn style(self, rules: Rules) -> Style {
        let hard = Style {
            depth: 6,
            mill_depth: 3,
            positional_percent: 100,
            noise: 4,
            uses_network: false,
            selective: false,
            overlooked: PointSet::EMPTY,
        };
        let uses_network = Solved::of(rules).is_some_and(|game| Solved::LARGE.contains(&game));
        match self {
            Self::Easy => {
                Style { depth: 1, mill_depth: 0, positional_percent: 25, noise: 60, ..hard }
            }
            Self::Medium => {
                Style { depth: 2, mill_depth: 0, positional_percent: 25, noise: 25, ..hard }
            }
            Self::Hard => hard,
            Self::Expert if uses_network => Style { depth: 3, noise: 12, uses_network, ..hard },
            // These games are sharp, so two more turns count for as much as four elsewhere.
            Self::Expert
                if rules.board() == Variant::Twelve.board()
                    || rules.variant.slides_while_placing() =>
            {
                Style { depth: 8, selective: true, ..hard }
            }
            Self::Expert => Style { depth: 10, selective: true, ..hard },
            Self::Master | Self::Perfect => Style {
                depth: 48,
                mill_depth: if uses_network { 1 } else { hard.mill_depth },
                noise: 2,
                uses_network,
                selective: true,
                ..hard
            },
        }
    }

    pub(crate) fn limits(self, game: &Game, task: Task, time_cap: Option<Duration>) -> Limits {
        let nodes = match (self, task) {
            (Self::Easy | Self::Medium | Self::Hard, _) => None,
            (Self::Expert, _) => Some(EXPERT_NODES),
            (_, Task::ChooseAmongEquals) => Some(CHOOSING_NODES),
            (_, Task::Everything) => Some(MASTER_NODES),
            (_, Task::SeekRemoval) => Some(SEEKING_NODES),
        };
        let (style, position) = (self.style(game.rules()), game.position());
        let slides =
            self == Self::Expert && style.uses_network && position.hand(position.to_move()) == 0;
        let depth = if slides { EXPERT_SLIDING_DEPTH } else { style.depth };
        Limits { depth: Some(depth.into()), nodes, movetime: time_cap }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}
