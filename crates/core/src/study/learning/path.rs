//! The place Learn: each course with its picture and its progress, and the one to go on with.

use merels_study::{Idea, Lesson, Puzzle};
use serde::Serialize;

use super::{Learning, first_puzzles, puzzles_about};
use crate::study::attempt::Attempt;
use crate::study::bookmarks::Marks;
use crate::study::course::{Course, PuzzleKind};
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

impl Learning {
    fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.get(&puzzle.id()) == Some(&true)
    }

    fn solved_in(&self, lesson: Lesson) -> usize {
        lesson.positions().iter().filter(|position| self.lessons.contains(position.id)).count()
    }

    /// The start of one of its exercises. It stays the same, so that a course is known by it.
    fn picture(&self, course: Course, today: i32) -> Option<Picture> {
        let puzzle = match course {
            Course::Lesson { lesson, .. } => return lesson_picture(lesson),
            Course::Theme { lesson } => puzzles_about(lesson).nth(20),
            Course::Puzzle { which } => match which {
                PuzzleKind::First => first_puzzles().nth(Puzzle::FOR_BEGINNERS / 2),
                PuzzleKind::Rated => Puzzle::shipped().get(Puzzle::count() / 2),
                PuzzleKind::Streak => Puzzle::shipped().last(),
                PuzzleKind::Twelve => Puzzle::of_twelve().last(),
                PuzzleKind::Mistake => {
                    let mistake = self.next_mistake(today).or_else(|| self.mistakes().next());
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
    fn next_course(&self, latest: Option<Course>, today: i32) -> Course {
        let mut lessons = Lesson::ALL;
        if let Some(Course::Lesson { lesson, .. }) = latest {
            lessons.rotate_left(Lesson::ALL.iter().position(|&one| one == lesson).unwrap_or(0));
        }
        let is_open = |&lesson: &Lesson| self.solved_in(lesson) < lesson.positions().len();
        if let Some(lesson) = lessons.into_iter().find(is_open) {
            return Course::of_lesson(lesson, self);
        }
        let is_due = self.due(today).next().is_some();
        Course::Puzzle { which: if is_due { PuzzleKind::Mistake } else { PuzzleKind::Rated } }
    }

    fn next_up(&self, marks: &Marks, today: i32) -> NextUp {
        let left = marks.latest_course.and_then(|course| marks.left_in(course, today));
        let left = left.and_then(|saved| Attempt::of_saved(saved, self, None));
        let left = left.filter(|attempt| !attempt.is_decided());
        let course = match &left {
            Some(attempt) => attempt.course,
            None => self.next_course(marks.latest_course, today),
        };
        let picture = match &left {
            Some(attempt) if !matches!(course, Course::Lesson { .. }) => {
                Some(Picture::of(&attempt.before))
            }
            _ => self.picture(course, today),
        };
        NextUp { course, is_resumed: left.is_some(), picture }
    }

    pub(crate) fn view(&self, marks: &Marks, today: i32) -> LearningView {
        let lesson = |lesson: Lesson| LessonProgress {
            lesson,
            solved: self.solved_in(lesson),
            positions: lesson.positions().len(),
            picture: lesson_picture(lesson),
        };
        let is_solved = |puzzle: &&Puzzle| self.has_solved(puzzle);
        let theme = |&lesson: &Lesson| LessonProgress {
            lesson,
            solved: puzzles_about(lesson).filter(is_solved).count(),
            positions: puzzles_about(lesson).count(),
            picture: self.picture(Course::Theme { lesson }, today),
        };
        let picture = |which| self.picture(Course::Puzzle { which }, today);
        let twelve_solved = Puzzle::of_twelve().iter().filter(is_solved).count();
        let puzzles_solved =
            self.puzzles.values().filter(|&&solved| solved).count() - twelve_solved;
        let unsolved = Puzzle::shipped().iter().filter(|puzzle| !is_solved(puzzle)).count();
        LearningView {
            next: self.next_up(marks, today),
            lessons: Lesson::ALL.map(lesson).into(),
            rating: self.rating,
            has_rating: self.has_rating(),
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
            streak: self.streak,
            best_streak: self.best_streak,
            mistakes_due: self.due(today).count(),
            mistakes: self.mistakes.len(),
        }
    }
}
