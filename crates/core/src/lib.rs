//! The Merels application: games in play, the study board, past games, the notebook, learning, settings, and
//! their saved form. It has no files, threads, locks or clock, so it runs anywhere.
//!
//! A host lends it a [`Storage`] and a [`Clock`], passes each [`Request`] to [`Request::handle`],
//! runs or drops any [`Job`] that comes back, and then calls [`file_past_games`].
//!
//! This crate serves the hosts, and is no public interface.
#![doc(hidden)]

mod advice;
mod app;
mod backup;
mod board;
mod clock;
mod coach;
pub mod commands;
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
mod released;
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

#[cfg(test)]
mod bindings;

pub use advice::TurnValue;
pub use app::Core;
pub use clock::Clock;
pub use coach::Warning;
pub use commands::restore::Restored;
pub use commands::transfer::Export;
pub use concession::DrawAnswer;
pub use host::{Device, Haptic, Host, Lent};
pub use job::{Job, Reply, Step};
pub use learning::LearningView;
pub use library::file_past_games;
pub use notebook::volumes::NOTEBOOK_PREFIX;
pub use past::archive::Archive;
pub use past::history::{HistoryFilter, HistoryPage};
pub use past::ratings::RatingView;
pub use past::statistics::{Statistics, StatisticsFilter};
pub use refusal::{BackupFault, LinkFault, MOST_BACKUP_BYTES, Refusal};
pub use request::Request;
pub use search::{ComputersTurn, Found, Search, SolutionUse};
pub use settings::Settings;
pub use setup::GameSetup;
pub use solution::{
    SolutionAction, SolutionChoice, SolutionCost, SolutionStage, SolutionStatus, SolutionView,
};
pub use storage::{Contents, Document, Edition, Storage, decode};
pub use study::action::StudyBoardAction;
pub use study::course::PuzzleKind;
pub use study::study_board::StudyBoardView;
pub use ticket::Ticket;
pub use view::game::GameView;
pub use view::points::{PointName, Proposal};
pub use view::screen::View;
pub use view::variants::VariantInfo;
