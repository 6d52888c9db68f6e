//! A reviewed mistake's position, in which the player looks for a better move.

use merels_engine::{Analyst, EngineError};
use merels_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use crate::exercises::ruling::Ruling;
use crate::reasons::diagnosis::{Depth, Diagnosis};
use crate::review::story::Mistake;

const NODES: u64 = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SecondTry {
    /// Up to the mistake.
    pub game: Game,
    pub played: Turn,
    pub mistake: Mistake,
}

impl SecondTry {
    /// `mistake` must be one of `game`'s.
    pub fn new(game: &Game, mistake: Mistake) -> Self {
        Self { game: game.up_to(mistake.index), played: game.turns()[mistake.index], mistake }
    }

    /// Any turn will do that keeps the value, and has no flaw as plain as the mistake's.
    pub(crate) fn judge(&self, turn: Turn, analyst: &mut Analyst) -> Result<Ruling, EngineError> {
        let Mistake { better, values: [was, became], ref explanation, .. } = self.mistake;
        if turn == better {
            return Ok(Ruling::Solved);
        }
        let reply = analyst.appraise(
            self.game.rules(),
            self.game.position().after(self.game.rules(), turn),
            NODES,
        )?;
        let value = if turn == self.played { became } else { reply.value.reversed().min(was) };
        if reply.exact && value > became && value == was {
            return Ok(Ruling::Solved);
        }
        let is_worse = value < was || turn == self.played;
        let seen = explanation.as_ref().map_or(0, |found| found.moves() as u8);
        let moves = Depth::THOROUGH.moves.min(if is_worse { u8::MAX } else { seen });
        let depth = Depth { moves, ..Depth::THOROUGH };
        let diagnosis = Diagnosis {
            game: &self.game,
            played: turn,
            better,
            values: [was, value],
            depth,
            nodes: NODES,
        };
        Ok(match diagnosis.explain(analyst)?.map(|found| found.explanation) {
            Some(found) if !found.cause.is_missed_chance() => Ruling::Refuted(found),
            None if !is_worse => Ruling::Solved,
            _ => Ruling::Wrong { reply: reply.line.first().copied(), lure: None },
        })
    }
}
