//! The browser's host of the Merels application. One worker runs a [`BrowserHost`], and others
//! each run a [`Searcher`]. They share no memory, so all that passes between them is JSON.

#[cfg(target_arch = "wasm32")]
mod exports;
mod host;
mod mirror;
mod searcher;

pub use host::{Answer, BrowserHost, Outcome, Thinking};
pub use mirror::{Mirror, SHELVES};
pub use searcher::{Searcher, Task};
