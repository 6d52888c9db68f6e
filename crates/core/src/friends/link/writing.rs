//! Writing a link. A field is left out wherever the link reads the same without it.

use form_urlencoded::Serializer;
use merels_rules::Side;

use super::message::{Link, Seating};
use super::words::{ENDS, FLYING, MOST_CARRIED, OFFERS, Offer, QUIET_LIMITS, REMATCH, SIDES};
use crate::friends::keys::SeatSecret;
use crate::game::clocks::Clocks;
use crate::game::friend::standing::usual_sender;
use crate::game::setup::names::Name;

type Field = (&'static str, Option<String>);

fn word_for<T: PartialEq>(value: T, all: &[(&str, T)]) -> Option<String> {
    all.iter().find(|(_, other)| *other == value).map(|&(word, _)| word.to_owned())
}

fn name_text(name: &Name) -> Option<String> {
    name.text().map(str::to_owned)
}

fn seating_fields(Seating { seat, who, to, mailbox, handover }: &Seating) -> Vec<Field> {
    let mut fields = vec![
        ("who", who.as_ref().map(|who| format!("{}.{}", who.person(), who.proof))),
        ("seat", Some(seat.0.text())),
        ("to", to.clone()),
        ("relay", mailbox.as_ref().map(|(relay, _)| relay.text().to_owned())),
        ("key", mailbox.as_ref().map(|(_, key)| key.text())),
    ];
    if let Some(handover) = handover {
        fields.extend([
            ("secret", Some(handover.secret.text())),
            ("their-name", name_text(&handover.their_name)),
            ("their-who", handover.their_who.clone()),
        ]);
        fields.extend(handover.their_seats.iter().map(|seat| ("their-seat", Some(seat.0.text()))));
    }
    fields
}

impl Link {
    fn offer(&self, is_usual_sender: bool) -> Option<Offer> {
        let offers_draw = self.words.draw == Some(self.turn_count()) && self.outcome().is_none();
        if self.seating.as_ref().is_some_and(|seating| seating.handover.is_some()) {
            Some(Offer::Seat)
        } else if offers_draw {
            Some(Offer::Draw)
        } else {
            (!is_usual_sender && self.turn_count() == 0).then_some(Offer::Game)
        }
    }

    fn fields(&self) -> Vec<Field> {
        let rules = self.game.rules();
        let switch = |words| {
            let switches = rules.house_rules().filter(|_| rules.fits_the_two_switches());
            switches.into_iter().find_map(|rule| word_for(rule, words))
        };
        let is_usual_sender = self.sender == usual_sender(self.turn_count(), self.declared);
        let offer = self.offer(is_usual_sender);
        let number = |turns: Option<usize>| turns.map(|turns| turns.to_string());
        let used = self.clocks.filter(|&(control, clocks)| clocks != Clocks::new(control));
        let left = used.map(|(_, clocks)| Side::BOTH.map(|side| clocks.left(side).to_string()));
        let mut fields = vec![
            ("game", Some(self.id.clone())),
            ("variant", Some(rules.name_beside_switches())),
            ("flying", switch(&FLYING[..])),
            ("quiet", switch(&QUIET_LIMITS[..])),
            ("clock", self.clocks.map(|(it, _)| format!("{}.{}", it.seconds, it.increment))),
            ("left", left.map(|left| left.join("."))),
            ("name", name_text(&self.name)),
            ("side", word_for(self.sender, &SIDES).filter(|_| !is_usual_sender)),
            ("rematch", word_for(self.is_rematch, &REMATCH)),
            ("offer", offer.and_then(|offer| word_for(offer, &OFFERS))),
            ("draw", number(self.words.draw).filter(|_| offer != Some(Offer::Draw))),
            ("undo", number(self.words.undo)),
            ("no-draw", number(self.words.no_draw)),
            ("no-undo", number(self.words.no_undo)),
            ("undos", (self.undos > 0).then(|| self.undos.to_string())),
            ("end", self.declared.and_then(|end| word_for(end, &ENDS))),
        ];
        fields.extend(self.carried.iter().map(|ending| ("last", Some(ending.clone()))));
        fields.extend(self.seating.iter().flat_map(seating_fields));
        fields.push(("moves", Some(rules.board().turns_text(self.game.turns()).replace(' ', "."))));
        fields
    }

    /// All that follows the address, from the `#` on. `secret` is that of its seating.
    pub fn fragment(&self, secret: Option<SeatSecret>) -> String {
        let present = self.fields().into_iter().filter_map(|(name, value)| Some((name, value?)));
        let fields = Serializer::new(String::new()).extend_pairs(present).finish();
        let signer = secret.filter(|_| !self.is_bare_invitation());
        let signature = signer.map(|secret| format!("&sig={}", secret.sign(&fields)));
        format!("#{fields}{}&n={}", signature.unwrap_or_default(), self.turn_count())
    }

    /// What the next game's links carry, if the friend may lack this one's ending.
    pub fn into_carried(mut self) -> Vec<String> {
        let mut carried = std::mem::take(&mut self.carried);
        self.seating = None;
        carried.push(self.fragment(None).split_off(1));
        // The friend can be under way in the first, or in a later one that has the player's turn.
        if carried.len() > MOST_CARRIED {
            carried.remove(carried.iter().position(|it| it.ends_with("&n=0")).unwrap_or(1));
        }
        carried
    }
}
