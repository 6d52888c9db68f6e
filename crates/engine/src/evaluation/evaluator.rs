//! What a search takes a position to be worth: the network's estimate, or the hand-written one.

use merels_rules::{Position, Rules};

use crate::evaluation::handwritten::evaluate;
use crate::evaluation::network::{Layers, Networks};
use crate::key::key;
use crate::style::Style;

const CACHE_BITS: u32 = 16;
/// Once the result is plain the network cares little for material, but a man is still progress.
const PER_MAN: i32 = 12;
/// Far below any forced result, and within what the cache holds.
const HIGHEST: i32 = 5_000;

/// What is added to the network's score.
#[inline]
pub(crate) fn material_term(position: &Position) -> i32 {
    let side = position.to_move();
    PER_MAN * (position.men_left(side) as i32 - position.men_left(side.opponent()) as i32)
}

pub(crate) enum Evaluator<'a> {
    ByHand {
        rules: Rules,
        positional_percent: i32,
    },
    /// Each slot of the cache is a position's hash, with its score in the low 16 bits.
    Network {
        network: Layers<'a>,
        cache: Vec<u64>,
    },
}

impl<'a> Evaluator<'a> {
    pub fn new(rules: Rules, style: Style, networks: &'a Networks) -> Self {
        match networks.under(rules).filter(|_| style.uses_network) {
            Some(own) => Self::Network { network: own.layers(), cache: vec![0; 1 << CACHE_BITS] },
            None => Self::ByHand { rules, positional_percent: style.positional_percent },
        }
    }

    pub fn is_network(&self) -> bool {
        matches!(self, Self::Network { .. })
    }

    /// The worth of an unfinished position to the player to move.
    #[inline]
    pub fn estimate(&mut self, position: &Position) -> i32 {
        match self {
            Self::ByHand { rules, positional_percent } => {
                evaluate(*rules, position, *positional_percent)
            }
            Self::Network { network, cache } => {
                let key = key(position);
                let hash = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                let slot = &mut cache[(hash >> (64 - CACHE_BITS)) as usize];
                if *slot >> 16 != hash << CACHE_BITS >> 16 {
                    let score = (network.outlook(position).score() + material_term(position))
                        .clamp(-HIGHEST, HIGHEST);
                    *slot = hash << CACHE_BITS | u64::from(score as u16);
                }
                i32::from(*slot as i16)
            }
        }
    }
}
