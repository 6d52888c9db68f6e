//! A reviewed game's story, as the page tells it.

use merels_rules::{Game, Side};
use merels_study::{Feat, FeatKind, Mistake, Story};
use merels_tables::Value;
use serde::Serialize;

use crate::view::explanation::ExplanationView;
use crate::view::points::{Men, Proposal, men_of};
use crate::view::turn::Traces;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct StoryView {
    /// After each turn, from -100 where Black has won to 100 where White has.
    curve: Vec<i8>,
    /// The turn that the story leads with.
    turning: Option<Moment>,
    mistakes: Vec<MistakeView>,
    /// Each side's best turn, if it has one.
    feats: Vec<FeatView>,
}

/// One of a game's turns, with what a small picture of it needs.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Moment {
    /// Among the game's turns, from 0.
    index: usize,
    side: Side,
    turn: Proposal,
    /// As they stood after it.
    men: Men,
    traces: Traces,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct MistakeView {
    #[serde(flatten)]
    moment: Moment,
    /// The player's value before the turn.
    was: Value,
    better: Proposal,
    /// A person could have seen it.
    is_visible: bool,
    is_missed_chance: bool,
    /// Absent if the loss is too deep to show.
    why: Option<ExplanationView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FeatView {
    #[serde(flatten)]
    moment: Moment,
    kind: FeatKind,
    moves: u8,
}

impl Moment {
    pub(crate) fn new(game: &Game, index: usize) -> Self {
        let (board, after) = (game.rules().board(), &game.positions()[index + 1]);
        Self {
            index,
            side: game.positions()[index].to_move(),
            turn: Proposal::new(&game.up_to(index), game.turns()[index]),
            men: men_of(board, after),
            traces: Traces::of(board, after),
        }
    }
}

impl StoryView {
    pub fn new(game: &Game, story: &Story) -> Self {
        let mistake = |mistake: &Mistake| {
            let why = |found| ExplanationView::new(&mistake.start_of_line(game), found);
            MistakeView {
                moment: Moment::new(game, mistake.index),
                was: mistake.values[0],
                better: Proposal::new(&game.up_to(mistake.index), mistake.better),
                is_visible: mistake.is_visible(),
                is_missed_chance: mistake.is_missed_chance(),
                why: mistake.explanation.as_ref().map(why),
            }
        };
        let feat = |&Feat { index, kind, moves, .. }: &Feat| FeatView {
            moment: Moment::new(game, index),
            kind,
            moves,
        };
        Self {
            curve: story.curve.clone(),
            turning: story.turned_at.map(|index| Moment::new(game, index)),
            mistakes: story.mistakes.iter().map(mistake).collect(),
            feats: story.feats.iter().flatten().map(feat).collect(),
        }
    }
}
