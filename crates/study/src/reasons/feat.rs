//! A good turn, by what it can be seen to do that most others would not have.

use merels_rules::{Game, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::tactics::{Attack, lead};

const ATTACK_MOVES: u8 = 3;
const DEFENCE_MOVES: u8 = 2;
const POSITIONS: u32 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FeatKind {
    WinsTheGame,
    WinsAMan,
    /// Most other turns lose a man or the game.
    Defends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Feat {
    /// Among the game's turns, from 0.
    pub index: usize,
    pub kind: FeatKind,
    /// How many moves it takes to win the man or the game, or would have taken to lose them.
    pub moves: u8,
    /// Higher for a turn that was harder to find.
    pub worth: usize,
}

/// The share of `turns` that are not among the `right` ones, in percent.
fn rarity(right: usize, turns: usize) -> usize {
    100 * turns.saturating_sub(right) / turns
}

impl Feat {
    /// `played` follows `game`, and leaves its player with `value`.
    pub(crate) fn of(game: &Game, played: Turn, value: Value) -> Option<Self> {
        let (kind, moves, rarity) = attack(game, played).or_else(|| defence(game, played))?;
        let standing = if value == Value::Loss { 0 } else { 300 };
        let worth = standing + 100 * usize::from(moves) + rarity;
        let worth = worth + if kind == FeatKind::Defends { 0 } else { 50 };
        Some(Self { index: game.turns().len(), kind, moves, worth })
    }
}

fn attack(game: &Game, played: Turn) -> Option<(FeatKind, u8, usize)> {
    let (rules, position) = (game.rules(), game.position());
    let mut attack = Attack::for_a_man(rules, &position, POSITIONS);
    let moves = attack.moves_needed(&position, ATTACK_MOVES)?;
    let right = attack.turns_that_succeed(&position, moves);
    let mut for_the_game = Attack::for_the_game(rules, position.to_move(), POSITIONS);
    let wins = for_the_game.cannot_be_stopped(&position.after(rules, played), moves - 1);
    let kind = if wins { FeatKind::WinsTheGame } else { FeatKind::WinsAMan };
    right.contains(&played).then(|| (kind, moves, rarity(right.len(), position.turns(rules).len())))
}

fn defence(game: &Game, played: Turn) -> Option<(FeatKind, u8, usize)> {
    let (rules, position) = (game.rules(), game.position());
    let (opponent, turns) = (position.to_move().opponent(), position.turns(rules));
    let mut attack = Attack::new(rules, opponent, lead(&position, opponent) + 1, POSITIONS);
    if attack.succeeds(&position.after(rules, played), DEFENCE_MOVES) || attack.is_spent() {
        return None;
    }
    let losses =
        turns.iter().map(|&turn| attack.moves_needed(&position.after(rules, turn), DEFENCE_MOVES));
    let losses: Vec<u8> = losses.flatten().collect();
    let rarity = rarity(turns.len() - losses.len(), turns.len());
    (rarity > 50).then_some((FeatKind::Defends, losses.into_iter().min()?, rarity))
}
