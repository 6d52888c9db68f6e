//! How well the computer plays: the named levels, the ratings between them, and the dial.

pub(crate) mod dial;
pub(crate) mod level;
pub(crate) mod manner;
pub(crate) mod scale;
pub(crate) mod setting;
