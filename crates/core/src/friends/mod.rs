//! Friends elsewhere: the messages that pass between two, by hand or through a relay.

pub(crate) mod catching_up;
pub(crate) mod friend;
pub(crate) mod keys;
pub(crate) mod link;
pub(crate) mod outgoing;
pub(crate) mod qr_code;
pub(crate) mod receiving;
pub(crate) mod relay;
pub(crate) mod relay_address;
pub(crate) mod rounds;
