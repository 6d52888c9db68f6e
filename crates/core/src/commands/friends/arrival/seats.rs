//! Whose a message is, and what it tells of the friendship.

use super::games::{Arrival, LinkAnswer, about};
use crate::friends::friend::{Friend, Mailbox};
use crate::friends::keys::SeatSecret;
use crate::friends::link::{Handover, Identity, Link, Seating};
use crate::friends::rounds::round_of;
use crate::game::GameInPlay;
use crate::game::family::family;
use crate::refusal::{LinkFault, Refusal};

impl Arrival<'_> {
    /// Gives the id of the game that the link has changed.
    pub fn take(&mut self, link: &Link) -> Result<String, Refusal> {
        if let Some(seating) = &link.seating
            && let Some(handover) = &seating.handover
        {
            return self.take_seat(link, seating, handover);
        }
        self.forget_if_never_seated(link);
        let Some(mut friend) = self.state.friends.of(&link.id).cloned() else {
            return match link.seating.as_ref().filter(|_| self.known(&link.id).is_empty()) {
                Some(seating) => self.meet(link, seating),
                None => self.take_with_endings(link),
            };
        };
        let seat = link.seating.as_ref().map(|seating| seating.seat);
        let is_stranger =
            friend.has_answered() && seat.is_none_or(|it| !friend.seats.contains(&it));
        let refuse = |fault| Err(about(&friend.latest, fault));
        if seat == Some(friend.secret.seat()) {
            return refuse(LinkFault::Own);
        }
        if (is_stranger && !self.is_by_hand) || is_for_another(&friend, link) {
            return refuse(LinkFault::SeatTaken);
        }
        let taken = self.take_with_endings(link);
        if is_stranger && !self.answers.contains(&LinkAnswer::SameFriend) {
            return match taken {
                Ok(_) => refuse(LinkFault::Stranger { name: friend.name.text().map(Into::into) }),
                Err(Refusal::LinkToGame { fault, .. }) if seat.is_some() && fault.is_misfit() => {
                    refuse(LinkFault::SeatTaken)
                }
                Err(refusal) => Err(refusal),
            };
        }
        let id = match taken {
            Ok(id) => id,
            Err(refusal) => {
                let id = self.take_after_delivered(link).ok_or(refusal)?;
                friend = self.state.friends.of(&id).cloned().ok_or(Refusal::NotFound)?;
                id
            }
        };
        friend.seats.extend(seat.filter(|seat| !friend.seats.contains(seat)));
        self.note_friend(friend, link, &id);
        Ok(id)
    }

    /// An invitation that was only looked at here binds nobody, if its game went on elsewhere.
    fn forget_if_never_seated(&mut self, link: &Link) {
        let Some(friend) = self.state.friends.of(&link.id).filter(|_| self.is_by_hand) else {
            return;
        };
        let is_other = link.seating.as_ref().is_some_and(|it| !friend.seats.contains(&it.seat));
        if self.state.is_only_invited(friend) && (is_other || is_for_another(friend, link)) {
            let latest = friend.latest.clone();
            self.state.drop_game(&latest, self.random);
            self.state.friends.remove(&latest);
        }
    }

    /// No link makes the app connect to a relay that is not its own.
    fn mailbox_of(&self, seating: &Seating) -> Option<Mailbox> {
        let (relay, key) = seating.mailbox.clone()?;
        let is_own = self.own_relays.iter().any(|own| own == relay.text());
        Some(Mailbox::new(relay, key, is_own))
    }

    /// The first link of a friendship that this device sees.
    fn meet(&mut self, link: &Link, seating: &Seating) -> Result<String, Refusal> {
        let is_sender = self.answers.contains(&LinkAnswer::Sender);
        let is_answered = is_sender || self.answers.contains(&LinkAnswer::Receiver);
        if (seating.to.is_some() || link.turn_count() >= 2) && !is_answered {
            let name = link.name.text().map(Into::into);
            return Err(LinkFault::WhoseSeat { name, side: link.sender }.into());
        }
        let mailbox = self.mailbox_of(seating);
        let mut friend = Friend::new(link.id.clone(), SeatSecret::random(self.random), mailbox);
        friend.knows_player = is_answered;
        if is_sender {
            self.state.keep_game(GameInPlay::begun_by(link, link.sender.opponent()))?;
            self.state.put_friend(friend, self.random);
        } else {
            friend.seats.push(seating.seat);
            self.begin(link)?;
            self.note_friend(friend, link, &link.id);
        }
        Ok(link.id.clone())
    }

    /// The player's seat, from their other device.
    fn take_seat(
        &mut self,
        link: &Link,
        seating: &Seating,
        handover: &Handover,
    ) -> Result<String, Refusal> {
        let mailbox = self.mailbox_of(seating);
        let mut friend = Friend::new(link.id.clone(), handover.secret, mailbox);
        match self.state.friends.of(&link.id).cloned() {
            _ if !self.is_by_hand => return Err(LinkFault::TheirSeat.into()),
            Some(here) if here.secret == handover.secret => friend = here,
            Some(here) if self.state.is_only_invited(&here) => {
                self.state.drop_game(&here.latest, self.random);
            }
            // Anyone can make such a link, so it takes the place of no seat and no game.
            Some(here) => return Err(about(&here.latest, LinkFault::TheirSeat)),
            None if self.state.games().any(|game| family(&game.id) == link.id)
                || self.known(&link.id).iter().any(|game| !game.is_open()) =>
            {
                return Err(about(&link.id, LinkFault::TheirSeat));
            }
            None => {}
        }
        if !friend.has_answered() {
            friend.seats.clone_from(&handover.their_seats);
            (friend.name, friend.who) = (handover.their_name.clone(), handover.their_who.clone());
        }
        friend.knows_player |= friend.has_answered();
        self.state.put_friend(friend, self.random);
        self.take_own(link)
    }

    fn note_friend(&mut self, mut friend: Friend, link: &Link, id: &str) {
        if self.is_next(link, &friend.latest) && round_of(&link.id) > round_of(&friend.latest) {
            self.resign_for_friend(&friend.latest, link);
        }
        self.move_on(&mut friend, link);
        let seating = link.seating.as_ref();
        let to = seating.and_then(|seating| seating.to.as_ref());
        if to == Some(&friend.secret.seat().start()) {
            (friend.knows_player, friend.is_taken) = (true, false);
        }
        friend.who = friend.who.take().or_else(|| seating?.who.as_ref().map(Identity::person));
        friend.is_by_hand = self.is_by_hand && (to.is_some() || seating.is_none());
        if let Some(given) = self.state.friends.given_name(friend.who.as_ref()) {
            (friend.name, friend.is_renamed) = (given.clone(), true);
        } else if link.name.text().is_some() && !friend.is_renamed {
            friend.name = link.name.clone();
        }
        self.state.put_friend(friend, self.random);
        self.state.name_friend_in(id);
    }
}

/// Whether the sender has given the other seat to someone else.
fn is_for_another(friend: &Friend, link: &Link) -> bool {
    let to = link.seating.as_ref().and_then(|seating| seating.to.as_ref());
    !friend.knows_player && to.is_some_and(|to| *to != friend.secret.seat().start())
}
