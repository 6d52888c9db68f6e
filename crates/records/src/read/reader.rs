//! Plays a written game under its variant, or under the first in which it is legal.

use merels_rules::{IllegalTurn, Rules};

use crate::read::transcript::Transcript;
use crate::read::turns::play_written;
use crate::{GameResult, MOST_TURNS, Record, RecordError, RecordFault};

/// Another variant's fault is the one to report only if the game gets this much further in it.
const CLEARLY_MORE_TURNS: usize = 5;

/// A game, and what its reader should know about how it was read.
pub struct Opened<Game> {
    pub game: Game,
    /// Nothing named its variant, so it has the first in which it is legal.
    pub is_guess: bool,
    /// Its last move closes a mill and names no man to take, so the game stops before that.
    pub ends_on_a_mill: bool,
}

/// An error, with the count of sound turns before it.
type Failure = (usize, RecordError);

/// The record, and how many turns each of its steps stands for.
fn play_as(game: &Transcript, rules: Rules) -> Result<(Record, Vec<usize>), Failure> {
    let mut record = game.header.clone().into_record(rules).map_err(|error| (0, error))?;
    let reading_order = rules.board().reading_order();
    let mut counts = Vec::with_capacity(game.steps.list.len());
    for (played, step) in game.steps.list.iter().enumerate() {
        let is_last = played + 1 == game.steps.list.len() && game.fault.is_none() && !game.runs_on;
        let tried = match play_written(&mut record.game, step.turn, &reading_order) {
            Err(RecordFault::Illegal(IllegalTurn::RemovalNeeded)) if is_last => break,
            Ok(_) if record.game.turns().len() > MOST_TURNS => Err(RecordFault::TooLong),
            tried => tried,
        };
        counts.push(
            tried.map_err(|fault| {
                (played, RecordError::new(&step.text, fault).in_move(step.number))
            })?,
        );
    }
    let conflict = game
        .closing
        .as_ref()
        .filter(|(closing, _)| record.result.is_some_and(|tagged| tagged != *closing));
    if let Some(fault) = game.fault.as_ref().or(conflict.map(|(_, fault)| fault)) {
        return Err((usize::MAX - CLEARLY_MORE_TURNS, fault.clone()));
    }
    let closing = game.closing.as_ref().map(|(result, _)| *result);
    let goes_on = game.says_unfinished() || counts.len() < game.steps.list.len();
    let shown = if goes_on { GameResult::beyond_doubt } else { GameResult::of_moves };
    record.result = record.result.or(closing).or_else(|| shown(&record.game));
    Ok((record, counts))
}

pub(crate) fn play(game: &mut Transcript) -> Result<Opened<Record>, RecordError> {
    let mut variants = game.header.variants()?;
    // A position alone is legal in too many ways to guess from.
    if game.steps.list.is_empty() {
        variants.truncate(1);
    }
    let (mut furthest, mut found) = (None::<Failure>, None);
    for &rules in &variants {
        match play_as(game, rules) {
            Ok((record, counts)) => {
                let ends_on_a_mill = counts.len() < game.steps.list.len();
                let opened = Opened { game: record, is_guess: variants.len() > 1, ends_on_a_mill };
                if !ends_on_a_mill {
                    found = Some((opened, counts));
                    break;
                }
                found.get_or_insert((opened, counts));
            }
            Err(failure) => {
                if furthest.as_ref().is_none_or(|best| failure.0 >= best.0 + CLEARLY_MORE_TURNS) {
                    furthest = Some(failure);
                }
            }
        }
    }
    let failure = || furthest.map_or_else(|| RecordFault::Empty.into(), |(_, error)| error);
    let (opened, counts) = found.ok_or_else(failure)?;
    game.steps.list.iter_mut().zip(counts).for_each(|(step, turns)| step.turns = turns);
    Ok(opened)
}
