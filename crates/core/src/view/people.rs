//! What only a game between people has: clocks at one device, or links between two.

use merels_rules::Side;
use serde::Serialize;

use crate::friends::by_link::DrawOffer;
use crate::game::GameInPlay;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ClocksView {
    /// In milliseconds.
    white: u32,
    black: u32,
    /// Whose time goes while the game is on the screen.
    running: Option<Side>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LinkView {
    /// What follows the app's address in the link to send, while the last word is the player's.
    fragment: Option<String>,
    is_unsent: bool,
    offer: Option<DrawOffer>,
    /// Until both sides have moved in it.
    is_rematch: bool,
}

impl ClocksView {
    pub fn new(game: &GameInPlay) -> Option<Self> {
        let [white, black] = Side::BOTH.map(|side| game.clocks.map(|clocks| clocks.left(side)));
        Some(Self { white: white?, black: black?, running: game.side_on_the_clock() })
    }
}

impl LinkView {
    pub fn new(game: &GameInPlay) -> Option<Self> {
        game.seats.friend().map(|_| Self {
            fragment: game.link().map(|link| link.fragment()),
            is_unsent: game.is_unsent(),
            offer: game.draw_offer(),
            is_rematch: game.is_new_rematch(),
        })
    }
}
