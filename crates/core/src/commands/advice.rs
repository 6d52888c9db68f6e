//! Asking the engine about the shown game, or the position on the study board.

use merels_rules::Game;
use serde::Serialize;

use crate::advice::coach::Warning;
use crate::advice::hints::TurnValue;
use crate::app::core::Core;
use crate::app::host::Host;
use crate::app::job::{Job, Reply, Step};
use crate::app::library::Library;
use crate::app::screen::View;
use crate::app::search::Search;
use crate::app::ticket::Ticket;
use crate::commands::playing::help::clear_advice;
use crate::game::board::Tap;
use crate::past::replayed::ReplayedGame;
use crate::refusal::Refusal;
use crate::study::explorer::own_games::results_from;
use crate::study::explorer::table::{MoveRow, with_own_games};
use crate::view::points::Proposal;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    #[serde(flatten)]
    proposal: Proposal,
    /// A hint changes how the game counts, and the page must learn both at once.
    view: View,
}

pub fn hint(host: &dyn Host, revision: u32) -> Reply<Hint> {
    let mut core = host.core();
    let game = core.game_at(revision)?;
    game.require_advice_allowed()?;
    game.require_persons_turn()?;
    let (id, open_mill, game) = (game.id.clone(), game.board.open_mill, game.board.game.clone());
    clear_advice(&mut core, &game, Some(&id))?;
    let search = Search::Hint { game, open_mill };
    core.hints = core.hints.wrapping_add(1);
    let ticket = Ticket::for_hint(&core);
    let job = Job::new(&mut core, ticket, search, move |mut core, _, proposal| {
        core.note_help(&id);
        Ok(Step::Done(Hint { proposal, view: core.view() }))
    });
    Ok(job.into())
}

pub fn coach(host: &dyn Host, revision: u32) -> Reply<Option<Warning>> {
    let mut core = host.core();
    let game = core.game_at(revision)?;
    if game.board.game.turns().len() == game.given {
        return Ok(Step::Done(None));
    }
    let game = game.board.game.clone();
    check_last_turn(&mut core, game)
}

pub fn coach_before(
    host: &dyn Host,
    revision: u32,
    from: Option<&str>,
    to: &str,
) -> Reply<Option<Warning>> {
    let mut core = host.core();
    let mut trial = core.game_at(revision)?.clone();
    trial.tap(Tap::Move { from, to })?;
    if trial.board.open_mill.is_some() {
        return Ok(Step::Done(None));
    }
    check_last_turn(&mut core, trial.board.game)
}

fn check_last_turn(core: &mut Core, game: Game) -> Reply<Option<Warning>> {
    core.state.game.require_advice_allowed()?;
    let id = core.state.game.id.clone();
    clear_advice(core, &game, Some(&id))?;
    core.note_help(&id);
    let ticket = Ticket::for_game(core);
    let search = Search::Warning { game };
    Ok(Job::new(core, ticket, search, |_, _, warning| Ok(Step::Done(warning))).into())
}

/// The line on the study board, once it is clear that advice on it leaves every rating alone.
fn studied_line(core: &mut Core) -> Result<Game, Refusal> {
    let game = core.study_board.analysis()?.board.game.clone();
    clear_advice(core, &game, None)?;
    Ok(game)
}

pub fn turn_values(host: &dyn Host) -> Reply<Vec<TurnValue>> {
    let mut core = host.core();
    let search = Search::TurnValues { game: studied_line(&mut core)? };
    let ticket = Ticket::for_studied_position(&core)?;
    Ok(Job::new(&mut core, ticket, search, |_, _, values| Ok(Step::Done(values))).into())
}

/// The past games are left out if a tap would wait for them, unless the table was `asked` for.
pub fn move_table(host: &dyn Host, afresh: bool, asked: bool) -> Reply<Vec<MoveRow>> {
    let has_own = asked || host.archive().is_quick_to_read();
    let mut library = has_own.then(|| Library::open(host)).transpose()?;
    if let Some(library) = &mut library
        && (afresh || library.archive.replayed.is_none())
    {
        library.archive.replayed =
            Some(library.games().iter().filter_map(ReplayedGame::new).collect());
    }
    let (game, ticket) = {
        let mut core = host.core();
        (studied_line(&mut core)?, Ticket::for_studied_position(&core)?)
    };
    let replayed = library.as_ref().and_then(|library| library.archive.replayed.as_deref());
    let own = replayed.map(|replayed| results_from(replayed, &game));
    let search = Search::MoveTable { game: game.clone() };
    let job = Job::new(&mut host.core(), ticket, search, move |_, _, rows| {
        Ok(Step::Done(with_own_games(rows, &game, own.as_deref())))
    });
    Ok(job.into())
}
