//! Plays a written game under its variant, or under the first in which it is legal.

use merels_rules::Variant;

use crate::read::transcript::Transcript;
use crate::{GameResult, Record, RecordError, RecordFault};

/// Another variant's fault is the one to report only if the game gets this much further in it.
const CLEARLY_MORE_TURNS: usize = 5;

pub(crate) struct Played {
    pub record: Record,
    /// Nothing named its variant.
    pub is_guess: bool,
}

/// An error, with the count of sound turns before it.
type Failure = (usize, RecordError);

fn play_as(game: &Transcript, variant: Variant) -> Result<Record, Failure> {
    let mut record = game.header.clone().into_record(variant).map_err(|error| (0, error))?;
    let board = variant.board();
    let reading_order = board.reading_order();
    for (played, step) in game.steps.list.iter().enumerate() {
        let turn = step.turn.on(board, &reading_order).ok_or(RecordFault::NoSuchPoint);
        turn.and_then(|turn| Ok(record.game.play_past_draws(turn)?))
            .map_err(|fault| (played, RecordError::new(&step.text, fault).in_move(step.number)))?;
    }
    let conflict = game
        .closing
        .as_ref()
        .filter(|(closing, _)| record.result.is_some_and(|tagged| tagged != *closing));
    if let Some(fault) = game.fault.as_ref().or(conflict.map(|(_, fault)| fault)) {
        return Err((usize::MAX - CLEARLY_MORE_TURNS, fault.clone()));
    }
    let closing = game.closing.as_ref().map(|(result, _)| *result);
    record.result = record.result.or(closing).or(record.game.outcome().map(GameResult::from));
    Ok(record)
}

pub(crate) fn play(game: &mut Transcript) -> Result<Played, RecordError> {
    let mut variants = game.header.variants()?;
    // A position alone is legal in too many ways to guess from.
    if game.steps.list.is_empty() {
        variants.truncate(1);
    }
    let mut furthest: Option<Failure> = None;
    for &variant in &variants {
        match play_as(game, variant) {
            Ok(record) => return Ok(Played { record, is_guess: variants.len() > 1 }),
            Err(failure) => {
                if furthest.as_ref().is_none_or(|best| failure.0 >= best.0 + CLEARLY_MORE_TURNS) {
                    furthest = Some(failure);
                }
            }
        }
    }
    Err(furthest.map_or_else(|| RecordFault::Empty.into(), |(_, error)| error))
}
