//! Finds the reason against one turn, for the review and the coach alike.

use merels_engine::{Analyst, EngineError};
use merels_rules::{Game, Turn};
use merels_tables::Value;

use crate::reasons::diagnosis::{Depth, Diagnosis, Finding};
use crate::reasons::explanation::Explanation;
use crate::tactics::{Attack, lead};

/// A player so far behind is not told of each further man.
const HOPELESS: i32 = -2;

/// A turn in `game`'s last position.
pub struct Critic<'a> {
    pub game: &'a Game,
    pub played: Turn,
    /// The search's choice, which may be the same turn.
    pub preferred: Option<Turn>,
    /// The player's value before the turn and after it.
    pub values: [Value; 2],
    /// For the search of one position.
    pub nodes: u64,
}

impl Critic<'_> {
    /// The reason to give while the player waits.
    ///
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged.
    pub fn objection(&self, analyst: &mut Analyst) -> Result<Option<Explanation>, EngineError> {
        let found = match self.values {
            [was, became] if was > became => self.error(analyst, Depth::THOROUGH)?,
            [_, Value::Win] => None,
            // A mill is often best left unclosed, so a level game has only its losses pointed out.
            [_, Value::Draw] => self.first_finding(|diagnosis| diagnosis.harm(analyst))?,
            [_, Value::Loss] => self.slip(analyst)?,
        };
        Ok(found.map(|found| found.explanation))
    }

    /// The turn made the player's value worse.
    pub(crate) fn error(
        &self,
        analyst: &mut Analyst,
        depth: Depth,
    ) -> Result<Option<Finding>, EngineError> {
        self.preferred.map_or(Ok(None), |better| self.diagnosis(better, depth).explain(analyst))
    }

    /// The turn changed no value, but may have given a man away.
    pub(crate) fn slip(&self, analyst: &mut Analyst) -> Result<Option<Finding>, EngineError> {
        self.first_finding(|diagnosis| diagnosis.explain(analyst))
    }

    /// What `examine` finds at a glance, beside a turn of the same value.
    fn first_finding(
        &self,
        mut examine: impl FnMut(Diagnosis) -> Result<Option<Finding>, EngineError>,
    ) -> Result<Option<Finding>, EngineError> {
        let (position, is_lost) = (self.game.position(), self.values[1] == Value::Loss);
        if is_lost && lead(&position, position.to_move()) <= HOPELESS {
            return Ok(None);
        }
        // In a lost position no turn is worse in value, so any that keeps the man will do.
        let safe = is_lost.then(|| safe_turn(self.game)).flatten();
        let others = self.preferred.into_iter().chain(safe).filter(|&turn| turn != self.played);
        others
            .map(|better| examine(self.diagnosis(better, Depth::GLANCE)))
            .find_map(Result::transpose)
            .transpose()
    }

    fn diagnosis(&self, better: Turn, depth: Depth) -> Diagnosis<'_> {
        let Self { game, played, values, nodes, .. } = *self;
        Diagnosis { game, played, better, values, depth, nodes }
    }
}

/// A turn after which the opponent cannot take a man in a glance's worth of moves.
fn safe_turn(game: &Game) -> Option<Turn> {
    let (position, Depth { moves, positions, .. }) = (game.position(), Depth::GLANCE);
    let opponent = position.to_move().opponent();
    let is_safe = |&turn: &Turn| {
        let after = position.after(game.rules(), turn);
        let mut attack = Attack::for_a_man(game.rules(), &after, positions / 8);
        !attack.succeeds(&after, moves) && !attack.is_spent()
    };
    Attack::new(game.rules(), opponent, 0, 0).likeliest_first(&position).into_iter().find(is_safe)
}
