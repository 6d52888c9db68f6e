//! A game's review: the value after each turn, and the turns that changed it.

use std::collections::HashMap;

use merels_engine::{Analyst, Appraisal, EngineError};
use merels_rules::{Game, Outcome, Position, Side, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::reasons::purpose::Purpose;
use crate::review::enquiry::{Enquiry, Report, Win};
use crate::review::quiet_limit::winner_at;
use crate::review::smoothing;

const NODES: u64 = 200_000;
const LONGEST_LINE: usize = 7;

/// Values are for the player who made the turn, and ignore the draw rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    pub turn: String,
    pub side: Side,
    pub value: Value,
    pub exact: bool,
    /// Present if the turn made the value worse.
    pub error: Option<Slip>,
    /// The position is won, but the quiet limit will draw it first.
    pub out_of_reach: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Slip {
    /// The value before the turn.
    pub was: Value,
    /// Tables vouch for both values, and for the better turn.
    pub exact: bool,
    /// A better turn and the play expected after it.
    pub better: Vec<String>,
    pub merit: Option<Purpose>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    /// As many as have been looked at so far.
    pub turns: Vec<Verdict>,
    /// The turn after which the loser stays lost, from 0.
    pub decided_at: Option<usize>,
    pub complete: bool,
}

/// Works through a game one position at a time, so that it can be shown early or left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reviewer {
    game: Game,
    /// How the game ended, where that is known. The board does not show a resignation.
    outcome: Option<Outcome>,
    /// For the search of each position.
    pub(crate) nodes: u64,
    appraisals: Vec<Appraisal>,
    /// For a turn that the search liked but that later turns showed up: the best of the others.
    second_choices: HashMap<usize, Vec<Turn>>,
    out_of_reach: Vec<bool>,
    complete: bool,
}

impl Reviewer {
    pub fn new(game: Game, outcome: Option<Outcome>) -> Self {
        Self {
            outcome: outcome.or(game.outcome()),
            game,
            nodes: NODES,
            appraisals: Vec::new(),
            second_choices: HashMap::new(),
            out_of_reach: Vec::new(),
            complete: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Does a little more, about a tenth of a second's worth.
    ///
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged. Nothing has changed then.
    pub fn advance(&mut self, analyst: &mut Analyst) -> Result<(), EngineError> {
        self.take(self.enquiry().answer(analyst, self.game.rules(), self.nodes)?);
        Ok(())
    }

    pub(crate) fn enquiry(&self) -> Enquiry {
        let (positions, turns) = (self.game.positions(), self.game.turns());
        if let Some(&position) = positions.get(self.appraisals.len()) {
            return Enquiry::Appraisal(position);
        }
        let values = self.values();
        let lacks_a_better_turn = |&index: &usize| {
            values[index] > values[index + 1].reversed() && self.better_line(index).is_none()
        };
        match (0..turns.len()).find(lacks_a_better_turn) {
            Some(index) => {
                Enquiry::SecondChoice { index, position: positions[index], played: turns[index] }
            }
            None => Enquiry::OutOfReach(self.wins(&values)),
        }
    }

    /// `report` must answer the enquiry that is due.
    pub(crate) fn take(&mut self, report: Report) {
        match report {
            Report::Appraisal(appraisal) => {
                self.appraisals.push(appraisal);
                while let Some(known) = self.earlier_appraisal_of_next() {
                    self.appraisals.push(known.clone());
                }
            }
            Report::SecondChoice { index, line } => _ = self.second_choices.insert(index, line),
            Report::OutOfReach(found) => (self.out_of_reach, self.complete) = (found, true),
        }
    }

    fn earlier_appraisal_of_next(&self) -> Option<&Appraisal> {
        let positions = self.game.positions();
        let next = positions.get(self.appraisals.len())?;
        let mut recent = positions.iter().zip(&self.appraisals).rev().take(100);
        recent.find(|(earlier, _)| *earlier == next).map(|(_, appraisal)| appraisal)
    }

    pub(crate) fn values(&self) -> Vec<Value> {
        smoothing::values(&self.appraisals.iter().collect::<Vec<_>>(), self.game.turns())
    }

    pub(crate) fn better_line(&self, index: usize) -> Option<&Vec<Turn>> {
        let best = &self.appraisals[index].line;
        if best.first() == self.game.turns().get(index) {
            self.second_choices.get(&index)
        } else {
            Some(best)
        }
    }

    /// After each turn.
    fn wins(&self, values: &[Value]) -> Vec<Option<Win>> {
        let mut quiet = self.game.up_to(0).quiet_turns();
        let reached = self.game.turns().iter().zip(&self.game.positions()[1..]).zip(&values[1..]);
        let win = |((turn, &position), &value): ((&Turn, &Position), &Value)| {
            quiet = if turn.is_quiet() { quiet.saturating_add(1) } else { 0 };
            winner_at(position.to_move(), value).map(|winner| Win { position, quiet, winner })
        };
        reached.map(win).collect()
    }

    fn verdict(&self, index: usize, values: &[Value]) -> Verdict {
        let (rules, position) = (self.game.rules(), &self.game.positions()[index]);
        let (before, after) = (&self.appraisals[index], &self.appraisals[index + 1]);
        let text = |&turn: &Turn| rules.board().turn_text(turn);
        let value = values[index + 1].reversed();
        let better =
            self.better_line(index).filter(|line| values[index] > value && !line.is_empty());
        let slip = |line: &Vec<Turn>| Slip {
            was: values[index],
            exact: before.line_is_exact && after.exact,
            better: line.iter().take(LONGEST_LINE).map(text).collect(),
            merit: Purpose::of(
                rules,
                position,
                line[0],
                before.line_is_exact.then_some(before.value),
            ),
        };
        Verdict {
            turn: text(&self.game.turns()[index]),
            side: position.to_move(),
            value,
            exact: after.exact,
            error: better.map(slip),
            out_of_reach: self.out_of_reach.get(index) == Some(&true),
        }
    }

    pub(crate) fn decided_at(&self, values: &[Value]) -> Option<usize> {
        let winners = self
            .game
            .positions()
            .iter()
            .zip(values)
            .map(|(position, &value)| winner_at(position.to_move(), value));
        let winners: Vec<Option<Side>> = winners.collect();
        let last = *winners.last()?;
        if last.is_none() || self.outcome.is_some_and(|outcome| outcome.winner != last) {
            return None;
        }
        winners.iter().rposition(|&winner| winner != last)
    }

    pub fn review(&self) -> Review {
        let values = self.values();
        Review {
            turns: (0..values.len().saturating_sub(1))
                .map(|index| self.verdict(index, &values))
                .collect(),
            decided_at: self.decided_at(&values).filter(|_| self.complete),
            complete: self.complete,
        }
    }

    /// Does all that is left.
    ///
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged.
    pub fn finish(mut self, analyst: &mut Analyst) -> Result<Review, EngineError> {
        while !self.complete {
            self.advance(analyst)?;
        }
        Ok(self.review())
    }
}
