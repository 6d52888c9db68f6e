//! The messages that travel by hand.

use serde::Serialize;

use crate::app::host::Host;
use crate::app::library::Library;
use crate::app::screen::View;
use crate::commands::friends::arrival::{Arrival, LinkAnswer, is_about_the_past};
use crate::friends::link::Link;
use crate::friends::qr_code::QrCode;
use crate::game::GameInPlay;
use crate::game::exchange::Words;
use crate::game::family::family;
use crate::refusal::Refusal;
use crate::view::game::GameView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenedLink {
    view: View,
    /// The game before the friend's turn, if the link brought one, so that it can be shown played.
    before: Option<GameView>,
}

pub fn open_link(
    host: &dyn Host,
    text: &str,
    answers: &[LinkAnswer],
    own_relays: &[String],
) -> Result<OpenedLink, Refusal> {
    let link = Link::read(text)?;
    let reads_past = is_about_the_past(&host.core().state, &link);
    let past = if reads_past { Library::open(host)?.games() } else { Vec::new() };
    let mut core = host.core();
    let core = &mut **core;
    let relay_time = core.relay_time(&link.id);
    let (state, time, random) = (core.state.clone(), core.clock.now(), &mut core.random);
    let mut arrival = Arrival {
        state,
        past: &past,
        random,
        time,
        is_by_hand: true,
        relay_time,
        answers,
        own_relays,
    };
    let id = arrival.take(&link)?;
    arrival.state.show_game(&id)?;
    let known = core.state.games().find(|game| game.id == id).map_or(0, GameInPlay::turn_count);
    core.state = arrival.state;
    let view = core.commit();
    let before = before_last_turn(&core.state.game).filter(|game| game.turn_count() >= known);
    Ok(OpenedLink { before: before.map(|game| core.game_view(&game)), view })
}

fn before_last_turn(game: &GameInPlay) -> Option<GameInPlay> {
    let mut before = game.clone();
    before.board.game.undo()?;
    before.declared = None;
    (before.exchange.own, before.exchange.theirs) = (Words::default(), Words::default());
    before.mark_sent();
    (before.seats.friend() == Some(before.board.to_move())).then_some(before)
}

/// A share sheet can stay up for long, so the game may have changed or left the board meanwhile.
pub fn link_sent(host: &dyn Host, fragment: &str) -> View {
    let mut core = host.core();
    let state = &mut core.state;
    let is_sent = |game: &&GameInPlay| {
        fragment.contains(family(&game.id))
            && state.friends.fragment(game).as_deref() == Some(fragment)
    };
    let Some(game) = state.games().find(is_sent) else { return core.view() };
    let (id, was_unsent) = (game.id.clone(), game.is_unsent());
    if was_unsent {
        state.mark_sent(&id);
    }
    if let Some(mailbox) = state.friends.mailbox_of(&id) {
        mailbox.note_delivered(Some(fragment));
    }
    if was_unsent {
        return core.commit();
    }
    core.save();
    core.view()
}

pub fn seat_link(host: &dyn Host) -> Result<String, Refusal> {
    let state = &host.core().state;
    let friend = state.friends.of(&state.game.id);
    friend.and_then(|it| it.handover(&state.game)).ok_or(Refusal::NotFound)
}

pub fn qr_code(address: &str) -> Result<QrCode, Refusal> {
    Ok(QrCode::new(address)?)
}
