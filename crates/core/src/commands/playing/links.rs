//! Playing a friend by link.

use serde::Serialize;

use crate::app::host::Host;
use crate::app::library::Library;
use crate::app::screen::View;
use crate::commands::playing::play::change_game;
use crate::friends::link::Link;
use crate::friends::qr_code::QrCode;
use crate::game::GameInPlay;
use crate::game::family::family;
use crate::past::game::PastGame;
use crate::refusal::{LinkFault, Refusal};
use crate::view::game::GameView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenedLink {
    view: View,
    /// The game before the friend's turn, if the link brought one, so that it can be shown played.
    before: Option<GameView>,
}

pub fn open_link(host: &dyn Host, text: &str) -> Result<OpenedLink, Refusal> {
    let link = Link::read(text)?;
    let is_in_play = host.core().state.games().any(|game| is_for(&link, &game.id));
    let past = if is_in_play { Vec::new() } else { Library::open(host)?.games() };
    let mut core = host.core();
    let mut known: Vec<GameInPlay> =
        core.state.games().filter(|game| is_for(&link, &game.id)).cloned().collect();
    let past: Vec<&PastGame> = past.iter().rev().filter(|game| is_for(&link, &game.id)).collect();
    let has_ended = past.iter().any(|game| game.outcome.is_some());
    let latest = past.into_iter().filter(|game| game.outcome.is_some() == has_ended);
    known.extend(latest.filter_map(PastGame::back_in_play));
    let mut new = GameInPlay::with_friend(link.id.clone(), link.game.rules(), link.sender());
    new.names.set(link.sender().opponent(), core.state.names.own.clone());
    let (game, turns_known) = first_to_take(&link, known, new, !is_in_play && !has_ended)?;
    let before = before_last_turn(&game).filter(|_| link.game.turns().len() > turns_known);
    core.state.put_on_board(game)?;
    Ok(OpenedLink { before, view: core.commit() })
}

fn is_for(link: &Link, id: &str) -> bool {
    family(id) == link.id
}

/// A restore may have left several forks of one game. It also gives the turns that the game had.
fn first_to_take(
    link: &Link,
    known: Vec<GameInPlay>,
    mut new: GameInPlay,
    was_left: bool,
) -> Result<(GameInPlay, usize), LinkFault> {
    let mut first_fault = None;
    for mut game in known {
        let turns = game.board.game.turns().len();
        let is_friends_latest = link.game.turns().len() + 1 >= turns;
        match game.receive(link) {
            Ok(()) => return Ok((game, turns)),
            Err(LinkFault::Seen { .. } | LinkFault::Old) if was_left && is_friends_latest => {
                return Ok((game, turns));
            }
            // Opening one's own link in a new browser takes the wrong seat. Leaving frees it.
            Err(LinkFault::OwnSide) if was_left => {}
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    first_fault.map_or_else(|| new.receive(link).map(|()| (new, 0)), Err)
}

fn before_last_turn(game: &GameInPlay) -> Option<GameView> {
    let mut before = game.clone();
    before.board.game.undo()?;
    before.declared = None;
    before.exchange.offer = None;
    before.exchange.note_shared(before.board.game.turns().len(), false);
    (before.seats.friend() == Some(before.board.to_move()))
        .then(|| GameView::of_game(&before, false))
}

/// A share sheet can stay up for long, so the game may have changed or left the board meanwhile.
pub fn link_sent(host: &dyn Host, fragment: &str) -> View {
    let mut core = host.core();
    let is_sent = |game: &&mut GameInPlay| {
        game.is_unsent() && game.link().is_some_and(|link| link.fragment() == fragment)
    };
    let sent = core.state.games_mut().find(is_sent).map(GameInPlay::mark_sent);
    if sent.is_some() { core.commit() } else { core.view() }
}

pub fn answer_offer(host: &dyn Host, revision: u32, accepts: bool) -> Result<View, Refusal> {
    change_game(host, revision, |game| game.answer_friends_offer(accepts))
}

pub fn qr_code(address: &str) -> Result<QrCode, Refusal> {
    Ok(QrCode::new(address)?)
}

/// Both friends work out the same id, so if both ask for a rematch they still get one game.
pub(crate) fn rematch_of(ended: &GameInPlay) -> Option<GameInPlay> {
    let id = family(&ended.id);
    let backwards: Vec<u8> = id.bytes().rev().collect();
    let id = format!("{:08x}{:08x}", crc32fast::hash(id.as_bytes()), crc32fast::hash(&backwards));
    let mut game = GameInPlay::with_friend(id, ended.setup.rules, ended.seats.only_person()?);
    game.names = ended.names.clone().swapped();
    game.exchange.is_rematch = true;
    ended.seats.friend().map(|_| game)
}
