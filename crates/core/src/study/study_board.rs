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
#[serde(rename_all = "camelCase")]
pub struct StudyBoardView {
    /// Rises with every change to the study board.
    revision: u32,
    game: GameView,
    /// With this, the lists of moves are those of the last view, and so many turns are shown.
    stepped_to: Option<usize>,
    study: Option<StudyView>,
    exercise: Option<ExerciseView>,
    /// How many reviews or exercises wait for the player to come back.
    waiting: usize,
    /// While a line is played out, the mills that its last turn threatens.
    threats: Vec<Threat>,
    /// Why notes are not being saved.
    trouble: Option<Notice>,
}

impl StudyBoardView {
    /// For a step along the line, so that going through a game sends its moves only once.
    pub(crate) fn without_lists(mut self) -> Self {
        self.stepped_to = Some(self.game.forget_turns());
        self.study.iter_mut().for_each(StudyView::forget_lists);
        self
    }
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
    pub revision: u32,
    /// How many subjects have been opened, which tells one from the next.
    pub opened: u32,
    /// The last is on the board. Each of the others was left for the next, and waits for Back.
    subjects: Vec<Subject>,
    /// The page shows it in the game's place.
    pub is_shown: bool,
}

impl StudyBoard {
    pub fn subjects(&self) -> &[Subject] {
        &self.subjects
    }

    pub fn open(&mut self, subject: impl Into<Subject>) {
        self.subjects.clear();
        self.step_aside(subject);
    }

    /// Opens what follows from the subject, so whatever waits goes on waiting.
    pub fn go_on_to(&mut self, subject: impl Into<Subject>) {
        self.subjects.pop();
        self.step_aside(subject);
    }

    /// The subject that is on the board waits meanwhile.
    pub fn step_aside(&mut self, subject: impl Into<Subject>) {
        self.opened = self.opened.wrapping_add(1);
        self.subjects.push(subject.into());
    }

    /// Goes back until only so many subjects are `waiting`.
    pub fn go_back(&mut self, waiting: usize) {
        if waiting < self.subjects.len().saturating_sub(1) {
            self.opened = self.opened.wrapping_add(1);
            self.subjects.truncate(waiting + 1);
        }
    }

    pub fn analysis(&mut self) -> Result<&mut Analysis, Refusal> {
        match self.subjects.last_mut() {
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
        for subject in &mut self.subjects {
            if let Subject::Analysis(analysis) = subject {
                analysis.notes.entry.take_if(|entry| entry.id == id);
            }
        }
    }

    pub fn attempt(&mut self) -> Result<&mut Attempt, Refusal> {
        match self.subjects.last_mut() {
            Some(Subject::Exercise(attempt)) => Ok(attempt),
            _ => Err(Refusal::Stale),
        }
    }

    pub fn board(&self) -> Result<&BoardState, Refusal> {
        match self.subjects.last().ok_or(Refusal::Stale)? {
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
        let (game, study, exercise, plays_out) = match self.subjects.last().ok_or(Refusal::Stale)? {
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
        let (revision, waiting) = (self.revision, self.subjects.len() - 1);
        Ok(StudyBoardView {
            revision,
            game,
            stepped_to: None,
            study,
            exercise,
            waiting,
            threats,
            trouble,
        })
    }
}
