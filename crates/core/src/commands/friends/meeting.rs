//! Inviting a friend, playing them again, and what two friends ask of each other.

use merels_rules::Side;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::app::core::Core;
use crate::app::host::Host;
use crate::app::library::Library;
use crate::app::screen::View;
use crate::friends::friend::{Friend, Mailbox};
use crate::friends::keys::{MailboxKey, SeatSecret};
use crate::friends::relay_address::RelayAddress;
use crate::friends::rounds::{rematch_mark, round_after, unseated_rematch};
use crate::game::GameInPlay;
use crate::game::exchange::Wish;
use crate::game::family::{family, new_game_id};
use crate::game::setup::names::Name;
use crate::past::game::PastGame;
use crate::past::scores::{Tally, tallies};
use crate::refusal::Refusal;

/// With whom a game by link is to be, and where.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Meeting {
    /// For an invitation.
    relay: Option<RelayAddress>,
    /// The friendship's id, for a challenge.
    friend: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FriendView {
    id: String,
    name: Name,
    tally: Tally,
    /// The id of their unfinished game, which may have been left.
    game: Option<String>,
    has_relay: bool,
}

/// The last game with the friend who is to be challenged.
pub(crate) fn last_game(host: &dyn Host, meeting: &Meeting) -> Result<Option<GameInPlay>, Refusal> {
    let Some(id) = &meeting.friend else { return Ok(None) };
    let past = Library::open(host)?.games();
    let state = &host.core().state;
    let latest = &state.friends.of(id).ok_or(Refusal::NotFound)?.latest;
    let in_play = state.games().find(|game| game.id == *latest).cloned();
    Ok(in_play.or_else(|| past.iter().rfind(|game| game.id == *latest)?.back_in_play()))
}

/// Makes a new game with a friend an invitation, or their next after `last`.
pub(crate) fn arrange(
    core: &mut Core,
    game: &mut GameInPlay,
    meeting: Meeting,
    last: Option<&GameInPlay>,
) {
    let random = &mut core.random;
    let friend = match meeting.friend.and_then(|id| core.state.friends.of(&id).cloned()) {
        Some(friend) => {
            game.id = round_after(&friend.latest, random.random());
            game.exchange.carried = last.map(GameInPlay::endings_to_carry).unwrap_or_default();
            Friend { latest: game.id.clone(), ..friend }
        }
        None => {
            let mailbox =
                meeting.relay.map(|it| Mailbox::new(it, MailboxKey::random(random), true));
            let name = game.seats.friend().map(|side| game.names.of(side).clone());
            let name = name.unwrap_or_default();
            let friend = Friend::new(game.id.clone(), SeatSecret::random(random), mailbox);
            Friend { is_renamed: name.text().is_some(), name, ..friend }
        }
    };
    friend.name_in(game);
    core.state.put_friend(friend, random);
}

/// The game after `ended`, with the colours changed. It may be in play already.
pub(crate) fn rematch(host: &dyn Host, ended: &GameInPlay, own: Side) -> Result<View, Refusal> {
    let friend = host.core().state.friends.of(&ended.id).cloned();
    let is_seated = friend.as_ref().is_some_and(Friend::has_answered);
    let past = if is_seated && friend.as_ref().is_some_and(|it| it.latest == ended.id) {
        Vec::new()
    } else {
        Library::open(host)?.games()
    };
    let mut core = host.core();
    let core = &mut **core;
    let next = friend.as_ref().filter(|_| is_seated).map(|friend| friend.latest.clone());
    let next = next.unwrap_or_else(|| unseated_rematch(&ended.id));
    if next != ended.id && core.state.show_game(&next).is_ok() {
        // A game on other terms is shown first.
        let exchange = &mut core.state.game.exchange;
        exchange.is_invited &= !exchange.is_rematch;
        return Ok(core.commit());
    }
    core.state.require_room_for_a_game()?;
    // The rematch carries it.
    core.state.mark_sent(&ended.id);
    let mut game = GameInPlay::with_friend(next, ended.setup.rules, ended.setup.clock, own);
    game.names = ended.names.clone().swapped();
    game.exchange.is_renamed = ended.exchange.is_renamed;
    let played = past.iter().rfind(|past| family(&past.id) == game.id);
    match core.state.friends.of(&ended.id).cloned() {
        Some(friend) if is_seated => {
            let last = played.and_then(PastGame::back_in_play);
            game.id = round_after(&friend.latest, rematch_mark(&ended.id));
            game.exchange.carried = last.as_ref().unwrap_or(ended).endings_to_carry();
            game.exchange.is_rematch = true;
            friend.name_in(&mut game);
            core.state.put_friend(Friend { latest: game.id.clone(), ..friend }, &mut core.random);
        }
        // Nobody took the invitation up, so this is another.
        Some(friend) if !ended.exchange.is_heard => {
            game.id = new_game_id(&mut core.random);
            let relay = friend.mailbox.map(|mailbox| mailbox.relay);
            arrange(core, &mut game, Meeting { relay, friend: None }, None);
        }
        _ => {
            if played.is_some() {
                game.id = new_game_id(&mut core.random);
            }
            (game.exchange.carried, game.exchange.is_rematch) = (ended.endings_to_carry(), true);
        }
    }
    core.state.switch_to(game);
    Ok(core.commit())
}

/// A name that is given is kept for the next game too.
pub fn join(host: &dyn Host, revision: u32, name: Option<Name>) -> Result<View, Refusal> {
    let mut core = host.core();
    let game = core.game_at(revision)?;
    let own = game.seats.friend().ok_or(Refusal::NotFound)?.opponent();
    game.exchange.is_invited = false;
    if let Some(name) = name {
        game.names.set(own, name.clone());
        core.state.names.own = name;
    }
    Ok(core.commit())
}

pub fn ask_undo(host: &dyn Host, revision: u32) -> Result<View, Refusal> {
    let mut core = host.core();
    core.game_at(revision)?.ask_friend(Wish::Undo)?;
    Ok(core.commit())
}

pub fn answer(host: &dyn Host, revision: u32, wish: Wish, accepts: bool) -> Result<View, Refusal> {
    let mut core = host.core();
    core.game_at(revision)?.answer_friend(wish, accepts)?;
    Ok(core.commit())
}

/// One person is listed once, with their latest friendship.
pub fn friends(host: &dyn Host) -> Result<Vec<FriendView>, Refusal> {
    let (past, state) = Library::open(host)?.games_and_state();
    let mut tallies = tallies(&past, &state.friends);
    let left = past.iter().filter(|game| game.outcome.is_none() && game.turns.contains(' '));
    let open = state.open_games().map(|game| &game.id);
    let unfinished: Vec<&String> = left.map(|game| &game.id).chain(open).collect();
    let mut listed: Vec<&Friend> = Vec::new();
    for friend in state.friends.all.iter().rev().filter(|it| it.has_answered() && !it.is_taken) {
        if !state.is_only_invited(friend) && listed.iter().all(|it| it.person() != friend.person())
        {
            listed.push(friend);
        }
    }
    let view = |friend: &Friend| FriendView {
        id: friend.id().to_owned(),
        name: friend.name.clone(),
        has_relay: friend.open_mailbox().is_some(),
        tally: tallies.remove(friend.person()).unwrap_or_default(),
        game: unfinished.contains(&&friend.latest).then(|| friend.latest.clone()),
    };
    Ok(listed.into_iter().map(view).collect())
}

pub fn score(host: &dyn Host) -> Result<Option<Tally>, Refusal> {
    let (past, state) = Library::open(host)?.games_and_state();
    let person = state.friends.of(&state.game.id).map(Friend::person);
    Ok(person.and_then(|person| tallies(&past, &state.friends).remove(person)))
}

/// Every friendship with that person goes, unless it has a game in play.
pub fn forget_friend(host: &dyn Host, id: &str) -> Result<View, Refusal> {
    let mut core = host.core();
    let state = &mut core.state;
    let person = state.friends.of(id).ok_or(Refusal::NotFound)?.person().to_owned();
    let open: Vec<String> = state.open_games().map(|game| game.id.clone()).collect();
    state.friends.all.retain(|it| it.person() != person || open.contains(&it.latest));
    Ok(core.commit())
}
