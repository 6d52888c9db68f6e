//! Takes a review on from its verdicts to the game's story, one turn at a time.

use merels_engine::{Analyst, EngineError};
use merels_rules::{Game, Outcome, Rules, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::reasons::diagnosis::Depth;
use crate::reasons::feat::Feat;
use crate::review::critic::Critic;
use crate::review::enquiry::{Enquiry, Report};
use crate::review::reviewer::{Review, Reviewer};
use crate::review::story::{Mistake, Story};

/// Turns that changed no value are quick to look at, so one step takes several.
const TURNS_A_STEP: usize = 12;
/// A step is given so many earlier turns at most, to tell whether a line would repeat a position.
const TURNS_OF_HISTORY: usize = 200;

/// Works in small steps, as its [`Reviewer`] does.
#[derive(Clone, Debug)]
pub struct Narrator {
    reviewer: Reviewer,
    steps: usize,
    /// How many turns have been looked at for mistakes and feats.
    told: usize,
    mistakes: Vec<Mistake>,
    /// Each side's best so far.
    feats: [Option<Feat>; 2],
}

/// The next piece of a narrator's work, which can be done anywhere.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewStep {
    number: usize,
    work: Work,
}

#[derive(Debug, Serialize, Deserialize)]
enum Work {
    Value { rules: Rules, nodes: u64, enquiry: Enquiry },
    Tell(Passage),
}

/// What a [`ReviewStep`] found.
#[derive(Debug, Serialize, Deserialize)]
pub struct StepTaken {
    number: usize,
    result: Done,
}

#[derive(Debug, Serialize, Deserialize)]
enum Done {
    Valued(Report),
    /// One for each turn.
    Told(Vec<Remark>),
}

#[derive(Debug, Serialize, Deserialize)]
enum Remark {
    Mistake(Mistake),
    Sound(Option<Feat>),
}

/// A few turns to look at for mistakes and feats.
#[derive(Debug, Serialize, Deserialize)]
struct Passage {
    /// It ends with those turns, and may begin later than the whole game does.
    game: Game,
    turns: Vec<Valued>,
    nodes: u64,
}

/// What the verdicts say of a turn.
#[derive(Debug, Serialize, Deserialize)]
struct Valued {
    /// The player's, before it and after it.
    values: [Value; 2],
    better: Option<Turn>,
    decides: bool,
    /// Its player makes the turn that decides the game.
    is_losers: bool,
}

impl ReviewStep {
    pub fn rules(&self) -> Rules {
        match &self.work {
            Work::Value { rules, .. } => *rules,
            Work::Tell(passage) => passage.game.rules(),
        }
    }

    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged.
    pub fn run(&self, analyst: &mut Analyst) -> Result<StepTaken, EngineError> {
        let result = match &self.work {
            Work::Value { rules, nodes, enquiry } => {
                Done::Valued(enquiry.answer(analyst, *rules, *nodes)?)
            }
            Work::Tell(passage) => Done::Told(passage.remarks(analyst)?),
        };
        Ok(StepTaken { number: self.number, result })
    }
}

impl Narrator {
    pub fn new(game: Game, outcome: Option<Outcome>) -> Self {
        let reviewer = Reviewer::new(game, outcome);
        Self { reviewer, steps: 0, told: 0, mistakes: Vec::new(), feats: [None, None] }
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
        self.take(self.next_step().run(analyst)?);
        Ok(())
    }

    /// Once it is complete, that has nothing to do.
    pub fn next_step(&self) -> ReviewStep {
        let work = if self.reviewer.is_complete() {
            Work::Tell(self.next_passage())
        } else {
            let (rules, nodes) = (self.game().rules(), self.reviewer.nodes);
            Work::Value { rules, nodes, enquiry: self.reviewer.enquiry() }
        };
        ReviewStep { number: self.steps, work }
    }

    /// It ends with its first error, which takes long to explain.
    fn next_passage(&self) -> Passage {
        let (whole, values) = (self.game(), self.reviewer.values());
        let decided_at = self.reviewer.decided_at(&values);
        let mut turns = Vec::new();
        for index in (self.told..whole.turns().len()).take(TURNS_A_STEP) {
            let values = [values[index], values[index + 1].reversed()];
            turns.push(Valued {
                values,
                better: self.reviewer.better_line(index).and_then(|line| line.first().copied()),
                decides: decided_at == Some(index),
                is_losers: decided_at.is_some_and(|decided| decided % 2 == index % 2),
            });
            if values[0] > values[1] {
                break;
            }
        }
        let history = TURNS_OF_HISTORY.min(whole.up_to(self.told).quiet_turns() as usize);
        let game = whole.up_to(self.told + turns.len()).after(self.told.saturating_sub(history));
        Passage { game, turns, nodes: self.reviewer.nodes }
    }

    /// A step that has been taken already is ignored, so two that overlap count once.
    pub fn take(&mut self, taken: StepTaken) {
        if taken.number != self.steps {
            return;
        }
        self.steps += 1;
        match taken.result {
            Done::Valued(report) => self.reviewer.take(report),
            Done::Told(remarks) => remarks.into_iter().for_each(|remark| self.note(remark)),
        }
    }

    /// A remark counts turns from the start of its passage's game.
    fn note(&mut self, remark: Remark) {
        let index = self.told;
        match remark {
            Remark::Mistake(mistake) => {
                let mut mistake = Mistake { index, ..mistake };
                // Its line may repeat a position from before that start.
                let mut game = mistake.start_of_line(self.game());
                mistake.explanation.take_if(|found| {
                    found.line.iter().try_for_each(|&turn| game.play(turn)).is_err()
                });
                if mistake.explanation.is_some() || mistake.values[0] > mistake.values[1] {
                    self.mistakes.push(mistake);
                }
            }
            Remark::Sound(feat) => {
                let side = self.game().positions()[index].to_move();
                let (feat, best) =
                    (feat.map(|feat| Feat { index, ..feat }), &mut self.feats[side as usize]);
                *best = feat.into_iter().chain(*best).max_by_key(|feat| feat.worth);
            }
        }
        self.told += 1;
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

impl Passage {
    fn remarks(&self, analyst: &mut Analyst) -> Result<Vec<Remark>, EngineError> {
        let first = self.game.turns().len() - self.turns.len();
        let remark = |(index, turn): (usize, &Valued)| {
            let (game, values) = (self.game.up_to(index), turn.values);
            let mistake = self.mistake(analyst, &game, turn)?;
            let sound = || Remark::Sound(Feat::of(&game, self.played(&game), values[1]));
            Ok(mistake.map_or_else(sound, Remark::Mistake))
        };
        (first..).zip(&self.turns).map(remark).collect()
    }

    /// What was wrong with the turn after `game`, if anything.
    fn mistake(
        &self,
        analyst: &mut Analyst,
        game: &Game,
        &Valued { values, better: preferred, decides, is_losers }: &Valued,
    ) -> Result<Option<Mistake>, EngineError> {
        let (index, is_error) = (game.turns().len(), values[0] > values[1]);
        let critic =
            Critic { game, played: self.played(game), preferred, values, nodes: self.nodes };
        let found = match values[1] {
            _ if is_error => {
                critic.error(analyst, if decides { Depth::UTMOST } else { Depth::THOROUGH })?
            }
            // A strong player gives up men on purpose, so that is held only against one who was
            // lost or went on to lose.
            Value::Loss => critic.slip(analyst)?,
            Value::Draw if is_losers => critic.slip(analyst)?,
            Value::Draw | Value::Win => None,
        };
        let better = found.as_ref().map(|found| found.better).or(preferred.filter(|_| is_error));
        let explanation = found.map(|found| found.explanation);
        Ok(better.map(|better| Mistake { index, better, values, explanation }))
    }

    fn played(&self, game: &Game) -> Turn {
        self.game.turns()[game.turns().len()]
    }
}
