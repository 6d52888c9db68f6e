//! Plays a turn as it is written. Other programs group turns in their own way, so one that is
//! written may stand for several.

use merels_rules::{Game, Point, Step, Turn};

use crate::RecordFault;
use crate::syntax::written::{Name, WrittenTurn};

/// Gives the number of turns played. After an error, nothing has changed.
pub(crate) fn play_written(
    game: &mut Game,
    written: WrittenTurn,
    reading_order: &[Point],
) -> Result<usize, RecordFault> {
    let (rules, before) = (game.rules(), game.turns().len());
    let point = |name: Name| name.on(rules.board(), reading_order).ok_or(RecordFault::NoSuchPoint);
    let step = match written.to {
        Some(to) => Step::new(written.from.map(point).transpose()?, point(to)?),
        None => Step::Stay,
    };
    let men: Vec<Point> = written.taken().map(point).collect::<Result<_, _>>()?;
    if step != Step::Stay && game.position().must_pass(rules) {
        game.play_past_draws(Turn::PASS)?;
    }
    let played = play_with_takes(game, step, &men);
    while played.is_err() && game.turns().len() > before {
        game.undo();
    }
    played.map(|()| game.turns().len() - before)
}

/// The `men` go with `step`, unless it fills the board: then each is a turn of its own.
fn play_with_takes(game: &mut Game, step: Step, men: &[Point]) -> Result<(), RecordFault> {
    let (rules, position, alone) = (game.rules(), game.position(), Turn::of(step));
    let fills_the_board =
        || position.check(rules, alone).is_ok() && position.after(rules, alone).must_take(rules);
    if !men.is_empty() && (step == Step::Stay || fills_the_board()) {
        let takes = men.iter().map(|&man| Turn::PASS.taking(man));
        let mut turns = (step != Step::Stay).then_some(alone).into_iter().chain(takes);
        return Ok(turns.try_for_each(|turn| game.play_past_draws(turn))?);
    }
    let turn = Turn { step, taken: men.iter().copied().collect() };
    if turn.taken.len() as usize != men.len() {
        return Err(RecordFault::NotAMove);
    }
    Ok(game.play_past_draws(position.completed(rules, turn))?)
}
