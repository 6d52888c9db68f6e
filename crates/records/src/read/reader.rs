//! Plays a written game under its variant, or under the first in which it is legal.

use merels_rules::{IllegalTurn, Variant};

use crate::read::transcript::Transcript;
use crate::{GameResult, Record, RecordError, RecordFault};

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

fn play_as(game: &Transcript, variant: Variant) -> Result<Record, Failure> {
    let mut record = game.header.clone().into_record(variant).map_err(|error| (0, error))?;
    let board = variant.board();
    let reading_order = board.reading_order();
    for (played, step) in game.steps.list.iter().enumerate() {
        let turn = step.turn.on(board, &reading_order).ok_or(RecordFault::NoSuchPoint);
        let is_last = played + 1 == game.steps.list.len() && game.fault.is_none() && !game.runs_on;
        match turn.and_then(|turn| Ok(record.game.play_past_draws(turn)?)) {
            Err(RecordFault::Illegal(IllegalTurn::RemovalNeeded)) if is_last => {}
            tried => tried.map_err(|fault| {
                (played, RecordError::new(&step.text, fault).in_move(step.number))
            })?,
        }
    }
    let conflict = game
        .closing
        .as_ref()
        .filter(|(closing, _)| record.result.is_some_and(|tagged| tagged != *closing));
    if let Some(fault) = game.fault.as_ref().or(conflict.map(|(_, fault)| fault)) {
        return Err((usize::MAX - CLEARLY_MORE_TURNS, fault.clone()));
    }
    let closing = game.closing.as_ref().map(|(result, _)| *result);
    let goes_on = game.says_unfinished() || record.game.turns().len() < game.steps.list.len();
    let shown = if goes_on { GameResult::beyond_doubt } else { GameResult::of_moves };
    record.result = record.result.or(closing).or_else(|| shown(&record.game));
    Ok(record)
}

pub(crate) fn play(game: &mut Transcript) -> Result<Opened<Record>, RecordError> {
    let mut variants = game.header.variants()?;
    // A position alone is legal in too many ways to guess from.
    if game.steps.list.is_empty() {
        variants.truncate(1);
    }
    let (mut furthest, mut cut_short) = (None::<Failure>, None);
    for &variant in &variants {
        match play_as(game, variant) {
            Ok(record) => {
                let ends_on_a_mill = record.game.turns().len() < game.steps.list.len();
                let opened = Opened { game: record, is_guess: variants.len() > 1, ends_on_a_mill };
                if !ends_on_a_mill {
                    return Ok(opened);
                }
                cut_short.get_or_insert(opened);
            }
            Err(failure) => {
                if furthest.as_ref().is_none_or(|best| failure.0 >= best.0 + CLEARLY_MORE_TURNS) {
                    furthest = Some(failure);
                }
            }
        }
    }
    cut_short.ok_or_else(|| furthest.map_or_else(|| RecordFault::Empty.into(), |(_, error)| error))
}
