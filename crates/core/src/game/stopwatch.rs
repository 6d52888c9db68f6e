//! Measures the time for which a game with clocks is on the screen.

/// The page asks every second. After a longer gap the device was asleep, or the page frozen.
const LONGEST_GAP_MS: u32 = 3_000;

/// It is never saved, so a launch finds the clocks as they were last shown.
pub(crate) struct Stopwatch {
    game_id: String,
    /// On the steady clock.
    last_read: u64,
}

impl Stopwatch {
    pub fn start(game_id: String, now: u64) -> Self {
        Self { game_id, last_read: now }
    }

    pub fn is_for(&self, game_id: &str) -> bool {
        self.game_id == game_id
    }

    /// The milliseconds since it was last read.
    pub fn lap(&mut self, now: u64) -> u32 {
        let gap = now.saturating_sub(std::mem::replace(&mut self.last_read, now));
        u32::try_from(gap).unwrap_or(u32::MAX).min(LONGEST_GAP_MS)
    }
}
