//! The tags of a game that was played with clocks, as chess programs write them.

use crate::Record;

const TERMINATION: (&str, &str) = ("Termination", "time forfeit");

pub fn set_time_control(record: &mut Record, seconds: u16, increment: u8) {
    record.other_tags.push(("TimeControl".into(), format!("{seconds}+{increment}")));
}

pub fn set_lost_on_time(record: &mut Record) {
    record.other_tags.push((TERMINATION.0.into(), TERMINATION.1.into()));
}

pub fn is_lost_on_time(record: &Record) -> bool {
    record.other_tags.iter().any(|(name, value)| {
        name.eq_ignore_ascii_case(TERMINATION.0) && value.trim().eq_ignore_ascii_case(TERMINATION.1)
    })
}
