use serde::Serialize;

use crate::game::board::BoardState;
use crate::notebook::notes::NotesEdit;
use crate::refusal::Refusal;
use crate::storage::notice::Notice;
use crate::study::analysis::{Analysis, StudyView};
use crate::study::attempt::{Attempt, ExerciseView};
use crate::study::learning::Learning;
use crate::view::explanation::Threat;
use crate::view::game::GameView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StudyBoardView {
    /// Rises with every change to the study board.
    revision: u32,
    game: GameView,
    study: Option<StudyView>,
    exercise: Option<ExerciseView>,
    /// While a line is played out, the mills that its last turn threatens.
    threats: Vec<Threat>,
    /// Why notes are not being saved.
    trouble: Option<Notice>,
}

pub(crate) enum Subject {
    Analysis(Box<Analysis>),
    Exercise(Box<Attempt>),
}

impl From<Analysis> for Subject {
    fn from(analysis: Analysis) -> Self {
        Self::Analysis(Box::new(analysis))
    }
}

impl From<Attempt> for Subject {
    fn from(attempt: Attempt) -> Self {
        Self::Exercise(Box::new(attempt))
    }
}

/// Asking for what is not on it is refused as stale: the page has missed a change.
#[derive(Default)]
pub(crate) struct StudyBoard {
    revision: u32,
    /// How many subjects have been opened, which tells one from the next.
    pub opened: u32,
    subject: Option<Subject>,
    /// The review that the player has left for an exercise about it.
    waiting: Option<Box<Analysis>>,
}

impl StudyBoard {
    pub fn open(&mut self, subject: impl Into<Subject>) {
        self.waiting = None;
        self.go_on_to(subject.into());
    }

    /// Opens what follows from the subject, so a review that waits goes on waiting.
    pub fn go_on_to(&mut self, subject: Subject) -> Option<Subject> {
        self.opened = self.opened.wrapping_add(1);
        self.subject.replace(subject)
    }

    /// Of several reviews that are left like this, the first is the one to return to.
    pub fn step_aside(&mut self, attempt: Attempt) {
        if let Some(Subject::Analysis(left)) = self.go_on_to(attempt.into()) {
            self.waiting.get_or_insert(left);
        }
    }

    pub fn back_to_review(&mut self) {
        if let Some(review) = self.waiting.take() {
            self.go_on_to(Subject::Analysis(review));
        }
    }

    pub fn analysis(&mut self) -> Result<&mut Analysis, Refusal> {
        match &mut self.subject {
            Some(Subject::Analysis(analysis)) => Ok(analysis),
            _ => Err(Refusal::Stale),
        }
    }

    /// If that makes another line the game, it counts as newly opened, and its review starts afresh.
    pub fn edit(&mut self, edit: NotesEdit) -> Result<(), Refusal> {
        let analysis = self.analysis()?;
        let game = analysis.game().clone();
        analysis.edit(edit)?;
        if *analysis.game() != game {
            analysis.restart_review();
            self.opened = self.opened.wrapping_add(1);
        }
        Ok(())
    }

    /// Stepping through a deleted entry must not bring it back.
    pub fn forget_entry(&mut self, id: &str) {
        let forget =
            |analysis: &mut Analysis| _ = analysis.notes.entry.take_if(|entry| entry.id == id);
        self.waiting.as_deref_mut().into_iter().for_each(forget);
        self.analysis().into_iter().for_each(forget);
    }

    pub fn attempt(&mut self) -> Result<&mut Attempt, Refusal> {
        match &mut self.subject {
            Some(Subject::Exercise(attempt)) => Ok(attempt),
            _ => Err(Refusal::Stale),
        }
    }

    pub fn board(&self) -> Result<&BoardState, Refusal> {
        match self.subject.as_ref().ok_or(Refusal::Stale)? {
            Subject::Analysis(analysis) => Ok(&analysis.board),
            Subject::Exercise(attempt) => Ok(&attempt.board),
        }
    }

    pub fn view_after_change(
        &mut self,
        learning: &Learning,
        trouble: Option<Notice>,
    ) -> Result<StudyBoardView, Refusal> {
        self.revision = self.revision.wrapping_add(1);
        let id = format!("study-{}", self.opened);
        let (game, study, exercise, plays_out) = match self
            .subject
            .as_ref()
            .ok_or(Refusal::Stale)?
        {
            Subject::Analysis(analysis) => (
                analysis.board_view(id),
                Some(analysis.view()),
                None,
                analysis.proof_shown().is_some(),
            ),
            Subject::Exercise(attempt) => {
                (attempt.board_view(id), None, Some(attempt.view(learning)), attempt.plays_out())
            }
        };
        let threats = if plays_out { Threat::all(&self.board()?.game) } else { Vec::new() };
        Ok(StudyBoardView { revision: self.revision, game, study, exercise, threats, trouble })
    }
}
