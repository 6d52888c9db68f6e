//! The actions of the study board.

use merels_records::Record;
use merels_rules::Game;
use merels_study::{Exercise, SecondTry};

use crate::app::core::Core;
use crate::app::host::Host;
use crate::app::job::{Job, Reply, Step};
use crate::app::search::Search;
use crate::app::ticket::Ticket;
use crate::commands::studying::{opening, resuming, set_up};
use crate::game::board::{BoardState, Moved, Tap};
use crate::refusal::Refusal;
use crate::study::action::StudyBoardAction as Action;
use crate::study::analysis::Analysis;
use crate::study::attempt::Attempt;
use crate::study::course::Course;
use crate::study::study_board::StudyBoardView;
use crate::view::game::{Awaiting, GameView};

pub fn study_board(host: &dyn Host, action: Action) -> Reply<StudyBoardView> {
    let show = |analysis| opening::show(host, analysis).map(Step::Done);
    match action {
        Action::OpenPastGame { id } => show(opening::past_game(host, &id)?),
        Action::OpenText { text } => {
            opening::open_record(host, text.as_bytes(), None).map(Step::Done)
        }
        Action::OpenCurrentGame => show(opening::current_game(host)?),
        Action::OpenKept { id } => show(opening::kept(host, &id)?),
        Action::OpenAnalysis { rules } => show(opening::last_analysis(host, rules)?),
        Action::OpenLastSource => show(opening::last_source(host)?),
        Action::OpenSetUp => set_up::analyse(host).map(Step::Done),
        Action::Resume => resume(host),
        Action::OpenExercisePosition => change(host, |core| {
            let game = core.study_board.attempt()?.game().clone();
            core.study_board.step_aside(Analysis::new(Record::new(game)));
            Ok(())
        }),
        Action::OpenPosition { rules, position } => change(host, |core| {
            let game = match position {
                Some(text) => Game::from_position_text(rules, &text)?,
                None => Game::new(rules),
            };
            core.study_board.open(Analysis::new(Record::new(game)));
            Ok(())
        }),
        Action::OpenNumber { index } => show(opening::other_game_of_file(host, index)?),
        Action::OpenLesson { lesson } => {
            change(host, |core| begin(core, Course::of_lesson(lesson, &core.state.learning)))
        }
        Action::OpenPuzzle { which } => change(host, |core| begin(core, Course::Puzzle { which })),
        Action::OpenTheme { lesson } => change(host, |core| begin(core, Course::Theme { lesson })),
        Action::Next => change(host, |core| {
            let left = core.study_board.attempt()?;
            let (course, left) = (left.course.next(), left.exercise.clone());
            let attempt = new_attempt(core, course.ok_or(Refusal::NotFound)?, Some(&left))?;
            core.study_board.go_on_to(attempt);
            Ok(())
        }),
        Action::FindBetter { index } => change(host, |core| find_better(core, index)),
        Action::LearnAbout { index } => change(host, |core| learn_about(core, index)),
        Action::Back { waiting } => change(host, |core| {
            core.study_board.go_back(waiting);
            Ok(())
        }),
        Action::Pick { from } => change(host, |core| check_pick(core, &from)),
        Action::Move { from, to } => {
            tap(&mut host.core(), Tap::Move { from: from.as_deref(), to: &to })
        }
        Action::Remove { point } => tap(&mut host.core(), Tap::Remove { man: &point }),
        Action::Pass => tap(&mut host.core(), Tap::Pass),
        Action::GoTo { turns, revision } => go_to(&mut host.core(), turns, revision),
        Action::GoToGame { turns } => change(host, |core| {
            core.study_board.analysis()?.go_to_game(turns);
            Ok(())
        }),
        Action::GoToMove { id } => change(host, |core| core.study_board.analysis()?.go_to_move(id)),
        Action::Play { turn } => change(host, |core| core.study_board.analysis()?.play(&turn)),
        Action::Edit { edit } => change(host, |core| core.study_board.edit(edit)),
        Action::Keep => keep(host),
        Action::ShowBetter { index } => {
            change(host, |core| core.study_board.analysis()?.show_better(index))
        }
        Action::ShowWhy { index } => {
            change(host, |core| core.study_board.analysis()?.show_why(index))
        }
        Action::ShowIdea => change(host, |core| core.study_board.attempt()?.show()),
        Action::Reply => change(host, |core| core.study_board.attempt()?.reply()),
        Action::Retry => change(host, |core| {
            core.study_board.attempt()?.retry();
            Ok(())
        }),
        Action::Reveal => reveal(&mut host.core()),
    }
}

pub fn study_glimpse(host: &dyn Host, step: &Action) -> Result<GameView, Refusal> {
    let game = host.core().study_board.analysis()?.game_after(step).ok_or(Refusal::NotFound)?;
    Ok(GameView::of_board(String::new(), &BoardState::new(game), &[])
        .waiting_for(Awaiting::Nothing))
}

fn resume(host: &dyn Host) -> Reply<StudyBoardView> {
    let mut subjects = resuming::subjects_left_open(host)?.into_iter();
    change(host, |core| {
        core.study_board.open(subjects.next().ok_or(Refusal::NotFound)?);
        subjects.for_each(|subject| core.study_board.step_aside(subject));
        core.study_board.is_shown = true;
        Ok(())
    })
}

fn go_to(core: &mut Core, turns: usize, revision: Option<u32>) -> Reply<StudyBoardView> {
    let has_lists = revision == Some(core.study_board.revision);
    core.study_board.analysis()?.go_to(turns);
    let view = core.study_board_view()?;
    Ok(Step::Done(if has_lists { view.without_lists() } else { view }))
}

fn keep(host: &dyn Host) -> Reply<StudyBoardView> {
    let record = host.core().study_board.analysis()?.notes.game.to_string();
    let same = opening::same_entry(host, &record)?;
    change(host, |core| {
        let Analysis { notes, board, .. } = core.study_board.analysis()?;
        notes.keep(board.game.turns(), same)
    })
}

fn change(
    host: &dyn Host,
    change: impl FnOnce(&mut Core) -> Result<(), Refusal>,
) -> Reply<StudyBoardView> {
    let mut core = host.core();
    change(&mut core)?;
    commit(&mut core)
}

/// Ends a change to the study board, and notes what it says of the player's learning.
fn commit(core: &mut Core) -> Reply<StudyBoardView> {
    if let Ok(attempt) = core.study_board.attempt() {
        let mut learning = core.state.learning.clone();
        attempt.mark(&mut learning, core.clock.today(), &mut core.random);
        core.set_learning(learning);
    }
    core.study_board_view().map(Step::Done)
}

fn new_attempt(
    core: &mut Core,
    course: Course,
    leaving: Option<&Exercise>,
) -> Result<Attempt, Refusal> {
    let (learning, today) = (&core.state.learning, core.clock.today());
    let exercise = course.exercise(learning, today, leaving, &mut core.random);
    Ok(Attempt::new(course, exercise.ok_or(Refusal::NotFound)?, learning, today))
}

/// The attempt that the course was left at, or else a new one.
fn attempt_at(core: &mut Core, course: Course) -> Result<Attempt, Refusal> {
    let left = core.bookmarks.marks.value.left_in(course, core.clock.today());
    let left = left.and_then(|saved| Attempt::of_saved(saved, &core.state.learning, None));
    left.map_or_else(|| new_attempt(core, course, None), Ok)
}

fn begin(core: &mut Core, course: Course) -> Result<(), Refusal> {
    let attempt = attempt_at(core, course)?;
    core.study_board.open(attempt);
    Ok(())
}

fn find_better(core: &mut Core, index: usize) -> Result<(), Refusal> {
    let analysis = core.study_board.analysis()?;
    let second_try = SecondTry::new(analysis.game(), analysis.mistake(index)?.clone());
    analysis.go_to_game(index + 1);
    let exercise = Exercise::SecondTry(second_try);
    let (learning, today) = (&core.state.learning, core.clock.today());
    core.study_board.step_aside(Attempt::new(Course::SecondTry, exercise, learning, today));
    Ok(())
}

fn learn_about(core: &mut Core, index: usize) -> Result<(), Refusal> {
    let explanation = core.study_board.analysis()?.mistake(index)?.explanation.as_ref();
    let lesson = explanation.and_then(|found| found.cause.lesson()).ok_or(Refusal::NotFound)?;
    let attempt = attempt_at(core, Course::of_lesson(lesson, &core.state.learning))?;
    core.study_board.step_aside(attempt);
    Ok(())
}

fn check_pick(core: &mut Core, from: &str) -> Result<(), Refusal> {
    if let Ok(attempt) = core.study_board.attempt() {
        attempt.require_solvers_turn()?;
    }
    let board = core.study_board.board()?;
    board.targets(Some(board.point(from)?))?;
    Ok(())
}

fn tap(core: &mut Core, tap: Tap) -> Reply<StudyBoardView> {
    let Ok(attempt) = core.study_board.attempt() else {
        core.study_board.analysis()?.tap(tap)?;
        return commit(core);
    };
    attempt.require_solvers_turn()?;
    let mut board = attempt.board.clone();
    let Moved::WholeTurn(played) = board.tap(tap)? else {
        attempt.board = board;
        return commit(core);
    };
    // The turn shows only with its ruling, so a job that is dropped leaves it still to be made.
    let exercise = Box::new(attempt.exercise.clone());
    let search = Search::Ruling { exercise, game: attempt.before.clone(), played };
    let ticket = Ticket::for_studied_position(core)?;
    let job = Job::new(core, ticket, search, |mut core, _, ruling| {
        core.study_board.attempt()?.take_ruling(board, ruling);
        commit(&mut core)
    });
    Ok(job.into())
}

fn reveal(core: &mut Core) -> Reply<StudyBoardView> {
    let attempt = core.study_board.attempt()?;
    let exercise = Box::new(attempt.exercise.clone());
    let search = Search::Answer { exercise, game: attempt.before.clone() };
    let ticket = Ticket::for_studied_position(core)?;
    let job = Job::new(core, ticket, search, |mut core, _, answer| {
        core.study_board.attempt()?.reveal(answer);
        commit(&mut core)
    });
    Ok(job.into())
}
