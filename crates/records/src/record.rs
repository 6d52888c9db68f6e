//! A game with its tags.

use merels_rules::{Game, Outcome, Reason, Side};

/// The tag of a loss on time, as chess programs write it.
const TIME_FORFEIT: (&str, &str) = ("Termination", "time forfeit");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Side),
    Draw,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner.map_or(Self::Draw, Self::Win)
    }
}

/// Its `Display` form is the export form, which reads back as an equal record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// None for a game that is unfinished, as far as the record says.
    pub result: Option<GameResult>,
    pub date: Option<String>,
    pub white: Option<String>,
    pub black: Option<String>,
    /// The tags that mean nothing to Merels, in their order.
    pub(crate) other_tags: Vec<(String, String)>,
}

impl Record {
    pub fn new(game: Game) -> Self {
        let result = game.outcome().map(GameResult::from);
        Self { game, result, date: None, white: None, black: None, other_tags: Vec::new() }
    }

    /// How the game ended. A result that the board does not show was a loss on time, a
    /// resignation or agreed.
    pub fn outcome(&self) -> Option<Outcome> {
        let on_the_board = self
            .game
            .outcome()
            .filter(|&outcome| self.result.is_none_or(|result| result == outcome.into()));
        let loss = if self.has_time_forfeit() { Reason::Time } else { Reason::Resignation };
        on_the_board.or(self.result.map(|result| match result {
            GameResult::Win(side) => Outcome { winner: Some(side), reason: loss },
            GameResult::Draw => Outcome { winner: None, reason: Reason::Agreement },
        }))
    }

    pub fn set_time_control(&mut self, seconds: u16, increment: u8) {
        self.other_tags.push(("TimeControl".into(), format!("{seconds}+{increment}")));
    }

    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.result = outcome.map(GameResult::from);
        if outcome.is_some_and(|outcome| outcome.reason == Reason::Time) {
            self.other_tags.push((TIME_FORFEIT.0.into(), TIME_FORFEIT.1.into()));
        }
    }

    fn has_time_forfeit(&self) -> bool {
        self.other_tags.iter().any(|(name, value)| {
            name.eq_ignore_ascii_case(TIME_FORFEIT.0)
                && value.trim().eq_ignore_ascii_case(TIME_FORFEIT.1)
        })
    }

    pub(crate) fn result_text(&self) -> &'static str {
        match self.result {
            Some(GameResult::Win(Side::White)) => "1-0",
            Some(GameResult::Win(Side::Black)) => "0-1",
            Some(GameResult::Draw) => "1/2-1/2",
            None => "*",
        }
    }
}
