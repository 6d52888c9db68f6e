use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;

use merels_engine::PlayError;
use merels_records::RecordError;
use merels_rules::{IllegalTurn, NotationError, PositionError, Rules, Side};
use merels_session::{
    BackupFault, DeskAction, DeskView, Document, Export, GameSetup, HistoryFilter, HistoryPage,
    LearningView, MOST_BACKUP_BYTES, MOST_RECORD_BYTES, PlainFiles, Proposal, PuzzleKind, Refusal,
    Restored, Review, Session, Settings, SolutionTrouble, SolutionView, Statistics,
    StatisticsFilter, Store, TurnValue, VariantInfo, View, Warning,
};
use merels_solver::SolveError;
use merels_tables::{TableError, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::assertions::{Data, Serde, any};

traits! {
    Session: [Sized];
    PlainFiles: [Debug + Store];
    Statistics: [Default];
    View, DeskView, HistoryPage, LearningView, SolutionView, Statistics: [Debug + Serialize];
    Proposal, Restored, TurnValue, VariantInfo, Warning: [Debug + Serialize];
    Review: [Clone + Debug + Default + PartialEq + Serialize];
    DeskAction: [Debug + DeserializeOwned];
    HistoryFilter, StatisticsFilter: [Copy + Debug + Default + DeserializeOwned];
    Export: [Data + Copy + DeserializeOwned];
    PuzzleKind: [Data + Copy + Serde];
    GameSetup: [Data + Copy + Default + Serde];
    Settings: [Data + Default + Serde];
    BackupFault: [Data + Copy + Error + Serialize];
    Refusal, SolutionTrouble: [Data + Error + Serialize];
    Refusal: [From<IllegalTurn> + From<NotationError> + From<PositionError> + From<RecordError>];
    Refusal: [From<SolutionTrouble> + From<BackupFault>];
    SolutionTrouble: [From<TableError> + From<SolveError> + From<PlayError>];
}

variants!(BackupFault: Foreign, Newer, Damaged, TooLarge);
variants!(Export: Game, Position, DeskGame, DeskPosition, Everything);
variants!(PuzzleKind: Rated, Daily, Mistake);
variants! {
    Refusal: Illegal(IllegalTurn), Stale, NoSuchPoint, ComputersTurn, PlayersTurn, Stopped,
    NothingToUndo, NothingToRedo, NoDrawWithComputer, Solution(SolutionTrouble),
    Record(RecordError), Position(PositionError), Backup(BackupFault), NotFound, NotSaved,
    File(String), Internal(String)
}
variants! {
    SolutionTrouble: NotSolved, NoSpace { needed_megabytes: u32, free_megabytes: u32 }, Busy,
    Missing { path: String }, Damaged { path: String }, Newer { path: String },
    Failed { detail: String }
}
variants! {
    DeskAction: OpenPastGame { id: String }, OpenCurrentGame, OpenExercisePosition,
    OpenText { text: String }, OpenPosition { rules: Rules, position: Option<String> },
    OpenNumber { index: usize }, OpenPuzzle { which: PuzzleKind }, Pick { from: String },
    Move { from: Option<String>, to: String }, Remove { point: String }, GoTo { turns: usize },
    GoToGame { turns: usize }, ShowBetter { index: usize }, Reply, Retry, Reveal, Next
}

const _: () = assert!(MOST_BACKUP_BYTES >= 128_usize << 20 && MOST_RECORD_BYTES >= 32_usize << 20);
const _: PlainFiles = PlainFiles;
const _: PhantomData<serde_json::Map<String, serde_json::Value>> = PhantomData::<Document>;

functions!(Export { const file_name(Export) -> &'static str; });
functions!(PlainFiles { fn parse(&[u8]) -> serde_json::Result<Document>; });

functions!(Session {
    fn with_solution_folder(Session, PathBuf) -> Session;
    fn view(&Session) -> View;
    fn variants(&Session) -> Vec<VariantInfo>;
    fn new_game(&Session, GameSetup) -> Result<View, Refusal>;
    fn legal_moves(&Session, u32, Option<&str>) -> Result<Vec<String>, Refusal>;
    fn apply_move(&Session, u32, Option<&str>, &str) -> Result<View, Refusal>;
    fn remove_man(&Session, u32, &str) -> Result<View, Refusal>;
    fn ai_reply(&Session, u32, Duration) -> Result<View, Refusal>;
    fn suspend(&Session) -> ();
    fn undo(&Session, u32) -> Result<View, Refusal>;
    fn redo(&Session, u32) -> Result<View, Refusal>;
    fn resign(&Session, u32) -> Result<View, Refusal>;
    fn agree_draw(&Session, u32) -> Result<View, Refusal>;
    fn set_settings(&Session, Settings) -> View;
    fn dismiss_notices(&Session) -> View;
    fn statistics(&Session, StatisticsFilter) -> Statistics;
    fn reset_statistics(&Session) -> View;
    fn solution(&Session) -> Result<SolutionView, Refusal>;
    fn build_solution(&Session) -> Result<SolutionView, Refusal>;
    fn pause_solution(&Session) -> Result<SolutionView, Refusal>;
    fn delete_solution(&Session) -> Result<SolutionView, Refusal>;
    fn choose_solution_folder(&Session, &Path) -> Result<SolutionView, Refusal>;
    fn hint(&Session, u32) -> Result<Proposal, Refusal>;
    fn coach(&Session, u32) -> Result<Option<Warning>, Refusal>;
    fn turn_values(&Session) -> Result<Vec<TurnValue>, Refusal>;
    fn review(&Session) -> Result<Review, Refusal>;
    fn desk(&Session, DeskAction) -> Result<DeskView, Refusal>;
    fn open_record(&Session, &[u8]) -> Result<DeskView, Refusal>;
    fn play_on(&Session, GameSetup) -> Result<View, Refusal>;
    fn learning(&Session) -> LearningView;
    fn dismiss_welcome(&Session) -> View;
    fn history(&Session, HistoryFilter, usize, usize) -> HistoryPage;
    fn delete_games(&Session, Option<&str>) -> Result<View, Refusal>;
    fn export(&Session, Export) -> Result<String, Refusal>;
    fn restore(&Session, &[u8]) -> Result<Restored, Refusal>;
});

/// A store need be no more than `Send`.
struct OwnStore(std::cell::Cell<()>);

impl Store for OwnStore {
    fn read(&self, _: &Path) -> io::Result<Document> {
        any()
    }

    fn write(&self, _: &Path, _: Document) -> io::Result<()> {
        any()
    }
}

fn open(folder: PathBuf, store: impl Store + 'static) -> Session {
    Session::open(folder, store)
}

fn as_object(store: impl Store + 'static) -> impl Send {
    Box::new(store) as Box<dyn Store>
}

/// The types inside a review have no public name, but their fields can be read.
fn review(Review { turns, decided_at, complete }: Review) -> Review {
    let _: (&Vec<_>, Option<usize>, bool) = (&turns, decided_at, complete);
    let verdict = turns[0].clone();
    has_traits!(verdict, Clone + Debug + PartialEq + Serialize);
    has_traits!(verdict.value, Data + Copy + Ord + Serde + From<Value>);
    let _: (String, Side, [bool; 2]) =
        (verdict.turn, verdict.side, [verdict.exact, verdict.out_of_reach]);

    let slip = Option::unwrap(verdict.error);
    has_traits!(slip, Clone + Debug + PartialEq + Serialize);
    let _: (bool, Vec<String>, _) = (slip.exact, slip.better, [slip.was, verdict.value]);
    has_traits!(Option::unwrap(slip.merit), Data + Display + Serialize);
    Review { turns, decided_at, complete }
}

/// Nor has a lesson, which a program gets by deserialising its name.
fn lesson(action: DeskAction) -> Option<DeskAction> {
    let DeskAction::OpenLesson { lesson } = action else { return None };
    has_traits!(lesson, Data + Copy + Hash + Ord + Serde);
    let _: &'static str = lesson.name();
    Some(DeskAction::OpenLesson { lesson })
}
