//! The idea that solved a puzzle. It is read off the turns that were played, since a puzzle may be
//! won in several ways.

use merels_engine::Threats;
use merels_rules::{Phase, Position, Rules, Turn};
use merels_tables::Value;
use serde::Serialize;

use crate::lessons::lesson::Lesson;
use crate::puzzles::puzzle::Puzzle;
use crate::reasons::explanation::{Cause, pattern, positions_along};
use crate::reasons::purpose::threats;
use crate::tactics::is_same_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Motif {
    /// One that a lesson teaches.
    Taught {
        lesson: Lesson,
    },
    Blockade,
    /// The defender has to leave a point that it guarded.
    GiveWay,
    /// A threat that no man can block.
    UnstoppableMill,
    /// A man is given, for more.
    Exchange,
    /// A forced win with none of those patterns at its end.
    Attack,
    /// A threat is met by taking a man.
    StrikeFirst,
    /// A threat is met with another.
    CounterThreat,
    /// A threat is met by a move that neither blocks, takes nor threatens.
    Foresight,
}

impl From<Lesson> for Motif {
    fn from(lesson: Lesson) -> Self {
        Self::Taught { lesson }
    }
}

impl Motif {
    /// `line` has solved `puzzle`. One of the player's own mistakes promises no idea.
    pub fn of(puzzle: &Puzzle, line: &[Turn]) -> Option<Self> {
        puzzle.lesson?;
        let (rules, start, &first) = (puzzle.game.rules(), puzzle.game.position(), line.first()?);
        let answers = &puzzle.steps.first()?.answers;
        let removal_matters =
            answers.iter().any(|&(turn, answer)| is_same_move(turn, first) && !answer.is_right());
        let spurns_a_mill = !first.takes() && answers.iter().any(|(turn, _)| turn.takes());
        let is_a_win = puzzle.goal == Value::Win;
        let motif =
            if is_a_win { of_win(rules, start, line) } else { of_save(rules, start, first) };
        Some(match motif {
            Self::Blockade => motif,
            _ if removal_matters => Lesson::Removal.into(),
            Self::Attack | Self::Foresight if spurns_a_mill => Lesson::Patience.into(),
            _ => motif,
        })
    }
}

fn of_win(rules: Rules, start: Position, line: &[Turn]) -> Motif {
    let (side, positions) = (start.to_move(), positions_along(rules, start, line));
    let (cause, mills) = pattern(rules, start, line);
    let earlier = &positions[..line.len()];
    let was_closed = |position: &Position| {
        mills.iter().flatten().all(|&point| position.men(side).contains(point))
    };
    let defender_flies = earlier[line.len() - 1].phase(rules, side.opponent()) == Phase::Flying;
    let builds_a_running_mill = Threats::of(rules, &positions[1], side).running;
    match cause {
        Cause::Blockade => Motif::Blockade,
        _ if builds_a_running_mill && line.len() > 1 => Lesson::RunningMill.into(),
        Cause::OpenMill => Lesson::FirstGame.into(),
        Cause::DoubleThreat if defender_flies => Lesson::Flying.into(),
        Cause::DoubleThreat => Lesson::DoubleThreat.into(),
        Cause::RunningMill => Lesson::RunningMill.into(),
        Cause::UnstoppableMill if earlier.iter().any(was_closed) => Lesson::OpenMill.into(),
        Cause::UnstoppableMill => Motif::UnstoppableMill,
        Cause::GiveWay => Motif::GiveWay,
        Cause::Exchange => Motif::Exchange,
        Cause::Combination | Cause::WrongMan | Cause::MissedMan | Cause::MissedWin => Motif::Attack,
    }
}

fn of_save(rules: Rules, start: Position, turn: Turn) -> Motif {
    let side = start.to_move();
    let made = threats(rules, &start.after(rules, turn), side) - threats(rules, &start, side);
    if turn.takes() {
        Motif::StrikeFirst
    } else if turn.lands_in(threats(rules, &start, side.opponent())) {
        Lesson::Block.into()
    } else if !made.is_empty() {
        Motif::CounterThreat
    } else {
        Motif::Foresight
    }
}
