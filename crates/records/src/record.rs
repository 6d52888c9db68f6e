//! A game with its tags.

use std::collections::HashMap;

use merels_rules::{Game, Outcome, Reason, Side};

use crate::tag::Tag;

/// The tag of a loss on time, as chess programs write it.
pub(crate) const TIME_FORFEIT: (&str, &str) = ("Termination", "time forfeit");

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

/// Programs and players count towards these two draws in their own ways, or not at all.
fn is_by_counting(outcome: Outcome) -> bool {
    matches!(outcome.reason, Reason::Repetition | Reason::QuietMoves)
}

/// Whether a game went on where repetition or the quiet limit would have drawn it.
fn has_passed_a_draw(game: &Game) -> bool {
    let (mut quiet, mut seen) = (game.up_to(0).quiet_turns(), HashMap::new());
    game.positions().iter().zip(game.turns()).any(|(position, turn)| {
        let times = seen.entry(position.bare()).or_insert(0);
        *times += 1;
        let is_drawn =
            *times >= 3 || position.quiet_limit(game.rules()).is_some_and(|limit| quiet >= limit);
        quiet = if turn.is_quiet() { quiet.saturating_add(1) } else { 0 };
        is_drawn
    })
}

impl GameResult {
    /// What the moves alone show. A game that has ignored one draw by counting gets no other.
    pub(crate) fn of_moves(game: &Game) -> Option<Self> {
        let outcome = game.outcome()?;
        (!is_by_counting(outcome) || !has_passed_a_draw(game)).then(|| outcome.into())
    }

    /// What holds even if a record calls the game unfinished, since no move can follow.
    pub(crate) fn beyond_doubt(game: &Game) -> Option<Self> {
        game.outcome().filter(|&outcome| !is_by_counting(outcome)).map(Self::from)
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
    pub(crate) other_tags: Vec<Tag>,
}

impl Record {
    pub fn new(game: Game) -> Self {
        let result = GameResult::of_moves(&game);
        Self { game, result, date: None, white: None, black: None, other_tags: Vec::new() }
    }

    /// How the game ended. A result that the board does not show was a loss on time, a
    /// resignation or agreed.
    pub fn outcome(&self) -> Option<Outcome> {
        let result = self.result?;
        let on_the_board = self.game.outcome().filter(|&outcome| result == outcome.into());
        let loss = if self.has_time_forfeit() { Reason::Time } else { Reason::Resignation };
        Some(on_the_board.unwrap_or(match result {
            GameResult::Win(side) => Outcome { winner: Some(side), reason: loss },
            GameResult::Draw => Outcome { winner: None, reason: Reason::Agreement },
        }))
    }

    pub fn set_time_control(&mut self, seconds: u16, increment: u8) {
        self.other_tags.push(Tag::new("TimeControl", &format!("{seconds}+{increment}")));
    }

    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.result = outcome.map(GameResult::from);
        if outcome.is_some_and(|outcome| outcome.reason == Reason::Time) {
            self.other_tags.push(Tag::new(TIME_FORFEIT.0, TIME_FORFEIT.1));
        }
    }

    fn has_time_forfeit(&self) -> bool {
        self.other_tags.iter().any(|tag| {
            tag.is(TIME_FORFEIT.0) && tag.value.trim().eq_ignore_ascii_case(TIME_FORFEIT.1)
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
