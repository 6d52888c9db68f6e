//! The messages that travel by themselves. The page holds the connections, and passes on each frame.

use serde::Serialize;
use serde_json::json;

use crate::app::core::Core;
use crate::app::host::Host;
use crate::app::library::Library;
use crate::app::screen::View;
use crate::commands::friends::arrival::{Arrival, is_about_the_past};
use crate::friends::friend::Friend;
use crate::friends::link::Link;
use crate::friends::relay::{Frame, FrameKind, Slot};
use crate::game::GameInPlay;
use crate::game::exchange::mover_of;
use crate::game::setup::seat::Seat;
use crate::past::game::PastGame;
use crate::refusal::{LinkFault, Refusal};

/// How to reach a mailbox.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Connection {
    address: String,
    /// The first frame to send.
    hello: String,
}

/// A seat's message, unsealed.
struct Letter {
    at: u64,
    text: String,
    /// None if it is not a sound message of this friendship, with a seat.
    link: Option<Link>,
}

impl Letter {
    fn open(slot: &Slot, friend: &Friend) -> Self {
        let text = friend.mailbox.as_ref().and_then(|mailbox| mailbox.key.open(&slot.sealed));
        let text = text.unwrap_or_default();
        let is_sound = |link: &Link| link.seating.is_some() && friend.has_game(&link.id);
        Self { at: slot.at, link: Link::read(&text).ok().filter(is_sound), text }
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(self.text.as_bytes())
    }

    fn is_unheard_of(&self, friend: &Friend) -> bool {
        friend.mailbox.as_ref().is_some_and(|mailbox| mailbox.heard != self.checksum())
    }
}

pub fn connection(host: &dyn Host, id: &str) -> Result<Connection, Refusal> {
    let core = host.core();
    let friend = core.state.friends.of(id).ok_or(Refusal::NotFound)?;
    let mailbox = friend.open_mailbox().ok_or(Refusal::NotFound)?;
    let token = friend.secret.token(mailbox.relay.text());
    Ok(Connection {
        address: mailbox.relay.socket(&mailbox.key.mailbox()),
        hello: json!({"kind": "hello", "token": token}).to_string(),
    })
}

pub fn allow_relay(host: &dyn Host, revision: u32) -> Result<View, Refusal> {
    let mut core = host.core();
    let id = core.game_at(revision)?.id.clone();
    let mailbox = core.state.friends.mailbox_of(&id);
    mailbox.ok_or(Refusal::NotFound)?.is_allowed = true;
    Ok(core.commit())
}

pub fn relay_heard(host: &dyn Host, id: &str, frame: Option<&str>) -> Result<View, Refusal> {
    let frame: Option<Frame> = frame.and_then(|text| serde_json::from_str(text).ok());
    let friend = host.core().state.friends.of(id).cloned().filter(|it| it.open_mailbox().is_some());
    let is_open = host.core().lines.get(id).is_some_and(|line| line.is_open);
    let is_usable = |frame: &&Frame| match frame.kind {
        FrameKind::Mailbox => true,
        FrameKind::News => is_open,
        FrameKind::Refused => false,
    };
    let (Some(friend), Some(frame)) = (&friend, frame.as_ref().filter(is_usable)) else {
        let is_taken = frame.is_some_and(|frame| frame.why.as_deref() == Some("taken"));
        return Ok(close(&mut host.core(), id, is_taken));
    };
    let own = frame.own.as_ref().map(|slot| Letter::open(slot, friend));
    let mailbox = friend.mailbox.as_ref();
    let own_news = own.as_ref().filter(|it| mailbox.is_some_and(|kept| kept.said != it.text));
    // After another device's message, the friend's last one may be news again.
    let earlier = own_news.and_then(|_| host.core().lines.get(id)?.other.clone());
    let other = frame.other.as_ref().or(earlier.as_ref()).map(|slot| Letter::open(slot, friend));
    let news = other.as_ref().filter(|it| own_news.is_some() || it.is_unheard_of(friend));
    let mut links = [news, own_news].into_iter().filter_map(|letter| letter?.link.as_ref());
    let reads_past = links.any(|link| is_about_the_past(&host.core().state, link));
    let past = if reads_past { Library::open(host)?.games() } else { Vec::new() };

    let mut core = host.core();
    let core = &mut **core;
    let shown =
        (core.state.game.id.clone(), core.state.game.board.clone(), core.state.game.declared);
    let line = core.lines.entry(id.to_owned()).or_default();
    let was = (line.is_open, line.is_here);
    let delay = line.note_frame(frame, core.clock.steady());
    let mut has_changed = false;
    if frame.kind == FrameKind::Mailbox && own.is_none() {
        // The relay has lost the player's turn, so the friend may never have had it.
        let waiting = core.state.game_mut(&friend.latest);
        waiting.filter(|it| it.seat_to_move() == Some(Seat::Friend)).map(GameInPlay::stop_clock);
    }
    if let Some(letter) = &own {
        let line = core.lines.entry(id.to_owned()).or_default();
        let is_from_here = line.note_own(letter.at, letter.text.clone());
        has_changed |= match core.state.friends.mailbox_of(id).filter(|_| own_news.is_none()) {
            Some(mailbox) => mailbox.note_delivered(is_from_here.then_some(&letter.text)),
            None => take_own(core, id, letter, &past),
        };
        // A friend who plays by link would not see their clock run.
        has_changed |= !friend.is_by_hand && start_clock(core, letter, None);
    }
    if let Some(letter) = news
        && core.state.friends.of(id).is_some_and(|friend| letter.is_unheard_of(friend))
    {
        has_changed |= take_friends(core, id, letter, &past);
    }
    if let Some(letter) = other.as_ref().filter(|_| frame.other.is_some()) {
        has_changed |=
            start_clock(core, letter, Some(delay).filter(|_| frame.kind == FrameKind::News));
    }
    has_changed |= run_clock(core, id, frame.now);
    let game = &core.state.game;
    if shown != (game.id.clone(), game.board.clone(), game.declared) {
        return Ok(core.commit());
    }
    core.note_relays_news(has_changed, was != (true, frame.is_here));
    Ok(core.view())
}

fn close(core: &mut Core, id: &str, is_taken: bool) -> View {
    let Some(friend) = core.state.friends.of_mut(id) else { return core.view() };
    let was_first = friend.knows_player || !friend.has_answered();
    friend.is_taken |= is_taken && !was_first;
    core.lines.entry(id.to_owned()).or_default().close();
    core.note_relays_news(is_taken, true);
    core.view()
}

fn arrival<'a>(core: &'a mut Core, past: &'a [PastGame], at: u64) -> Arrival<'a> {
    let (state, time, random) = (core.state.clone(), core.clock.now(), &mut core.random);
    Arrival {
        state,
        past,
        random,
        time,
        is_by_hand: false,
        relay_time: Some(at),
        answers: &[],
        own_relays: &[],
    }
}

/// What the player's other device has posted, or an earlier post of this one's.
fn take_own(core: &mut Core, id: &str, letter: &Letter, past: &[PastGame]) -> bool {
    let own = core.state.friends.of(id).map(|friend| friend.secret.seat());
    let is_own = |link: &&Link| link.seating.as_ref().map(|seating| seating.seat) == own;
    let Some(link) = letter.link.as_ref().filter(is_own) else { return false };
    let mut arrival = arrival(core, past, letter.at);
    if arrival.take_own(link).is_err() {
        return false;
    }
    core.state = arrival.state;
    core.state.adopt_said(link, &letter.text);
    true
}

fn take_friends(core: &mut Core, id: &str, letter: &Letter, past: &[PastGame]) -> bool {
    let taken = letter.link.as_ref().ok_or(LinkFault::Damaged.into()).and_then(|link| {
        let mut arrival = arrival(core, past, letter.at);
        arrival.take(link).map(|_| arrival.state)
    });
    let fault = match taken {
        Ok(state) => {
            core.state = state;
            None
        }
        Err(Refusal::LinkToGame { fault, .. } | Refusal::Link(fault)) => Some(fault),
        Err(_) => return false,
    };
    let Some(friend) = core.state.friends.of_mut(id) else { return false };
    let seat = letter.link.as_ref().and_then(|link| Some(link.seating.as_ref()?.seat));
    let is_friends = seat.is_some_and(|seat| friend.seats.contains(&seat));
    let is_settled = fault.as_ref().is_none_or(LinkFault::is_late);
    let line = core.lines.entry(id.to_owned()).or_default();
    line.has_stranger = seat.is_some() && friend.has_answered() && !is_friends;
    line.has_refused = !is_settled && !line.has_stranger && fault != Some(LinkFault::Unsent);
    friend.is_taken |= is_friends && fault == Some(LinkFault::SeatTaken);
    if let Some(mailbox) = friend.mailbox.as_mut().filter(|_| is_settled) {
        mailbox.heard = letter.checksum();
        friend.is_by_hand &= fault == Some(LinkFault::Old);
    }
    true
}

/// The first message that has the game's last turn starts the other side's clock. `delay` is known
/// for a friend's turn that has come as it was made.
fn start_clock(core: &mut Core, letter: &Letter, delay: Option<u64>) -> bool {
    let Some(link) = &letter.link else { return false };
    let Some(game) = core.state.game_mut(&link.id) else { return false };
    let before = game.exchange.timing;
    if game.standing() == link.standing() && mover_of(link.turn_count()) == link.sender {
        game.start_clock(letter.at, delay);
    }
    game.exchange.timing != before
}

/// Only a frame can show that no turn of the friend's has reached the relay by `now`.
fn run_clock(core: &mut Core, id: &str, now: u64) -> bool {
    let (Some(line), Some(friend)) = (core.lines.get(id), core.state.friends.of(id)) else {
        return false;
    };
    let (grace, latest) = (line.grace(now), friend.latest.clone());
    core.state.game_mut(&latest).is_some_and(|game| game.run_clock(now, grace))
}
