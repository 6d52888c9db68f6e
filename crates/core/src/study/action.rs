use merels_rules::Rules;
use merels_study::Lesson;
use serde::Deserialize;

use crate::notebook::notes::NotesEdit;
use crate::study::course::PuzzleKind;
use crate::view::points::PointName;

/// One thing to do on the study board.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StudyBoardAction {
    OpenPastGame {
        id: String,
    },
    OpenCurrentGame,
    /// What was on the board when the app was last closed with the board open.
    Resume,
    /// An analysis board with the exercise's position on it. The exercise waits meanwhile.
    OpenExercisePosition,
    OpenText {
        text: String,
    },
    /// With no position, the start.
    OpenPosition {
        rules: Rules,
        position: Option<String>,
    },
    /// The position that has been set up.
    OpenSetUp,
    /// The text or file that was opened last, where it was left.
    OpenLastSource,
    /// Another game of the text or file that is open.
    OpenNumber {
        index: usize,
    },
    /// Where it was left, or else at its first unsolved position.
    OpenLesson {
        lesson: Lesson,
    },
    OpenPuzzle {
        which: PuzzleKind,
    },
    /// A puzzle that exercises this lesson.
    OpenTheme {
        lesson: Lesson,
    },
    /// The position before the reviewed mistake with this index. The review waits meanwhile.
    FindBetter {
        index: usize,
    },
    /// The lesson about the reviewed mistake with this index. The review waits meanwhile.
    LearnAbout {
        index: usize,
    },
    /// Returns to a review or an exercise, until only so many are `waiting`.
    Back {
        waiting: usize,
    },
    /// Only checks that the man can be picked up.
    Pick {
        from: PointName,
    },
    Move {
        from: Option<PointName>,
        to: PointName,
    },
    Remove {
        point: PointName,
    },
    Pass,
    /// Shows the position after this many turns of the line on the board. If the page has the
    /// board's latest `revision`, the answer leaves out the lists of moves.
    GoTo {
        turns: usize,
        #[cfg_attr(feature = "typescript", ts(optional))]
        revision: Option<u32>,
    },
    /// Leaves any variation for the game, after this many of its turns.
    GoToGame {
        turns: usize,
    },
    /// Puts the review's better line on the board, in place of the turn with this index.
    ShowBetter {
        index: usize,
    },
    /// Puts the line that proves the reason for that mistake on the board, at its start.
    ShowWhy {
        index: usize,
    },
    /// Puts a lesson's example or a puzzle's threat on the board, until `Retry`.
    ShowIdea,
    /// Plays the next turn that an exercise has to show: an answer, or one of a longer line.
    Reply,
    Retry,
    Reveal,
    /// The next position or puzzle.
    Next,
    /// An entry of the notebook, where it was left.
    OpenKept {
        id: String,
    },
    /// The last analysis, or else an empty board under these rules.
    OpenAnalysis {
        rules: Rules,
    },
    /// Shows the position after a move of the tree. The start is 0.
    GoToMove {
        id: usize,
    },
    /// Plays a whole turn, as the table of moves names it.
    Play {
        turn: String,
    },
    Edit {
        edit: NotesEdit,
    },
    /// Puts what is on the board in the notebook. Any change to it does that too.
    Keep,
}
