//! What the last turn did, and what earlier ones have left on the board.

use merels_rules::{Board, Lines, PointSet, Position, Side};
use serde::Serialize;

use crate::game::board::BoardState;
use crate::view::points::{Mill, PointName, TurnPoints, mill};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TurnView {
    side: Side,
    #[serde(flatten)]
    points: TurnPoints,
    /// How many men it took from the opponent's hand.
    from_hand: u8,
    /// The mills that it closed.
    mills: Vec<Mill>,
    /// Why those win no man.
    idle: Option<IdleMill>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum IdleMill {
    Spent,
    /// Every opposing man stands in a mill, and is always safe there.
    Safe,
}

impl TurnView {
    /// While a removal is awaited, this is the turn so far.
    pub fn last(state: &BoardState) -> Option<Self> {
        let (game, rules) = (&state.game, state.game.rules());
        let (turn, before) = match state.open_mill {
            Some(turn) => (turn, game.position()),
            None => (*game.turns().last()?, game.positions()[game.turns().len() - 1]),
        };
        let (side, board) = (before.to_move(), rules.board());
        let mills = mills(board, before.lines_closed(rules, turn.step));
        let idle =
            if mills.is_empty() || state.open_mill.is_some() || before.wins_a_man(rules, turn) {
                None
            } else if before.fresh_mills(rules, turn.step) == Lines::NONE {
                Some(IdleMill::Spent)
            } else {
                (!before.men(side.opponent()).is_empty()).then_some(IdleMill::Safe)
            };
        let (points, from_hand) =
            (TurnPoints::new(board, turn), before.taken_from_hand(rules, turn.step));
        Some(Self { side, points, from_hand, mills, idle })
    }
}

fn mills(board: &Board, lines: Lines) -> Vec<Mill> {
    board.mills_among(lines).map(|line| mill(board, line)).collect()
}

/// What house rules leave on a board.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Traces {
    /// The points that dead men bar.
    dead: Vec<PointName>,
    /// The lines that will take no more men, and for whom.
    spent: Vec<(Side, Mill)>,
}

impl Traces {
    pub fn new(board: &Board, dead: PointSet, spent: [Lines; 2]) -> Self {
        let of_side = |side: Side| {
            mills(board, spent[side as usize]).into_iter().map(move |mill| (side, mill))
        };
        Self {
            dead: PointName::all(board, dead),
            spent: Side::BOTH.into_iter().flat_map(of_side).collect(),
        }
    }

    pub fn of(board: &Board, position: &Position) -> Self {
        Self::new(board, position.dead(), Side::BOTH.map(|side| position.spent(side)))
    }
}
