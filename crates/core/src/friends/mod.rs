//! A game with a friend elsewhere: its links, and what it makes of one that comes.

pub(crate) mod by_link;
pub(crate) mod link;
pub(crate) mod qr_code;
