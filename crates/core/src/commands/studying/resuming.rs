//! Going back to what was on the study board.

use crate::app::host::Host;
use crate::app::screen::View;
use crate::commands::studying::opening::reopened;
use crate::refusal::Refusal;
use crate::study::attempt::Attempt;
use crate::study::bookmarks::{SavedSubject, StudyScreens};
use crate::study::study_board::Subject;

pub fn note_study_screens(host: &dyn Host, screens: StudyScreens) -> View {
    let mut core = host.core();
    let core = &mut **core;
    core.study_board.is_shown = screens.board;
    core.bookmarks.note_screens(&core.study_board, screens, core.clock.today());
    core.view()
}

/// What was on the study board while it was last open, as far as that is still there.
pub(crate) fn subjects_left_open(host: &dyn Host) -> Result<Vec<Subject>, Refusal> {
    let open = host.core().bookmarks.marks.value.open.clone();
    let mut subjects = Vec::new();
    for saved in open {
        let subject = match saved {
            SavedSubject::Analysis(saved) => reopened(host, Some(saved))?.map(Subject::from),
            SavedSubject::Exercise(saved) => {
                let reviewed = match subjects.last() {
                    Some(Subject::Analysis(analysis)) => Some(analysis.game()),
                    _ => None,
                };
                Attempt::of_saved(&saved, &host.core().state.learning, reviewed).map(Subject::from)
            }
        };
        subjects.extend(subject);
    }
    Ok(subjects)
}
