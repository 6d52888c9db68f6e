use serde::Serialize;

use crate::board::BoardState;
use crate::refusal::Refusal;
use crate::study::analysis::{Analysis, StudyView};
use crate::study::attempt::{Attempt, ExerciseView};
use crate::view::game::GameView;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyBoardView {
    /// Rises with every change to the study board.
    revision: u32,
    game: GameView,
    study: Option<StudyView>,
    exercise: Option<ExerciseView>,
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
}

impl StudyBoard {
    pub fn open(&mut self, subject: impl Into<Subject>) {
        self.opened = self.opened.wrapping_add(1);
        self.subject = Some(subject.into());
    }

    pub fn analysis(&mut self) -> Result<&mut Analysis, Refusal> {
        match &mut self.subject {
            Some(Subject::Analysis(analysis)) => Ok(analysis),
            _ => Err(Refusal::Stale),
        }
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

    pub fn view_after_change(&mut self) -> Result<StudyBoardView, Refusal> {
        self.revision = self.revision.wrapping_add(1);
        let id = format!("study-{}", self.opened);
        let (game, study, exercise) = match self.subject.as_ref().ok_or(Refusal::Stale)? {
            Subject::Analysis(analysis) => (analysis.board_view(id), Some(analysis.view()), None),
            Subject::Exercise(attempt) => (attempt.board_view(id), None, Some(attempt.view())),
        };
        Ok(StudyBoardView { revision: self.revision, game, study, exercise })
    }
}
