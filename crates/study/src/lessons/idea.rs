//! The example that each lesson plays out before it asks anything.

use merels_rules::{Game, PointSet, Rules, Turn};

use crate::data_file::rows;
use crate::lessons::lesson::Lesson;

const FILE: &str = include_str!("../../data/ideas.tsv");

#[derive(Clone, Debug)]
pub struct Idea {
    pub start: Game,
    pub line: Vec<Turn>,
    /// The points to look at, once the line has been played.
    pub points: PointSet,
}

impl Idea {
    /// The first game has none: each of its steps is one.
    pub fn of(lesson: Lesson) -> Option<Self> {
        let columns = rows(FILE).map(|row| row.split('\t').collect::<Vec<_>>());
        let [_, position, line, ref points @ ..] =
            columns.into_iter().find(|columns| columns[0] == lesson.name())?[..]
        else {
            return None;
        };
        let board = Rules::default().board();
        let mut points = points.iter().flat_map(|names| names.split(' '));
        Some(Self {
            start: Game::from_position_text(Rules::default(), position).ok()?,
            line: line.split(' ').map(|turn| board.parse_turn(turn).ok()).collect::<Option<_>>()?,
            points: points.try_fold(PointSet::EMPTY, |all, name| {
                Some(all.with(board.parse_point(name).ok()?))
            })?,
        })
    }
}
