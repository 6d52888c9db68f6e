//! The connections to friends' mailboxes, as the page reports them. None of this is saved.

use std::collections::BTreeMap;

use rand::CryptoRng;
use serde::Deserialize;
use serde_json::json;

use crate::friends::friend::Mailbox;

/// So much of a turn's delay on its way here is not charged to the player. Any more is an absence.
const MOST_DELAY_MS: u64 = 4_000;
/// How long a friend's turn is waited for once their time has run out.
const GRACE_IF_AWAY_MS: u32 = 2_000;
const GRACE_IF_HERE_MS: u32 = 8_000;
/// A relay that has come back needs this long to hear from both friends again.
const SETTLING_MS: u64 = 10_000;

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Slot {
    pub at: u64,
    pub sealed: String,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FrameKind {
    /// The first on a connection, with all that the mailbox has.
    Mailbox,
    News,
    Refused,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    pub kind: FrameKind,
    #[serde(default)]
    pub now: u64,
    #[serde(default)]
    pub is_here: bool,
    pub own: Option<Slot>,
    pub other: Option<Slot>,
    pub why: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Line {
    pub is_open: bool,
    pub is_here: bool,
    /// Whoever has the other place in the mailbox is not the friend.
    pub has_stranger: bool,
    /// The friend's last message broke the rules, or could not be read.
    pub has_refused: bool,
    /// The relay's clock less the steady one, by the frame that came soonest.
    lead: Option<i64>,
    opened_at: u64,
    /// When the relay got the player's message, and its text.
    own: Option<(u64, String)>,
    /// The friend's last message.
    pub other: Option<Slot>,
    /// The frame that awaits the relay's answer.
    pub post: Option<String>,
    /// The last text that was stored from here. It is not posted again, whatever replaces it.
    stored: String,
    posted: String,
}

/// By the friendship's id. One that is missing has yet to be tried.
pub(crate) type Lines = BTreeMap<String, Line>;

impl Line {
    pub fn relay_time(&self, steady: u64) -> Option<u64> {
        self.lead.map(|lead| steady.saturating_add_signed(lead))
    }

    /// For a core whose steady clock reads `ahead` more than this line's did.
    pub fn rebase(&mut self, ahead: i64) {
        self.lead = self.lead.map(|lead| lead.saturating_sub(ahead));
    }

    /// The relay's time stays known, so that the player's clock runs on.
    pub fn close(&mut self) {
        *self = Self { lead: self.lead, ..Self::default() };
    }

    /// Gives the part of the frame's delay that nobody is charged for.
    pub fn note_frame(&mut self, frame: &Frame, steady: u64) -> u64 {
        if frame.kind == FrameKind::Mailbox {
            *self = Self { is_open: true, opened_at: frame.now, ..Self::default() };
        }
        self.is_here = frame.is_here;
        self.other = frame.other.clone().or(self.other.take());
        let delay = self.relay_time(steady).map_or(0, |time| time.saturating_sub(frame.now));
        self.lead = self.lead.max(frame.now.checked_signed_diff(steady));
        delay.min(MOST_DELAY_MS)
    }

    /// It says whether that is the message last posted on this line.
    pub fn note_own(&mut self, at: u64, text: String) -> bool {
        let is_from_here = text == self.posted;
        if is_from_here {
            self.stored.clone_from(&text);
        }
        (self.own, self.post) = (Some((at, text)), None);
        is_from_here
    }

    pub fn is_friend_here(&self) -> bool {
        self.is_here && !self.has_stranger
    }

    /// How long to wait for a friend whose time is up, if a frame of this time can tell at all.
    pub fn grace(&self, now: u64) -> Option<u32> {
        let grace = if self.is_friend_here() { GRACE_IF_HERE_MS } else { GRACE_IF_AWAY_MS };
        (now.saturating_sub(self.opened_at) >= SETTLING_MS).then_some(grace)
    }

    /// Posts the player's message, unless the relay has it or has yet to answer the last.
    pub fn post_if_due(&mut self, mailbox: &Mailbox, random: &mut impl CryptoRng) {
        let (after, there) = self.own.as_ref().map(|(at, text)| (at, text)).unzip();
        let said = &mailbox.said;
        if self.post.is_none() && !said.is_empty() && there != Some(said) && self.stored != *said {
            let frame = |sealed| json!({"kind": "post", "after": after, "sealed": sealed});
            self.post = mailbox.key.seal(said, random).map(|sealed| frame(sealed).to_string());
            self.posted.clone_from(said);
        }
    }
}
