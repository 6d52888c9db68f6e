//! What there is to choose from for a new game.

use merels_engine::{Level, Notch, notches, offered_levels};
use merels_rules::{Rules, Variant};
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
    flying_by_default: bool,
    /// The numbered levels, weakest first.
    dial: Vec<Notch>,
    /// The named levels on offer, weakest first.
    levels_with_flying: Vec<Level>,
    levels_without_flying: Vec<Level>,
}

impl VariantInfo {
    pub(crate) fn new(variant: Variant, has_solution: impl Fn(Solved) -> bool) -> Self {
        let standard = Rules::standard(variant);
        let levels =
            |flying| offered_levels(is_solved(Rules { flying, ..standard }, &has_solution));
        Self {
            variant,
            men: variant.men(),
            board: BoardView::new(variant.board()),
            flying_by_default: standard.flying,
            dial: notches(variant),
            levels_with_flying: levels(true),
            levels_without_flying: levels(false),
        }
    }
}
