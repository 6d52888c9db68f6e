//! The Merels application on a device with files and threads. A [`Session`] gives the core its
//! storage and the time, runs its searches, and builds the complete solution.

mod clock;
mod folder;
mod host;
mod lock;
mod released;
mod running;
mod session;
mod solving;
mod store;

pub use merels_core::{
    BackupFault, Device, Document, Export, GameSetup, Haptic, HistoryFilter, HistoryPage,
    LearningView, MOST_BACKUP_BYTES, Proposal, PuzzleKind, Refusal, Restored, Settings,
    SolutionView, Statistics, StatisticsFilter, StudyBoardAction, StudyBoardView, TurnValue,
    VariantInfo, View, Warning,
};
pub use merels_records::MOST_BYTES as MOST_RECORD_BYTES;
pub use merels_study::Review;
pub use merels_tables::SolutionTrouble;
pub use released::{DeskAction, DeskView};
pub use session::Session;
pub use store::{PlainFiles, Store};

pub use session::answer;
