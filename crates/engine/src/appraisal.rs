//! What a position is worth, for reviews and hints. It ignores repetition and the long quiet
//! limits, as the tables do.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, HouseRule, Position, Rules, Step, Turn};
use merels_tables::{TableError, Tables, Value};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::evaluation::evaluator::material_term;
use crate::evaluation::handwritten::Threats;
use crate::search::alpha_beta::{Guide, Search};
use crate::search::limits::{Budget, Limits};
use crate::search::root;
use crate::search::score::Score;
use crate::search::shortlist::{self, Shortlist, Task};
use crate::searcher::Searcher;
use crate::strength::level::Level;
use crate::style::Style;

/// The scores at which a win is as likely as a draw.
const NETWORK_WIN: f32 = 70.0;
const HAND_WRITTEN_WIN: f32 = 180.0;
/// Among turns that the tables call equal, advice prefers one whose point can be seen.
const PLAIN_BONUS: i32 = 200;
/// And it places where a man has the most ways to go, as the lessons teach.
const WAY_BONUS: i32 = 30;
const CERTAIN: f32 = 10.0;
/// Where the tables give the value, the search is only for the line.
const LINE_NODES: u64 = 20_000;

/// For the player to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub value: Value,
    /// The value comes from a table, or the game is over.
    pub exact: bool,
    /// At 1 a win is as likely as a draw, and at -1 a loss is.
    pub advantage: f32,
    /// The best play found.
    pub line: Vec<Turn>,
    /// A table says that the line's first turn keeps the value.
    pub line_is_exact: bool,
}

fn value_at(advantage: f32) -> Value {
    match advantage {
        1.0.. => Value::Win,
        ..=-1.0 => Value::Loss,
        _ => Value::Draw,
    }
}

fn advantage_of(value: Value) -> f32 {
    CERTAIN * (f32::from(value as u8) - 1.0)
}

impl Searcher {
    /// The same arguments and tables always give the same appraisal, unless `stop` cuts it short.
    pub fn appraise(
        &mut self,
        exact: &mut Tables,
        rules: Rules,
        position: Position,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Result<Appraisal, TableError> {
        let rules = rules.with(HouseRule::QuietNone);
        let game = Game::from_position(rules, position, 0);
        if let Some(outcome) = game.outcome() {
            let value = if outcome.winner.is_some() { Value::Loss } else { Value::Draw };
            return Ok(Appraisal {
                value,
                exact: true,
                advantage: advantage_of(value),
                line: Vec::new(),
                line_is_exact: true,
            });
        }
        let shortlist = shortlist::from_tables(exact, &game)?;
        let line_is_exact = shortlist.is_some();
        let Shortlist { mut turns, task } =
            shortlist.unwrap_or_else(|| Shortlist::new(game.legal_turns(), Task::Everything));
        let dangers = Threats::of(rules, &position, position.to_move().opponent()).points;
        for (turn, bonus) in &mut turns {
            let is_plain = turn.takes() || turn.lands_in(dangers);
            let ways = match turn.step {
                Step::Place(to) => rules.board().neighbours(to).len() as i32,
                _ => 0,
            };
            *bonus = if line_is_exact {
                i32::from(is_plain) * PLAIN_BONUS + ways * WAY_BONUS
            } else {
                0
            };
        }
        let known = match turns.first() {
            Some(&(turn, _)) if line_is_exact => exact
                .probe(rules, &position.after(rules, turn))?
                .map(|entry| entry.value.reversed()),
            _ => exact.probe(rules, &position)?.map(|entry| entry.value),
        };

        let style = Style { noise: 0, ..Level::Master.style(rules) };
        let limits = Limits {
            nodes: Some(if line_is_exact { nodes.min(LINE_NODES) } else { nodes }),
            depth: Some(style.depth.into()),
            movetime: None,
        };
        let guide = (task == Task::Everything && style.uses_network)
            .then_some(Guide::Endings(&mut self.shipped));
        self.transpositions.reset(limits);
        let budget = Budget::new(Instant::now(), limits, stop);
        let mut search =
            Search::new(&game, style, &mut self.transpositions, &self.networks, guide, budget);
        let candidates = root::candidates(&game, turns, style, &mut StdRng::seed_from_u64(0));
        let mut score = Score::Estimate(0);
        let mut line = Vec::new();
        root::deepen(&mut search, &game, candidates, limits.deepest(), &mut |progress| {
            score = progress.score;
            line.clone_from(&progress.line);
        });

        let estimate = match score {
            Score::WinIn(_) => CERTAIN,
            Score::LossIn(_) => -CERTAIN,
            Score::Estimate(score) if style.uses_network => {
                (score - material_term(&position)) as f32 / NETWORK_WIN
            }
            Score::Estimate(score) => score as f32 / HAND_WRITTEN_WIN,
        };
        let advantage = known.map_or(estimate.clamp(-CERTAIN, CERTAIN), advantage_of);
        Ok(Appraisal {
            value: value_at(advantage),
            exact: known.is_some(),
            advantage,
            line,
            line_is_exact,
        })
    }
}
