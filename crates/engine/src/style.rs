use merels_rules::PointSet;

/// What sets one level's search apart from another's.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Turns searched in full, unless the caller gives limits.
    pub depth: u8,
    /// How many more turns are followed for as long as each closes a mill.
    pub mill_depth: u8,
    /// How much all but material counts, in percent.
    pub positional_percent: i32,
    /// The most that chance adds to a turn's score, in hundredths of a man.
    pub noise: i32,
    /// Judges by a network, under the rules that one was trained on.
    pub uses_network: bool,
    /// Searches unpromising turns less deeply.
    pub selective: bool,
    /// Where it does not see that the opponent would close a mill.
    pub overlooked: PointSet,
}
