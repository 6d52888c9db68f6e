//! A game can fork, and each fork's id then begins with the id that the game had at first.

use rand::Rng;

pub(crate) const FORK_MARK: char = '~';

pub(crate) fn new_game_id(random: &mut impl Rng) -> String {
    format!("{:016x}", random.random::<u64>())
}

/// The id of the game that this one forked from at first, or its own.
pub(crate) fn family(id: &str) -> &str {
    id.split_once(FORK_MARK).map_or(id, |(family, _)| family)
}
