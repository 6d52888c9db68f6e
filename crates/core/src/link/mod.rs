//! A game as a link: its written form, and the same as a QR code.

mod code;
mod form;

pub(crate) use code::QrCode;
pub(crate) use form::Link;
