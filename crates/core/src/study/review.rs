//! A game's review as it grows. The page is sent only what it does not have yet.

use merels_records::Record;
use merels_study::{Narrator, Review, StepTaken, Story};
use serde::Serialize;

use crate::view::story::StoryView;

pub(crate) struct GrowingReview {
    pub narrator: Narrator,
    pub verdicts: Review,
    pub story: Story,
    /// For each edition, what the next one left as it was.
    editions: Vec<Unchanged>,
}

/// How many of the first turns, with their heights on the curve, and of the first mistakes.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Unchanged {
    turns: usize,
    mistakes: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewView {
    edition: usize,
    /// What the lists leave out, because the edition that the page named has it.
    unchanged: Unchanged,
    #[serde(flatten)]
    review: Review,
    /// The turn that the story leads with: where the game was lost, or a win last let go.
    turned_at: Option<usize>,
    #[serde(flatten)]
    story: StoryView,
}

impl GrowingReview {
    pub fn new(record: &Record) -> Self {
        Self {
            narrator: Narrator::new(record.game.clone(), record.outcome()),
            verdicts: Review::default(),
            story: Story::default(),
            editions: Vec::new(),
        }
    }

    /// A later position can change the verdicts on the turns before it. Mistakes are only added.
    pub fn take(&mut self, taken: StepTaken) {
        self.narrator.take(taken);
        let verdicts = self.narrator.review();
        let pairs = self.verdicts.turns.iter().zip(&verdicts.turns);
        let turns = pairs.take_while(|(before, now)| before == now).count();
        self.editions.push(Unchanged { turns, mistakes: self.story.mistakes.len() });
        (self.verdicts, self.story) = (verdicts, self.narrator.story());
    }

    fn unchanged_since(&self, edition: usize) -> Option<Unchanged> {
        let now =
            Unchanged { turns: self.verdicts.turns.len(), mistakes: self.story.mistakes.len() };
        Some(self.editions.get(edition..)?.iter().fold(now, |one, other| Unchanged {
            turns: one.turns.min(other.turns),
            mistakes: one.mistakes.min(other.mistakes),
        }))
    }

    pub fn view(&self, since: Option<usize>) -> ReviewView {
        let unchanged = since.and_then(|edition| self.unchanged_since(edition)).unwrap_or_default();
        let story = Story {
            curve: self.story.curve[unchanged.turns..].to_vec(),
            mistakes: self.story.mistakes[unchanged.mistakes..].to_vec(),
            ..self.story
        };
        let turns = self.verdicts.turns[unchanged.turns..].to_vec();
        ReviewView {
            edition: self.editions.len(),
            unchanged,
            review: Review { turns, ..self.verdicts },
            turned_at: story.turned_at,
            story: StoryView::new(self.narrator.game(), &story),
        }
    }
}
