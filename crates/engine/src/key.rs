use merels_rules::{Position, Side};

/// The bits that [`key`] uses.
pub(crate) const KEY_BITS: u32 = 57;

/// The men, the hands and the player to move in one number, which is all that repetition compares.
#[inline]
pub(crate) fn key(position: &Position) -> u64 {
    debug_assert!(Side::BOTH.iter().all(|&side| position.hand(side) < 1 << 4));
    let army = |side| u64::from(position.men(side).bits()) << 4 | u64::from(position.hand(side));
    army(Side::White) << 29 | army(Side::Black) << 1 | position.to_move() as u64
}
