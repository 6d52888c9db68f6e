//! The place Learn: each course with its picture and its progress, and the one to go on with.

use merels_study::{Idea, Lesson, Puzzle};
use serde::Serialize;

use crate::study::attempt::Attempt;
use crate::study::bookmarks::Marks;
use crate::study::course::{Course, PuzzleKind};
use crate::study::learning::{Learning, first_puzzles, puzzles_about};
use crate::view::picture::Picture;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct LessonProgress {
    lesson: Lesson,
    solved: usize,
    positions: usize,
    picture: Option<Picture>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PuzzlePictures {
    first: Option<Picture>,
    rated: Option<Picture>,
    streak: Option<Picture>,
    twelve: Option<Picture>,
    mistake: Option<Picture>,
}

/// What Continue opens.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct NextUp {
    course: Course,
    /// The player left an exercise of it unfinished.
    is_resumed: bool,
    picture: Option<Picture>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LearningView {
    next: NextUp,
    lessons: Vec<LessonProgress>,
    rating: i32,
    /// Enough puzzles have been tried for the rating to mean something.
    has_rating: bool,
    /// Both counts take in solved puzzles that only an earlier set had, so that no progress is lost.
    puzzles_solved: usize,
    puzzles: usize,
    first_solved: usize,
    first: usize,
    twelve_solved: usize,
    twelve: usize,
    pictures: PuzzlePictures,
    /// For each lesson, the puzzles that exercise it.
    themes: Vec<LessonProgress>,
    streak: u32,
    best_streak: u32,
    mistakes_due: usize,
    mistakes: usize,
}

/// The end of the lesson's example, which is none of its tasks.
fn lesson_picture(lesson: Lesson) -> Option<Picture> {
    let Some(Idea { mut start, line, .. }) = Idea::of(lesson) else {
        // The first game has no example. Its fourth step has a mill to show.
        return Some(Picture::of(&lesson.positions().get(3)?.game));
    };
    line.into_iter().try_for_each(|turn| start.play(turn)).ok()?;
    Some(Picture::of(&start))
}

/// The start of one of its exercises. It stays the same, so that a course is known by it.
fn course_picture(learning: &Learning, course: Course, today: i32) -> Option<Picture> {
    let puzzle = match course {
        Course::Lesson { lesson, .. } => return lesson_picture(lesson),
        Course::Theme { lesson } => puzzles_about(lesson).nth(20),
        Course::Puzzle { which } => match which {
            PuzzleKind::First => first_puzzles().nth(Puzzle::FOR_BEGINNERS / 2),
            PuzzleKind::Rated => Puzzle::shipped().get(Puzzle::count() / 2),
            PuzzleKind::Streak => Puzzle::shipped().last(),
            PuzzleKind::Twelve => Puzzle::of_twelve().last(),
            PuzzleKind::Mistake => {
                let mistake = learning.next_mistake(today).or_else(|| learning.mistakes().next());
                return Some(Picture::of(&mistake?.game));
            }
            PuzzleKind::Daily => None,
        },
        Course::SecondTry => None,
    };
    Some(Picture::of(&puzzle?.game))
}

/// The path goes on from the `latest` lesson, comes round to any that were skipped, and ends in
/// puzzles that never run out.
fn next_course(learning: &Learning, latest: Option<Course>, today: i32) -> Course {
    let mut lessons = Lesson::ALL;
    if let Some(Course::Lesson { lesson, .. }) = latest {
        lessons.rotate_left(Lesson::ALL.iter().position(|&one| one == lesson).unwrap_or(0));
    }
    let is_open = |&lesson: &Lesson| learning.solved_in(lesson) < lesson.positions().len();
    if let Some(lesson) = lessons.into_iter().find(is_open) {
        return Course::of_lesson(lesson, learning);
    }
    let is_due = learning.mistakes_due(today) > 0;
    Course::Puzzle { which: if is_due { PuzzleKind::Mistake } else { PuzzleKind::Rated } }
}

fn next_up(learning: &Learning, marks: &Marks, today: i32) -> NextUp {
    let left = marks.latest_course.and_then(|course| marks.left_in(course, today));
    let left = left.and_then(|saved| Attempt::of_saved(saved, learning, None));
    let left = left.filter(|attempt| !attempt.is_decided());
    let course = match &left {
        Some(attempt) => attempt.course,
        None => next_course(learning, marks.latest_course, today),
    };
    let picture = match &left {
        Some(attempt) if !matches!(course, Course::Lesson { .. }) => {
            Some(Picture::of(&attempt.before))
        }
        _ => course_picture(learning, course, today),
    };
    NextUp { course, is_resumed: left.is_some(), picture }
}

pub(crate) fn learning_view(learning: &Learning, marks: &Marks, today: i32) -> LearningView {
    let lesson = |lesson: Lesson| LessonProgress {
        lesson,
        solved: learning.solved_in(lesson),
        positions: lesson.positions().len(),
        picture: lesson_picture(lesson),
    };
    let is_solved = |puzzle: &&Puzzle| learning.has_solved(puzzle);
    let theme = |&lesson: &Lesson| LessonProgress {
        lesson,
        solved: puzzles_about(lesson).filter(is_solved).count(),
        positions: puzzles_about(lesson).count(),
        picture: course_picture(learning, Course::Theme { lesson }, today),
    };
    let picture = |which| course_picture(learning, Course::Puzzle { which }, today);
    let twelve_solved = Puzzle::of_twelve().iter().filter(is_solved).count();
    let puzzles_solved = learning.puzzles_solved() - twelve_solved;
    let unsolved = Puzzle::shipped().iter().filter(|puzzle| !is_solved(puzzle)).count();
    LearningView {
        next: next_up(learning, marks, today),
        lessons: Lesson::ALL.map(lesson).into(),
        rating: learning.rating(),
        has_rating: learning.has_rating(),
        puzzles_solved,
        puzzles: puzzles_solved + unsolved,
        first_solved: first_puzzles().filter(is_solved).count(),
        first: first_puzzles().count(),
        twelve_solved,
        twelve: Puzzle::of_twelve().len(),
        pictures: PuzzlePictures {
            first: picture(PuzzleKind::First),
            rated: picture(PuzzleKind::Rated),
            streak: picture(PuzzleKind::Streak),
            twelve: picture(PuzzleKind::Twelve),
            mistake: picture(PuzzleKind::Mistake),
        },
        themes: Lesson::ALL[1..].iter().map(theme).collect(),
        streak: learning.streak(),
        best_streak: learning.best_streak(),
        mistakes_due: learning.mistakes_due(today),
        mistakes: learning.mistakes().count(),
    }
}
