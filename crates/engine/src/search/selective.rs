//! Where the stronger levels look less deeply, so as to look deeper elsewhere.

/// With more turns than this to go, no estimate cuts a search short.
pub(crate) const DEEPEST_TRIAGE: u8 = 6;
/// With this many turns to go, it pays to have a network judge every turn before any is searched.
pub(crate) const SHALLOWEST_JUDGED: u8 = 2;
/// A judged turn is searched one turn less deep for each so much that it falls short.
const SHORTFALL_PER_TURN: i32 = 30;
/// Beyond this score the game is won, and no turn is expected to keep up.
const HIGHEST_MARK: i32 = 600;

/// How far an estimate must be from the window before `depth` more turns are unlikely to matter.
#[inline]
pub(crate) fn margin(depth: u8, by_network: bool) -> i32 {
    if by_network { 40 + 15 * i32::from(depth) } else { 60 + 40 * i32::from(depth) }
}

/// How many turns less deep a quiet turn is searched at first, when `tried` others came before it.
#[inline]
pub(crate) fn reduction(depth: u8, tried: u32) -> u8 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    (1 + (depth.ilog2() * tried.ilog2() / 5) as u8).min(depth - 2)
}

/// The same for any turn that a network gave `estimate`, where the `best` estimate of a turn and
/// the score to beat, `floor`, set the mark.
#[inline]
pub(crate) fn judged_reduction(depth: u8, estimate: i32, best: i32, floor: i32) -> u8 {
    let shortfall = best.max(floor.min(HIGHEST_MARK)) - estimate;
    (shortfall / SHORTFALL_PER_TURN).clamp(0, i32::from(depth) - 1) as u8
}
