//! Where on the ladder of levels a game leads.

use merels_engine::notches;
use merels_rules::Game;
use merels_tables::Value;
use serde::Serialize;

use crate::game::level_streak::LevelStreak;
use crate::game::setup::choice::GameSetup;
use crate::game::{GameInPlay, result_for};

/// A game like the one that has ended, at a neighbouring level.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Neighbour {
    number: u8,
    pub setup: GameSetup,
}

/// What follows a whole game against the computer.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Climb {
    /// How many numbered levels the variant has.
    levels: usize,
    /// After a win.
    next: Option<Neighbour>,
    /// After a run of losses.
    easier: Option<Neighbour>,
}

impl GameInPlay {
    /// It began on the empty board, and not from a chosen position.
    pub fn is_whole(&self) -> bool {
        self.board.game.up_to(self.given) == Game::new(self.setup.rules)
    }

    /// Only a whole game against the computer tells anything about a level.
    pub fn result_on_the_ladder(&self) -> Option<Value> {
        let result = result_for(self.seats.against_computer()?, self.outcome()?);
        self.is_whole().then_some(result)
    }

    /// There is none off the ladder's ends, or where Match me chooses.
    fn neighbour(&self, step: i8) -> Option<Neighbour> {
        let variant = self.setup.rules.variant;
        let level = self.setup.level_name().filter(|_| !self.setup.is_matched())?;
        let number = level.place(variant).checked_add_signed(step)?;
        let notch = notches(variant).into_iter().find(|notch| notch.number == number)?;
        let setup = GameSetup { rating: Some(notch.rating), ..self.setup };
        Some(Neighbour { number, setup: setup.with_level_from_rating() })
    }

    /// The level that a win leads up to.
    pub fn next_level(&self) -> Option<Neighbour> {
        self.result_on_the_ladder().filter(|&result| result == Value::Win)?;
        self.neighbour(1)
    }
}

impl Climb {
    pub fn after(game: &GameInPlay, streak: Option<LevelStreak>) -> Option<Self> {
        game.result_on_the_ladder()?;
        Some(Self {
            levels: notches(game.setup.rules.variant).len(),
            next: game.next_level(),
            easier: streak.filter(|it| it.is_too_hard(game)).and_then(|_| game.neighbour(-1)),
        })
    }
}
