//! The Merels application: games in play, the study board, past games, the notebook, learning, settings, and
//! their saved form. It has no files, threads, locks or clock, so it runs anywhere.
//!
//! A host lends it a [`Storage`] and a [`Clock`], passes each [`Request`] to [`Request::handle`],
//! runs or drops any [`Job`] that comes back, and then calls [`file_past_games`].

mod advice;
mod app;
mod backup;
mod board;
mod clock;
mod coach;
mod commands;
mod concession;
mod document;
mod explorer;
mod family;
mod game;
mod host;
mod job;
mod learning;
mod level_name;
mod level_streak;
mod library;
mod link;
mod loading;
mod merge;
mod names;
mod notebook;
mod notice;
mod past;
mod refusal;
mod request;
mod request_macro;
mod salvage;
mod search;
mod seat;
mod settings;
mod setup;
mod solution;
mod state;
mod stopwatch;
mod storage;
mod study;
mod ticket;
mod view;

pub use app::Core;
pub use clock::Clock;
pub use commands::play::suspend;
pub use commands::restore::restore;
pub use commands::transfer::{Export, export};
pub use host::{Device, Haptic, Host, Lent};
pub use job::{Job, Reply, Step};
pub use learning::{Learning, daily_puzzle};
pub use library::file_past_games;
pub use notebook::volumes::NOTEBOOK_PREFIX;
pub use past::archive::Archive;
pub use refusal::{BackupFault, LinkFault, Refusal};
pub use request::Request;
pub use request_macro::Need;
#[cfg(feature = "typescript")]
pub use request_macro::Signature;
pub use search::{Found, Search, SolutionUse};
pub use solution::{SolutionAction, SolutionChoice, SolutionCost, SolutionStage, SolutionView};
pub use storage::{Contents, Document, Edition, Storage, decode};
pub use ticket::Ticket;
