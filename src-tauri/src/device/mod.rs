//! What the app asks of the device: dialogs and files, vibration, and links.

pub mod export;
pub mod files;
pub mod haptics;
pub mod links;
