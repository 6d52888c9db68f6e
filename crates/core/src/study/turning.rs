//! Which turn a reviewed game turned on.

use merels_rules::{Outcome, Reason};
use merels_study::Review;
use merels_tables::Value;

/// The turn that lost the game or, in a drawn one, that last let a win go. It counts from 0.
pub(crate) fn turned_at(review: &Review, outcome: Option<Outcome>) -> Option<usize> {
    let Some(Outcome { winner: None, reason }) = outcome.filter(|_| review.complete) else {
        return review.decided_at;
    };
    win_cut_short(review, reason).or_else(|| {
        review
            .turns
            .iter()
            .rposition(|turn| turn.error.as_ref().is_some_and(|error| error.was == Value::Win))
    })
}

/// Values ignore the draw rules, so a win that one of those ended shows as no error.
fn win_cut_short(review: &Review, reason: Reason) -> Option<usize> {
    let last = review.turns.last().filter(|last| last.value != Value::Draw)?;
    let winner = if last.value == Value::Win { last.side } else { last.side.opponent() };
    let mut winners_turns =
        review.turns.iter().enumerate().rev().filter(|(_, turn)| turn.side == winner);
    let found = match reason {
        Reason::Repetition => winners_turns.next(),
        Reason::QuietMoves => winners_turns.take_while(|(_, turn)| turn.out_of_reach).last(),
        _ => None,
    };
    found.map(|(index, _)| index)
}
