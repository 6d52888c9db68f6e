//! Remedies for Linux's drivers and displays.

pub mod nvidia;
pub mod painting;
pub mod wayland;
