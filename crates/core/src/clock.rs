use chrono::{Datelike, NaiveDate};

/// The device's clocks. The time of day may be wrong, so it dates games and never decides a result.
pub trait Clock: Send {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// Milliseconds since any moment, on a clock that nobody can set.
    fn steady(&self) -> u64;

    /// The date where the player is, at a time in milliseconds since 1970.
    fn local_date(&self, time: u64) -> Option<NaiveDate>;

    /// Days since the start of the calendar.
    fn today(&self) -> i32 {
        self.local_date(self.now()).map_or(0, |date| date.num_days_from_ce())
    }
}
