//! The first release's interface, kept for the programs that use it. Each method is a thin call
//! to the core's handler of the same command.

use std::path::Path;
use std::time::Duration;

use merels_core::commands::{
    advice, games, opening, past, play, preferences, restore, review, study, transfer,
};
use merels_core::{
    Export, GameSetup, HistoryFilter, HistoryPage, LearningView, Proposal, Refusal, Restored,
    Settings, SolutionAction, SolutionView, Statistics, StatisticsFilter, TurnValue, VariantInfo,
    View, Warning,
};
pub use merels_core::{StudyBoardAction as DeskAction, StudyBoardView as DeskView};
use merels_study::Review;
use merels_tables::Solved;

use crate::session::Session;

/// Each method that can fail gives a [`Refusal`] that says why, and has then changed nothing.
impl Session {
    pub fn view(&self) -> View {
        self.host.call(|host| host.core().view())
    }

    /// What a new game can be.
    pub fn variants(&self) -> Vec<VariantInfo> {
        self.host.call(games::variants)
    }

    /// Replaces the shown game.
    pub fn new_game(&self, setup: GameSetup) -> Result<View, Refusal> {
        self.host.call(|host| games::new_game(host, setup))
    }

    /// Where the man on `from`, or one from the hand, may go; or why it cannot be picked up.
    pub fn legal_moves(&self, revision: u32, from: Option<&str>) -> Result<Vec<String>, Refusal> {
        let points = self.host.call(|host| play::legal_moves(host, revision, from))?;
        Ok(points.into_iter().map(|point| point.0).collect())
    }

    /// Places or moves a man. If that closes a mill, the turn waits for [`Session::remove_man`].
    pub fn apply_move(&self, revision: u32, from: Option<&str>, to: &str) -> Result<View, Refusal> {
        self.host.call(|host| play::apply_move(host, revision, from, to))
    }

    pub fn remove_man(&self, revision: u32, man: &str) -> Result<View, Refusal> {
        self.host.call(|host| play::remove_man(host, revision, man))
    }

    /// Plays the computer's turn, no sooner than `pause` from now. It blocks meanwhile, and any
    /// change to the game calls it off.
    pub fn ai_reply(&self, revision: u32, pause: Duration) -> Result<View, Refusal> {
        let pause_ms = pause.as_millis().try_into().unwrap_or(u64::MAX);
        self.host.call_and_think(|host| play::ai_reply(host, revision, pause_ms))
    }

    /// Calls off the computer's search and makes up for a failed save, as when the app leaves the
    /// screen or quits. It is still the computer's turn afterwards.
    pub fn suspend(&self) {
        self.host.call(play::suspend);
    }

    pub fn undo(&self, revision: u32) -> Result<View, Refusal> {
        self.host.call(|host| play::undo(host, revision))
    }

    pub fn redo(&self, revision: u32) -> Result<View, Refusal> {
        self.host.call(|host| play::redo(host, revision))
    }

    pub fn resign(&self, revision: u32) -> Result<View, Refusal> {
        self.host.call(|host| play::resign(host, revision))
    }

    pub fn agree_draw(&self, revision: u32) -> Result<View, Refusal> {
        self.host.call(|host| play::agree_draw(host, revision))
    }

    pub fn set_settings(&self, settings: Settings) -> View {
        self.host.call(|host| preferences::set_settings(host, settings))
    }

    /// Clears the notices about what loading found. A warning that saving fails stays.
    pub fn dismiss_notices(&self) -> View {
        self.host.call(preferences::dismiss_notices)
    }

    /// Ends the offer of the guided first game.
    pub fn dismiss_welcome(&self) -> View {
        self.host.call(preferences::dismiss_welcome)
    }

    pub fn learning(&self) -> LearningView {
        self.host.call(preferences::learning)
    }

    /// A good turn for the person to move. The game counts apart from then on.
    pub fn hint(&self, revision: u32) -> Result<Proposal, Refusal> {
        self.host.call_and_think(|host| advice::hint(host, revision))
    }

    /// Checks the last turn before the computer answers it. The game counts apart from then on.
    pub fn coach(&self, revision: u32) -> Result<Option<Warning>, Refusal> {
        self.host.call_and_think(|host| advice::coach(host, revision))
    }

    /// Does one thing on the study board.
    pub fn desk(&self, action: DeskAction) -> Result<DeskView, Refusal> {
        self.host.call_and_think(|host| study::study_board(host, action))
    }

    /// Opens the games or the position in a file's bytes on the study board.
    pub fn open_record(&self, bytes: &[u8]) -> Result<DeskView, Refusal> {
        self.host.call(|host| opening::open_record(host, bytes))
    }

    /// The value of every legal turn on the study board. It gives up once that has moved on.
    pub fn turn_values(&self) -> Result<Vec<TurnValue>, Refusal> {
        self.host.call_and_think(advice::turn_values)
    }

    /// Takes the review of the study board's game a little further. Call it until it is complete.
    pub fn review(&self) -> Result<Review, Refusal> {
        self.host.call_and_think(review::review).map(|view| view.review)
    }

    /// Starts a game from the position on the study board, under its rules.
    pub fn play_on(&self, setup: GameSetup) -> Result<View, Refusal> {
        self.host.call(|host| games::play_on(host, setup, false))
    }

    /// This reads the past games, so it can add notices to the view.
    pub fn statistics(&self, filter: StatisticsFilter) -> Statistics {
        self.host.call(|host| past::statistics(host, filter))
    }

    pub fn reset_statistics(&self) -> View {
        self.host.call(past::reset_statistics)
    }

    /// Up to `count` past games, newest first. The first page reads them all afresh.
    pub fn history(&self, filter: HistoryFilter, skip: usize, count: usize) -> HistoryPage {
        self.host.call(|host| past::history(host, filter, skip, count))
    }

    /// Deletes one past game, or with no `id` all of them. They leave the statistics too.
    pub fn delete_games(&self, id: Option<&str>) -> Result<View, Refusal> {
        match id {
            Some(id) => self.host.call(|host| past::delete_game(host, id)),
            None => self.host.call(past::delete_all_games),
        }
    }

    pub fn export(&self, what: Export) -> Result<String, Refusal> {
        self.host.call(|host| transfer::export(host, what))
    }

    /// Merges an exported file in.
    pub fn restore(&self, bytes: &[u8]) -> Result<Restored, Refusal> {
        self.host.call(|host| restore::restore(host, bytes))
    }

    /// How far Nine's solution has got.
    pub fn solution(&self) -> Result<SolutionView, Refusal> {
        self.host.call(|host| host.solution(Solved::Nine, SolutionAction::Look))
    }

    /// Starts, resumes or repairs the app's own solution, in the background.
    pub fn build_solution(&self) -> Result<SolutionView, Refusal> {
        self.host.call(|host| host.solution(Solved::Nine, SolutionAction::Build))
    }

    pub fn pause_solution(&self) -> Result<SolutionView, Refusal> {
        self.host.call(|host| host.solution(Solved::Nine, SolutionAction::Pause))
    }

    /// Stops using a chosen folder, leaving its files alone; or else deletes the app's own.
    pub fn delete_solution(&self) -> Result<SolutionView, Refusal> {
        self.host.call(|host| host.solution(Solved::Nine, SolutionAction::Delete))
    }

    /// Uses a complete solution that was built elsewhere.
    pub fn choose_solution_folder(&self, folder: &Path) -> Result<SolutionView, Refusal> {
        let folder = folder.display().to_string();
        self.host.call(|host| host.solution(Solved::Nine, SolutionAction::Choose { folder }))
    }
}
