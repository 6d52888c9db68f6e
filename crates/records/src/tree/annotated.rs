//! A record with its comments and variations.

use merels_rules::Game;

use crate::tag::Tag;
use crate::tree::{MoveId, Part, START, Tree};
use crate::{MOST_TAGS, Record, RecordFault};

const NAME_TAG: &str = "Event";
/// The tags that every export has, or that its rules may add.
const OWN_TAGS: usize = 8;

/// Its `Display` form reads back as the same game with the same notes.
#[derive(Clone, Debug)]
pub struct Annotated {
    /// Its game is the tree's, as far as the tree's end.
    pub record: Record,
    pub tree: Tree,
}

impl Annotated {
    pub fn new(record: Record) -> Self {
        Self { tree: Tree::new(&record.game), record }
    }

    /// Makes it an analysis: it has no game, and its main line grows with each move at its end.
    pub fn leave_open(&mut self) {
        if self.tree.end() != START {
            self.tree.leave_open();
            self.record.game = self.record.game.up_to(0);
            self.record.result = None;
        }
    }

    /// The line to a move, if the tree has it.
    pub fn game_to(&self, id: MoveId) -> Option<Game> {
        let mut game = self.record.game.up_to(0);
        self.tree.line_to(id)?.into_iter().try_for_each(|turn| game.play_past_draws(turn)).ok()?;
        Some(game)
    }

    pub fn name(&self) -> Option<&str> {
        self.record.other_tags.iter().find(|tag| tag.is(NAME_TAG))?.known_value()
    }

    pub fn set_name(&mut self, name: Option<String>) {
        let tags = &mut self.record.other_tags;
        tags.retain(|tag| !tag.is(NAME_TAG));
        tags.splice(..0, name.map(|name| Tag::new(NAME_TAG, &name)));
    }

    /// Every line is a variation in a game that ended before its first move.
    pub(crate) fn written_parts(&self) -> Vec<Part> {
        let mut parts = self.tree.parts();
        if self.tree.end() == START && self.record.result.is_some() && !parts.is_empty() {
            parts.insert(0, Part::Open);
            parts.push(Part::Close);
        }
        parts
    }

    /// # Errors
    ///
    /// If it is past one of the limits within which it can be read again.
    pub fn check(&self) -> Result<(), RecordFault> {
        let Record { date, white, black, other_tags, .. } = &self.record;
        if other_tags.len() + OWN_TAGS > MOST_TAGS {
            return Err(RecordFault::TooManyTags);
        }
        let values = [date, white, black].into_iter().flatten();
        let others = other_tags.iter().flat_map(|tag| [&tag.name, &tag.value]);
        self.tree.check(&self.written_parts(), values.chain(others).map(String::len).sum())
    }
}
