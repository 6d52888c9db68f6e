//! What there is to choose from for a new game.

use merels_engine::{Notch, dial_of, notches};
use merels_rules::{HouseRule, Question, Rules, Variant};
use merels_tables::{Solved, is_solved};
use serde::Serialize;

use crate::view::points::BoardView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct VariantInfo {
    variant: Variant,
    men: u8,
    board: BoardView,
    /// Every question, in the order in which they are asked.
    questions: Vec<QuestionInfo>,
    /// The numbered levels, weakest first.
    dial: Vec<Notch>,
    /// The game in which those were measured, under its own rules.
    dial_of: Variant,
    /// The rules are those of a solved game if every answer is among these.
    solved_under: Vec<HouseRule>,
    /// Perfect can play such rules, since all their tables are here.
    has_solution: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct QuestionInfo {
    question: Question,
    /// The usual one first.
    answers: &'static [HouseRule],
    /// The game's own answer.
    own: HouseRule,
    /// Whether the answer can change anything in this game.
    matters: bool,
}

impl VariantInfo {
    pub(crate) fn new(variant: Variant, has_solution: impl Fn(Solved) -> bool) -> Self {
        let standard = Rules::standard(variant);
        let info = |&question: &Question| QuestionInfo {
            question,
            answers: question.answers(),
            own: standard.answer(question),
            matters: variant.depends_on(question),
        };
        let solved =
            Solved::laid_out_like(variant).map(|game| standard.with_all(game.rules().answers()));
        let stays_solved =
            |rule: &HouseRule| solved.is_some_and(|rules| Solved::of(rules.with(*rule)).is_some());
        Self {
            variant,
            men: variant.men(),
            board: BoardView::new(variant.board()),
            questions: Question::ALL.iter().map(info).collect(),
            dial: notches(variant),
            dial_of: dial_of(variant),
            has_solution: solved.is_some_and(|rules| is_solved(rules, has_solution)),
            solved_under: HouseRule::ALL.iter().copied().filter(stays_solved).collect(),
        }
    }
}
