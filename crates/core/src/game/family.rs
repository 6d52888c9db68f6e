//! A game can fork, and each fork's id then begins with the id that the game had at first.

pub(crate) const FORK_MARK: char = '~';

/// The id of the game that this one forked from at first, or its own.
pub(crate) fn family(id: &str) -> &str {
    id.split_once(FORK_MARK).map_or(id, |(family, _)| family)
}
