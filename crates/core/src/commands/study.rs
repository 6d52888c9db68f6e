//! Opening things on the study board, and moving on it.

use merels_records::{MOST_BYTES, Record};
use merels_rules::Game;

use crate::app::Core;
use crate::board::{Moved, Tap};
use crate::host::{Device, Host};
use crate::job::{Job, Reply, Step};
use crate::library::Library;
use crate::refusal::{Refusal, file_refusal};
use crate::search::Search;
use crate::study::action::StudyBoardAction as Action;
use crate::study::analysis::Analysis;
use crate::study::attempt::Attempt;
use crate::study::study_board::StudyBoardView;
use crate::ticket::Ticket;

pub fn study_board(host: &dyn Host, action: Action) -> Reply<StudyBoardView> {
    match action {
        Action::OpenPastGame { id } => open_past_game(host, &id),
        Action::OpenText { text } => open_record(host, text.as_bytes()).map(Step::Done),
        Action::OpenCurrentGame => change(host, open_current_game),
        Action::OpenExercisePosition => change(host, |core| {
            let record = Record::new(core.study_board.board()?.game.clone());
            core.study_board.open(Analysis::new(record));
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
        Action::OpenNumber { index } => change(host, |core| {
            let (games, _) =
                core.study_board.analysis()?.source.clone().ok_or(Refusal::NotFound)?;
            core.study_board.open(Analysis::of_collection(games, index)?);
            Ok(())
        }),
        Action::OpenLesson { lesson } => change(host, |core| {
            core.end_welcome();
            begin(Attempt::of_lesson(lesson, &core.state.learning), core)
        }),
        Action::OpenPuzzle { which } => change(host, |core| {
            let today = core.clock.today();
            begin(Attempt::of_puzzle(which, &core.state.learning, today, &mut core.random), core)
        }),
        Action::Next => change(host, |core| {
            let attempt = core.study_board.attempt()?;
            begin(attempt.next(&core.state.learning, core.clock.today(), &mut core.random), core)
        }),
        Action::Pick { from } => change(host, |core| check_pick(core, &from)),
        Action::Move { from, to } => {
            tap(&mut host.core(), Tap::Move { from: from.as_deref(), to: &to })
        }
        Action::Remove { point } => tap(&mut host.core(), Tap::Remove { man: &point }),
        Action::GoTo { turns } => change(host, |core| {
            core.study_board.analysis()?.go_to(turns);
            Ok(())
        }),
        Action::GoToGame { turns } => change(host, |core| {
            core.study_board.analysis()?.go_to_game(turns);
            Ok(())
        }),
        Action::ShowBetter { index } => {
            change(host, |core| core.study_board.analysis()?.show_better(index))
        }
        Action::Reply => change(host, |core| core.study_board.attempt()?.reply()),
        Action::Retry => change(host, |core| {
            core.study_board.attempt()?.retry();
            Ok(())
        }),
        Action::Reveal => reveal(&mut host.core()),
    }
}

/// Opens the games or the position in a file's bytes.
pub fn open_record(host: &dyn Host, bytes: &[u8]) -> Result<StudyBoardView, Refusal> {
    let analysis = Analysis::of_file(bytes)?;
    let mut core = host.core();
    core.study_board.open(analysis);
    core.study_board.view_after_change()
}

pub fn open_file(
    host: &dyn Host,
    device: &dyn Device,
    title: String,
) -> Result<Option<StudyBoardView>, Refusal> {
    let bytes = device.open_file(title, MOST_BYTES).map_err(file_refusal)?;
    bytes.map(|bytes| open_record(host, &bytes)).transpose()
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
    core.study_board.view_after_change().map(Step::Done)
}

fn begin(attempt: Option<Attempt>, core: &mut Core) -> Result<(), Refusal> {
    core.study_board.open(attempt.ok_or(Refusal::NotFound)?);
    Ok(())
}

fn open_past_game(host: &dyn Host, id: &str) -> Reply<StudyBoardView> {
    let games = Library::open(host).games();
    let game = games.into_iter().find(|game| game.id == id).ok_or(Refusal::NotFound)?;
    change(host, |core| {
        core.study_board.open(Analysis::of_own(game, &*core.clock)?);
        Ok(())
    })
}

fn open_current_game(core: &mut Core) -> Result<(), Refusal> {
    let game = core.shown_record();
    if game.outcome.is_none() && !game.turns.is_empty() {
        core.note_help();
    }
    let mut analysis = Analysis::of_own(game, &*core.clock)?;
    if let Some(reviewer) = core.ending_reviewer() {
        analysis.reviewer = reviewer.clone();
    }
    core.study_board.open(analysis);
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
