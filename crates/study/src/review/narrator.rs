//! Takes a review on from its verdicts to the game's story, one turn at a time.

use merels_engine::{Analyst, EngineError};
use merels_rules::{Game, Outcome, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::reasons::diagnosis::{Depth, Diagnosis, Finding};
use crate::reasons::feat::Feat;
use crate::review::reviewer::{Review, Reviewer};
use crate::review::story::{Mistake, Story};
use crate::tactics::{Attack, lead};

/// Turns that changed no value are quick to look at, so one step takes several.
const TURNS_A_STEP: usize = 12;
/// A player so far behind is not told of each further man.
const HOPELESS: i32 = -2;

/// Works in small steps, as its [`Reviewer`] does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Narrator {
    reviewer: Reviewer,
    /// How many turns have been looked at for mistakes and feats.
    told: usize,
    mistakes: Vec<Mistake>,
    /// Each side's best so far.
    feats: [Option<Feat>; 2],
}

impl Narrator {
    pub fn new(game: Game, outcome: Option<Outcome>) -> Self {
        let reviewer = Reviewer::new(game, outcome);
        Self { reviewer, told: 0, mistakes: Vec::new(), feats: [None, None] }
    }

    /// With fewer nodes for each position the values are rougher. The reasons are proved all the same.
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.reviewer.nodes = nodes;
        self
    }

    pub fn game(&self) -> &Game {
        self.reviewer.game()
    }

    pub fn is_complete(&self) -> bool {
        self.reviewer.is_complete() && self.told == self.game().turns().len()
    }

    /// Does a little more.
    ///
    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged. It can go on from there.
    pub fn advance(&mut self, analyst: &mut Analyst) -> Result<(), EngineError> {
        if !self.reviewer.is_complete() {
            return self.reviewer.advance(analyst);
        }
        let values = self.reviewer.values();
        let decided_at = self.reviewer.decided_at(&values);
        for index in (self.told..self.game().turns().len()).take(TURNS_A_STEP) {
            let game = self.game().up_to(index);
            let values = [values[index], values[index + 1].reversed()];
            let depth = if decided_at == Some(index) { Depth::UTMOST } else { Depth::THOROUGH };
            let is_error = values[0] > values[1];
            let mistake = if is_error {
                self.error(analyst, &game, values, depth)?
            } else {
                self.slip(analyst, &game, values, decided_at)?
            };
            match mistake {
                Some(mistake) => self.mistakes.push(mistake),
                None => self.note_feat(&game, values[1]),
            }
            self.told += 1;
            if is_error {
                break;
            }
        }
        Ok(())
    }

    /// The turn after `game` made the player's value worse.
    fn error(
        &self,
        analyst: &mut Analyst,
        game: &Game,
        values: [Value; 2],
        depth: Depth,
    ) -> Result<Option<Mistake>, EngineError> {
        let index = game.turns().len();
        let Some(&better) = self.reviewer.better_line(index).and_then(|line| line.first()) else {
            return Ok(None);
        };
        let diagnosis = self.diagnosis(game, better, values, depth);
        let unexplained = Mistake { index, better, values, explanation: None };
        Ok(Some(mistake_of(&diagnosis, analyst)?.unwrap_or(unexplained)))
    }

    /// The turn changed no value, but may have given a man away. That is held only against a
    /// player who was lost or went on to lose: a strong one gives up men on purpose.
    fn slip(
        &self,
        analyst: &mut Analyst,
        game: &Game,
        values: [Value; 2],
        decided_at: Option<usize>,
    ) -> Result<Option<Mistake>, EngineError> {
        let (index, position, played) = (game.turns().len(), game.position(), self.played(game));
        let counts = match values[1] {
            Value::Loss => lead(&position, position.to_move()) > HOPELESS,
            Value::Draw => decided_at.is_some_and(|decided| decided % 2 == index % 2),
            Value::Win => false,
        };
        let preferred = self.reviewer.better_line(index).and_then(|line| line.first().copied());
        // In a lost position no turn is worse in value, so any that keeps the man will do.
        let safe = (counts && values[1] == Value::Loss).then(|| safe_turn(game)).flatten();
        for better in preferred.into_iter().chain(safe).filter(|&turn| counts && turn != played) {
            let diagnosis = self.diagnosis(game, better, values, Depth::GLANCE);
            if let Some(mistake) = mistake_of(&diagnosis, analyst)? {
                return Ok(Some(mistake));
            }
        }
        Ok(None)
    }

    fn diagnosis<'a>(
        &self,
        game: &'a Game,
        better: Turn,
        values: [Value; 2],
        depth: Depth,
    ) -> Diagnosis<'a> {
        Diagnosis {
            game,
            played: self.played(game),
            better,
            values,
            depth,
            nodes: self.reviewer.nodes,
        }
    }

    fn played(&self, game: &Game) -> Turn {
        self.game().turns()[game.turns().len()]
    }

    fn note_feat(&mut self, game: &Game, value: Value) {
        let feat = Feat::of(game, self.played(game), value);
        let best = &mut self.feats[game.position().to_move() as usize];
        *best = feat.into_iter().chain(*best).max_by_key(|feat| feat.worth);
    }

    /// The verdicts so far. It is complete only once the story is.
    pub fn review(&self) -> Review {
        let (review, complete) = (self.reviewer.review(), self.is_complete());
        Review { complete, decided_at: review.decided_at.filter(|_| complete), ..review }
    }

    /// As much as is known so far.
    pub fn story(&self) -> Story {
        let (game, outcome) = (self.game(), self.reviewer.outcome());
        Story::new(game, outcome, &self.review(), self.mistakes.clone(), self.feats)
    }
}

fn mistake_of(
    diagnosis: &Diagnosis,
    analyst: &mut Analyst,
) -> Result<Option<Mistake>, EngineError> {
    Ok(diagnosis.explain(analyst)?.map(|Finding { explanation, better }| Mistake {
        index: diagnosis.game.turns().len(),
        better,
        values: diagnosis.values,
        explanation: Some(explanation),
    }))
}

/// A turn after which the opponent cannot take a man in a glance's worth of moves.
fn safe_turn(game: &Game) -> Option<Turn> {
    let (position, Depth { moves, positions, .. }) = (game.position(), Depth::GLANCE);
    let opponent = position.to_move().opponent();
    let is_safe = |&turn: &Turn| {
        let after = position.after(turn);
        let mut attack = Attack::for_a_man(game.rules(), &after, positions / 8);
        !attack.succeeds(&after, moves) && !attack.is_spent()
    };
    Attack::new(game.rules(), opponent, 0, 0).likeliest_first(&position).into_iter().find(is_safe)
}
