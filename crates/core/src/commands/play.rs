//! Starting games and playing them.

use merels_engine::Level;
use merels_rules::{Game, Variant};
use merels_tables::internals::{SolutionTrouble, is_solved};

use crate::app::Core;
use crate::board::Tap;
use crate::game::GameInPlay;
use crate::host::Host;
use crate::job::{Job, Reply, Step};
use crate::library::Library;
use crate::past::ratings::RatingView;
use crate::refusal::Refusal;
use crate::search::{ComputersTurn, Search};
use crate::seat::Seat;
use crate::setup::GameSetup;
use crate::solution::SolutionAction;
use crate::ticket::Ticket;
use crate::view::game::GameView;
use crate::view::points::PointName;
use crate::view::screen::View;
use crate::view::variants::VariantInfo;

const LONGEST_PAUSE_MS: u64 = 3_000;

pub fn variants(host: &dyn Host) -> Vec<VariantInfo> {
    let has_solution = host.has_solution();
    Variant::ALL.map(|variant| VariantInfo::new(variant, has_solution)).into()
}

/// Match me picks its level here, once, so the strength never changes during a game.
fn playable(host: &dyn Host, mut setup: GameSetup) -> Result<GameSetup, Refusal> {
    if setup.is_matched() {
        let games = Library::open(host).games();
        setup.rating = Some(RatingView::new(setup.rules.variant, &games, "").matched.rating);
    }
    let setup = setup.with_level_from_rating();
    if setup.level == Some(Level::Perfect) && !is_solved(setup.rules, host.has_solution()) {
        return Err(SolutionTrouble::NotSolved.into());
    }
    Ok(setup)
}

fn replace_game(core: &mut Core, setup: GameSetup, from: &Game) -> View {
    let mut game = core.state.new_game(setup, &mut core.random);
    game.begin_from(from);
    core.state.replace_game(game, core.clock.now());
    core.commit()
}

pub fn new_game(host: &dyn Host, setup: GameSetup) -> Result<View, Refusal> {
    let setup = playable(host, setup)?;
    let mut core = host.core();
    core.state.note_choice(setup);
    Ok(replace_game(&mut core, setup, &Game::new(setup.rules)))
}

pub fn play_on(host: &dyn Host, setup: GameSetup) -> Result<View, Refusal> {
    let board = host.core().study_board.board()?.clone();
    board.require_unfinished()?;
    let setup = playable(host, GameSetup { rules: board.game.rules(), ..setup })?;
    let mut core = host.core();
    // A game from a studied position is no choice of rules or colour for the next.
    core.state.choice = Some(core.state.last_choice());
    Ok(replace_game(&mut core, setup, &board.game))
}

pub fn add_game(host: &dyn Host, setup: GameSetup) -> Result<View, Refusal> {
    let setup = playable(host, setup)?;
    let mut core = host.core();
    let core = &mut **core;
    core.state.require_room_for_a_game()?;
    core.state.note_choice(setup);
    let game = core.state.new_game(setup, &mut core.random);
    core.state.add_game(game);
    Ok(core.commit())
}

pub fn show_game(host: &dyn Host, id: &str) -> Result<View, Refusal> {
    let mut core = host.core();
    core.state.show_game(id)?;
    Ok(core.commit())
}

pub fn games_in_play(host: &dyn Host) -> Vec<GameView> {
    host.core().state.games().map(GameView::of_game).collect()
}

pub fn legal_moves(
    host: &dyn Host,
    revision: u32,
    from: Option<&str>,
) -> Result<Vec<PointName>, Refusal> {
    let mut core = host.core();
    let game = core.game_at(revision)?;
    let from = from.map(|name| game.board.point(name)).transpose()?;
    game.require_persons_turn()?;
    Ok(PointName::all(game.setup.rules.board(), game.board.targets(from)?))
}

fn change_game(
    host: &dyn Host,
    revision: u32,
    change: impl FnOnce(&mut GameInPlay) -> Result<(), Refusal>,
) -> Result<View, Refusal> {
    let mut core = host.core();
    change(core.game_at(revision)?)?;
    Ok(core.commit())
}

pub fn apply_move(
    host: &dyn Host,
    revision: u32,
    from: Option<&str>,
    to: &str,
) -> Result<View, Refusal> {
    change_game(host, revision, |game| game.tap(Tap::Move { from, to }))
}

pub fn remove_man(host: &dyn Host, revision: u32, man: &str) -> Result<View, Refusal> {
    change_game(host, revision, |game| game.tap(Tap::Remove { man }))
}

pub fn redo(host: &dyn Host, revision: u32) -> Result<View, Refusal> {
    change_game(host, revision, GameInPlay::redo)
}

pub fn agree_draw(host: &dyn Host, revision: u32) -> Result<View, Refusal> {
    change_game(host, revision, GameInPlay::agree_draw)
}

pub fn undo(host: &dyn Host, revision: u32) -> Result<View, Refusal> {
    let mut core = host.core();
    core.game_at_or_after_reply(revision)?.undo()?;
    Ok(core.commit())
}

pub fn resign(host: &dyn Host, revision: u32) -> Result<View, Refusal> {
    let mut core = host.core();
    core.game_at_or_after_reply(revision)?.resign()?;
    Ok(core.commit())
}

pub fn ai_reply(host: &dyn Host, revision: u32, pause_ms: u64) -> Reply<View> {
    let mut core = host.core();
    let game = core.game_at(revision)?;
    let strength = game.seat_to_move().and_then(Seat::strength).ok_or(Refusal::PlayersTurn)?;
    let search = Search::ComputersTurn { game: game.board.game.clone(), strength };
    let ticket = Ticket::for_reply(&core);
    let mut job =
        Job::new(&mut core, ticket, search, |mut core, _, reply: Option<ComputersTurn>| {
            let ComputersTurn { turn, is_hopeless } = reply.ok_or(Refusal::PlayersTurn)?;
            core.state.game.play_opponents_turn(turn)?;
            core.state.game.note_prospects(is_hopeless);
            let view = core.commit();
            core.reply_revision = Some(view.revision);
            Ok(Step::Done(view))
        });
    job.pause_ms = pause_ms.min(LONGEST_PAUSE_MS);
    Ok(job.into())
}

pub fn suspend(host: &dyn Host) {
    {
        let mut core = host.core();
        core.suspensions = core.suspensions.wrapping_add(1);
        core.save_if_behind();
    }
    // Notes a build that has ended, so that the next launch does not check it all again.
    let _ = host.solution(SolutionAction::Look);
}
