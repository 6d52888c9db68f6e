//! Puzzles. Each carries the verdict on every turn that the player could try, so it needs no
//! tables where it is played.

use std::sync::LazyLock;

use merels_rules::{Game, Rules, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::data_file::rows;
use crate::lesson::Lesson;

const FILE: &str = include_str!("../data/puzzles.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Right,
    /// With the reply that refutes it, unless the turn itself ends the game.
    Wrong(Option<Turn>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    /// A win to find, or a draw to save.
    pub goal: Value,
    /// The player's turns and the replies, in turn.
    pub solution: Vec<Turn>,
    pub rating: u16,
    pub lesson: Option<Lesson>,
    /// For each of the player's turns in the solution, every legal turn.
    pub answers: Vec<Vec<(Turn, Answer)>>,
}

impl Puzzle {
    pub fn shipped() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            rows(FILE).filter_map(|row| Puzzle::read(Rules::default(), row)).collect()
        });
        &ALL
    }

    /// It depends on the position alone, so progress outlives a new edition of the puzzles.
    pub fn id(&self) -> String {
        format!("{:08x}", crc32fast::hash(self.game.position_text().as_bytes()))
    }

    /// The position, the goal, the solution, the rating and the lesson, with tabs between.
    pub fn summary(&self) -> String {
        let solution = self.game.rules().board().turns_text(&self.solution);
        let lesson = self.lesson.map_or("-", Lesson::name);
        format!(
            "{}\t{}\t{solution}\t{}\t{lesson}",
            self.game.position_text(),
            self.goal.name(),
            self.rating
        )
    }

    /// The summary, then a column for each step, with `TURN` if right and `TURN:REPLY` if wrong.
    pub fn row(&self) -> String {
        let text = |turn| self.game.rules().board().turn_text(turn);
        let word = |&(turn, answer): &(Turn, Answer)| match answer {
            Answer::Right => text(turn),
            Answer::Wrong(reply) => {
                format!("{}:{}", text(turn), reply.map(text).unwrap_or_default())
            }
        };
        let steps =
            self.answers.iter().map(|step| step.iter().map(word).collect::<Vec<_>>().join(" "));
        std::iter::once(self.summary()).chain(steps).collect::<Vec<_>>().join("\t")
    }

    /// `None` unless the row is whole, and all its turns are legal.
    pub fn read(rules: Rules, row: &str) -> Option<Self> {
        let [position, goal, solution, rating, lesson, ref steps @ ..] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let turn = |text| rules.board().parse_turn(text).ok();
        let answer = |word| {
            Some(match str::split_once(word, ':') {
                None => (turn(word)?, Answer::Right),
                Some((wrong, "")) => (turn(wrong)?, Answer::Wrong(None)),
                Some((wrong, reply)) => (turn(wrong)?, Answer::Wrong(Some(turn(reply)?))),
            })
        };
        let puzzle = Self {
            game: Game::from_position_text(rules, position).ok()?,
            goal: [Value::Win, Value::Draw].into_iter().find(|value| value.name() == goal)?,
            solution: solution.split(' ').map(turn).collect::<Option<_>>()?,
            rating: rating.parse().ok()?,
            lesson: Lesson::parse(lesson),
            answers: steps
                .iter()
                .map(|step| step.split(' ').map(answer).collect())
                .collect::<Option<_>>()?,
        };
        puzzle.is_whole().then_some(puzzle)
    }

    fn is_whole(&self) -> bool {
        let (rules, mut game) = (self.game.rules(), self.game.clone());
        let step_is_whole = |(turns, step): (&[Turn], &Vec<(Turn, Answer)>)| {
            let position = game.position();
            let refutes = |&(turn, answer): &(Turn, Answer)| match answer {
                Answer::Wrong(Some(reply)) => position.after(turn).check(rules, reply).is_ok(),
                _ => true,
            };
            step.iter().map(|&(turn, _)| turn).eq(game.legal_turns())
                && step.iter().all(refutes)
                && step.contains(&(turns[0], Answer::Right))
                && turns.iter().all(|&turn| game.play(turn).is_ok())
        };
        self.solution.len() + 1 == 2 * self.answers.len()
            && self.solution.chunks(2).zip(&self.answers).all(step_is_whole)
    }
}

#[test]
fn every_row_is_read_and_written_back_the_same() {
    assert!(Puzzle::shipped().iter().map(Puzzle::row).eq(rows(FILE)));
}
