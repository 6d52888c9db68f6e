use std::time::Instant;

use chrono::{DateTime, Local, NaiveDate, Utc};
use merels_core::Clock;

pub(crate) struct SystemClock {
    pub opened: Instant,
}

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        Utc::now().timestamp_millis().try_into().unwrap_or(0)
    }

    fn steady(&self) -> u64 {
        self.opened.elapsed().as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn local_date(&self, time: u64) -> Option<NaiveDate> {
        let time = DateTime::from_timestamp_millis(time.try_into().ok()?)?;
        Some(time.with_timezone(&Local).date_naive())
    }
}
