//! The guided first game and the lessons.

use std::sync::LazyLock;

use merels_rules::{Game, Rules};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data_file::rows;
use crate::lessons::goal::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    FirstGame,
    Crossings,
    Patience,
    Block,
    DoubleThreat,
    OpenMill,
    RunningMill,
    Removal,
    Room,
    Flying,
}

#[derive(Clone, Debug)]
pub struct LessonPosition {
    pub lesson: Lesson,
    /// Saved progress names a position by this, so it is never reused.
    pub id: &'static str,
    pub game: Game,
    pub goal: Goal,
}

/// Every worker has the lessons, so a position passes between them by name.
impl Serialize for LessonPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.lesson, self.id).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static LessonPosition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (lesson, id) = <(Lesson, String)>::deserialize(deserializer)?;
        let found = lesson.positions().into_iter().find(|position| position.id == id);
        found.ok_or_else(|| D::Error::custom(format!("no lesson has the position {id}")))
    }
}

fn read(row: &'static str) -> Option<LessonPosition> {
    let [lesson, id, position, goal, ref earlier @ ..] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut game = Game::from_position_text(Rules::default(), position).ok()?;
    earlier
        .iter()
        .flat_map(|turns| turns.split(' '))
        .try_for_each(|turn| game.play_text(turn))
        .ok()?;
    Some(LessonPosition { lesson: Lesson::parse(lesson)?, id, game, goal: Goal::parse(goal)? })
}

const FILES: [&str; 2] =
    [include_str!("../../data/first-game.tsv"), include_str!("../../data/lessons.tsv")];

impl Lesson {
    pub const ALL: [Self; 10] = [
        Self::FirstGame,
        Self::Crossings,
        Self::Patience,
        Self::Block,
        Self::DoubleThreat,
        Self::OpenMill,
        Self::RunningMill,
        Self::Removal,
        Self::Room,
        Self::Flying,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstGame => "first-game",
            Self::Crossings => "crossings",
            Self::Patience => "patience",
            Self::Block => "block",
            Self::DoubleThreat => "double-threat",
            Self::OpenMill => "open-mill",
            Self::RunningMill => "running-mill",
            Self::Removal => "removal",
            Self::Room => "room",
            Self::Flying => "flying",
        }
    }

    pub(crate) fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.name() == name)
    }

    pub fn positions(self) -> Vec<&'static LessonPosition> {
        static ALL: LazyLock<Vec<LessonPosition>> =
            LazyLock::new(|| FILES.into_iter().flat_map(rows).filter_map(read).collect());
        ALL.iter().filter(|position| position.lesson == self).collect()
    }
}

#[test]
fn every_row_is_read() {
    assert_eq!(FILES.into_iter().flat_map(rows).find(|row| read(row).is_none()), None);
}
