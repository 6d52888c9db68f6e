//! The thinking that a job asks for, and what it finds. Both are plain data that borrow nothing
//! from the core, so a host may do the work anywhere.

use merels_engine::{Analyst, Level, Strength};
use merels_rules::{Game, Rules, Side, Turn};
use merels_study::{Exercise, Mistake, Puzzle, ReviewStep, Ruling, StepTaken, puzzle_from_mistake};
use merels_tables::{DataSet, is_solved};
use serde::{Deserialize, Serialize};

use crate::advice::coach::{self, Warning};
use crate::advice::concession::{self, DrawAnswer};
use crate::advice::hints::{self, TurnValue};
use crate::refusal::Refusal;
use crate::study::explorer::table;
use crate::view::points::Proposal;

#[derive(Debug, Serialize, Deserialize)]
pub enum Search {
    ComputersTurn {
        game: Game,
        strength: Strength,
    },
    DrawOffer {
        game: Game,
    },
    /// Whether `side` is plainly lost.
    Lost {
        game: Game,
        side: Side,
    },
    Hint {
        game: Game,
        open_mill: Option<Turn>,
    },
    /// The coach's check of the last turn.
    Warning {
        game: Game,
    },
    TurnValues {
        game: Game,
    },
    MoveTable {
        game: Game,
    },
    /// One more step of a review.
    Review {
        step: Box<ReviewStep>,
    },
    /// A puzzle made of one of the game's mistakes.
    Puzzle {
        game: Game,
        mistake: Mistake,
    },
    Ruling {
        exercise: Box<Exercise>,
        game: Game,
        played: Turn,
    },
    Answer {
        exercise: Box<Exercise>,
        game: Game,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ComputersTurn {
    pub turn: Turn,
    /// After it, the computer would resign.
    pub is_hopeless: bool,
}

/// Whether a search is to be given the complete solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionUse {
    Never,
    /// If it is missing or proves damaged, the search is run without it.
    IfSound,
    Required,
}

macro_rules! findings {
    ($($variant:ident($type:ty),)*) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum Found {
            $($variant($type),)*
        }

        $(impl TryFrom<Found> for $type {
            type Error = Refusal;

            fn try_from(found: Found) -> Result<Self, Refusal> {
                match found {
                    Found::$variant(value) => Ok(value),
                    _ => Err(Refusal::Internal("a job was given another's result".into())),
                }
            }
        })*
    };
}

findings! {
    ComputersTurn(Option<ComputersTurn>),
    DrawAnswer(DrawAnswer),
    Lost(bool),
    Turn(Option<Turn>),
    Hint(Proposal),
    Warning(Option<Warning>),
    TurnValues(Vec<TurnValue>),
    MoveTable(table::Rows),
    Review(StepTaken),
    Puzzle(Option<Box<Puzzle>>),
    Ruling(Ruling),
}

impl Search {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Review { step } => step.rules(),
            Self::ComputersTurn { game, .. }
            | Self::DrawOffer { game }
            | Self::Lost { game, .. }
            | Self::Hint { game, .. }
            | Self::Warning { game }
            | Self::TurnValues { game }
            | Self::MoveTable { game }
            | Self::Puzzle { game, .. }
            | Self::Ruling { game, .. }
            | Self::Answer { game, .. } => game.rules(),
        }
    }

    /// The shipped tables and network that it may consult, which a browser has to download.
    pub fn data_needed(&self) -> Option<DataSet> {
        let rules = self.rules();
        let needs_data = match self {
            // Above Hard, any turn may be played as Expert's.
            Self::ComputersTurn { strength, .. } => {
                strength.rating(rules.variant) > Strength::from(Level::Hard).rating(rules.variant)
            }
            Self::Ruling { exercise, .. } | Self::Answer { exercise, .. } => exercise.needs_data(),
            Self::Lost { .. } => false,
            _ => true,
        };
        DataSet::of(rules).filter(|_| needs_data)
    }

    pub fn solution_use(&self) -> SolutionUse {
        match self {
            Self::ComputersTurn { game, strength }
                if *strength == Level::Perfect.into() && !is_solved(game.rules(), |_| false) =>
            {
                SolutionUse::Required
            }
            // It is judged as the review that it comes from was.
            Self::Ruling { exercise, .. } if matches!(**exercise, Exercise::SecondTry(_)) => {
                SolutionUse::IfSound
            }
            Self::Lost { .. } => SolutionUse::Never,
            // Every device must accept the same turns in a lesson.
            Self::ComputersTurn { .. } | Self::Ruling { .. } | Self::Answer { .. } => {
                SolutionUse::Never
            }
            Self::DrawOffer { .. }
            | Self::Hint { .. }
            | Self::Warning { .. }
            | Self::TurnValues { .. }
            | Self::MoveTable { .. }
            | Self::Review { .. }
            | Self::Puzzle { .. } => SolutionUse::IfSound,
        }
    }

    /// # Errors
    ///
    /// If the analyst is stopped, or a table is damaged or missing.
    pub fn run(&self, analyst: &mut Analyst) -> Result<Found, Refusal> {
        Ok(match self {
            Self::ComputersTurn { game, strength } => {
                Found::ComputersTurn(computers_turn(analyst, game, *strength)?)
            }
            Self::DrawOffer { game } => {
                Found::DrawAnswer(concession::answer_to_draw(analyst, game)?)
            }
            Self::Lost { game, side } => Found::Lost(concession::is_lost(analyst, game, *side)),
            Self::Hint { game, open_mill } => Found::Hint(hints::hint(analyst, game, *open_mill)?),
            Self::Warning { game } => Found::Warning(coach::warning(analyst, game)?),
            Self::TurnValues { game } => Found::TurnValues(hints::turn_values(analyst, game)?),
            Self::MoveTable { game } => Found::MoveTable(table::rows(analyst, game)?),
            Self::Review { step } => Found::Review(step.run(analyst)?),
            Self::Puzzle { game, mistake } => {
                let puzzle = puzzle_from_mistake(analyst, game, mistake)?;
                Found::Puzzle(puzzle.map(Box::new))
            }
            Self::Ruling { exercise, game, played } => {
                Found::Ruling(exercise.judge(game, *played, analyst)?)
            }
            Self::Answer { exercise, game } => Found::Turn(exercise.answer(game, analyst.tables())),
        })
    }
}

fn computers_turn(
    analyst: &mut Analyst,
    game: &Game,
    strength: Strength,
) -> Result<Option<ComputersTurn>, Refusal> {
    let Some(turn) = analyst.choose(game, strength)? else { return Ok(None) };
    let mut after = game.clone();
    after.play(turn)?;
    Ok(Some(ComputersTurn { turn, is_hopeless: concession::is_hopeless(analyst, &after) }))
}
