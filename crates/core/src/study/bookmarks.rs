//! What was on the study board, so that it is there again after Back, a reload or a kill.

use std::sync::Arc;

use merels_rules::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::notebook::entry::is_analysis;
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;
use crate::study::analysis::{Analysis, Place, SavedAnalysis};
use crate::study::attempt::SavedAttempt;
use crate::study::course::Course;
use crate::study::memo::Memo;
use crate::study::set_up::SetUp;
use crate::study::source::SavedSource;
use crate::study::study_board::{StudyBoard, Subject};

/// What stands beside the study board, or below it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum StudyPart {
    Summary,
    Moves,
    Table,
}

/// Which of the study's screens the page shows.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudyScreens {
    pub(crate) board: bool,
    set_up: bool,
    /// Absent until the player chooses one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    part: Option<StudyPart>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BookmarksView {
    /// A reload goes back to these.
    open: StudyScreens,
    /// They were left today, so a launch goes back to them too.
    are_fresh: bool,
    /// There is a text or a file to open again.
    has_source: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SavedSubject {
    Analysis(SavedAnalysis),
    Exercise(SavedAttempt),
}

/// One of the player's own games, by its id and its length.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Reviewed {
    id: String,
    turns: usize,
    place: Place,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Marks {
    /// While the study board is open, what is on it. Those that wait come first.
    pub open: Vec<SavedSubject>,
    is_setting_up: bool,
    /// The day on which those two were last noted.
    day: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<StudyPart>,
    pub set_up: Option<SetUp>,
    /// The unfinished one of each course.
    pub exercises: Vec<SavedAttempt>,
    /// The course of Learn that was on the board last.
    pub latest_course: Option<Course>,
    /// The last analysis, the last game of a text or file, and the last review.
    pub analysis: Option<SavedAnalysis>,
    pub opened: Option<SavedAnalysis>,
    reviewed: Option<Reviewed>,
}

/// Tabs share these. Each keeps its own board, and the one that was used last is the open one.
pub(crate) struct Bookmarks {
    pub marks: Memo<Marks>,
    /// The text of `opened`. It is apart, so that a tap does not save it again, and is not read
    /// until it is needed.
    source: Option<Memo<SavedSource>>,
    storage: Arc<dyn Storage>,
}

fn open_subjects(board: &StudyBoard) -> Vec<SavedSubject> {
    let saved = |subject: &Subject| match subject {
        Subject::Analysis(analysis) => SavedSubject::Analysis(analysis.saved()),
        Subject::Exercise(attempt) => SavedSubject::Exercise(attempt.saved()),
    };
    board.subjects().iter().filter(|_| board.is_shown).map(saved).collect()
}

impl Marks {
    fn note_analysis(&mut self, analysis: &Analysis, is_aside: bool, usual: Rules) {
        let (game, saved) = (analysis.game(), analysis.saved());
        if let Some(own) = analysis.own() {
            let (id, turns) = (own.id.clone(), game.turns().len());
            self.reviewed = Some(Reviewed { id, turns, place: saved.place });
        } else if saved.is_from_source() {
            self.opened = Some(saved);
        } else if is_analysis(&analysis.notes.game.record) {
            let is_passing = is_aside || *game == Game::new(usual);
            if saved.entry.is_some() || !is_passing {
                self.analysis = Some(saved);
            }
        }
    }

    /// The exercise that the course was left at.
    pub fn left_in(&self, course: Course, today: i32) -> Option<&SavedAttempt> {
        let mut exercises = self.exercises.iter();
        exercises.find(|saved| saved.course.is_same_as(course) && saved.is_wanted_on(today))
    }

    /// Where the review of this game was left, unless the game has gone on since.
    pub fn place_in(&self, analysis: &Analysis) -> Option<&Place> {
        let (left, own) = (self.reviewed.as_ref()?, analysis.own()?);
        (left.id == own.id && left.turns == analysis.game().turns().len()).then_some(&left.place)
    }
}

impl Bookmarks {
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        Self { marks: Memo::open(Arc::clone(&storage), "study"), source: None, storage }
    }

    pub fn source(&mut self) -> &mut Memo<SavedSource> {
        self.source.get_or_insert_with(|| Memo::open(Arc::clone(&self.storage), "study-text"))
    }

    /// Follows a change to the board. An empty board under the `usual` rules is no analysis.
    pub fn note(&mut self, board: &StudyBoard, usual: Rules, today: i32) {
        if let Some(Subject::Analysis(analysis)) = board.subjects().first()
            && let Some(source) = analysis.saved_source()
        {
            self.source().change(|saved| *saved = source);
        }
        self.marks.change(|marks| {
            (marks.open, marks.day) = (open_subjects(board), Some(today));
            match board.subjects().last() {
                Some(Subject::Analysis(analysis)) => {
                    marks.note_analysis(analysis, board.subjects().len() > 1, usual);
                }
                Some(Subject::Exercise(attempt)) => {
                    marks.exercises.retain(|saved| !saved.course.is_same_as(attempt.course));
                    marks.exercises.extend(attempt.is_unfinished().then(|| attempt.saved()));
                    if ![Course::DAILY, Course::SecondTry].contains(&attempt.course) {
                        marks.latest_course = Some(attempt.course);
                    }
                }
                None => {}
            }
        });
    }

    pub fn note_screens(&mut self, board: &StudyBoard, screens: StudyScreens, today: i32) {
        self.marks.change(|marks| {
            (marks.open, marks.day) = (open_subjects(board), Some(today));
            (marks.is_setting_up, marks.part) = (screens.set_up, screens.part);
        });
    }

    pub fn trouble(&self) -> Option<&Notice> {
        self.marks.trouble.as_ref().or_else(|| self.source.as_ref()?.trouble.as_ref())
    }

    pub fn save_if_behind(&mut self) {
        self.source.iter_mut().for_each(Memo::save_if_behind);
        self.marks.save_if_behind();
    }

    pub fn view(&self, today: i32) -> BookmarksView {
        let marks = &self.marks.value;
        let open = StudyScreens {
            board: !marks.open.is_empty(),
            set_up: marks.is_setting_up,
            part: marks.part,
        };
        BookmarksView {
            open,
            are_fresh: marks.day == Some(today),
            has_source: marks.opened.is_some(),
        }
    }
}
