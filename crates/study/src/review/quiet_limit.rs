//! Whether the quiet limit comes before a win can. It says so only where that is proved.

use merels_rules::{Game, Position, Rules, Side};
use merels_tables::{Tables, Value};

/// Without a table, the turns left are searched in full, but only for so many positions.
const SEARCH_TURNS: u32 = 12;
const SEARCH_POSITIONS: u32 = 100_000;

/// The quiet turns that the loser can make the game last, where the tables hold distances.
fn delay(tables: &mut Tables, rules: Rules, position: &Position) -> Option<u32> {
    let entry = tables.probe(rules, position).ok()??;
    if entry.value == Value::Loss {
        return entry.resistance.map(|turns| (2 * u32::from(turns)).saturating_sub(1));
    }
    let mut delays = Vec::new();
    for turn in position.turns(rules) {
        let after = position.after(rules, turn);
        if tables.probe(rules, &after).ok()??.value == Value::Loss {
            let ends = !turn.is_quiet() || after.ending(rules).is_some();
            delays.push(if ends { 0 } else { 1 + delay(tables, rules, &after)? });
        }
    }
    delays.into_iter().min()
}

/// Whether `winner` can force a removal or a blockade in `left` turns. True once `budget` is spent.
fn may_make_progress(
    rules: Rules,
    position: &Position,
    winner: Side,
    left: u32,
    budget: &mut u32,
) -> bool {
    let is_winners_turn = position.to_move() == winner;
    *budget = budget.saturating_sub(1);
    if let Some(outcome) = position.ending(rules) {
        return outcome.winner == Some(winner);
    }
    if left == 0 || *budget == 0 {
        return left > 0;
    }
    let mut turns = position.turns(rules).into_iter();
    let progresses = |turn: merels_rules::Turn| {
        !turn.is_quiet()
            || may_make_progress(rules, &position.after(rules, turn), winner, left - 1, budget)
    };
    if is_winners_turn { turns.any(progresses) } else { turns.all(progresses) }
}

/// Whether the quiet limit draws the game before `winner` can make progress.
/// `position` is taken to be won for `winner`, and came `quiet` turns after the last removal.
pub(crate) fn ends_before_win(
    tables: &mut Tables,
    rules: Rules,
    position: &Position,
    quiet: u32,
    winner: Side,
) -> bool {
    let Some(left) = position.quiet_limit(rules).map(|limit| limit.saturating_sub(quiet)) else {
        return false;
    };
    if position.ending(rules).is_some() {
        return false;
    }
    match delay(tables, rules, position) {
        Some(delay) => delay >= left,
        None => {
            left <= SEARCH_TURNS
                && !may_make_progress(rules, position, winner, left, &mut { SEARCH_POSITIONS })
        }
    }
}

/// `value`, which is that of `game`'s player to move, or a draw if the draw rules have ended the
/// game or are proved to end it first.
pub fn value_in_reach(tables: &mut Tables, game: &Game, value: Value) -> Value {
    let (position, quiet) = (game.position(), game.quiet_turns());
    let is_drawn = match game.outcome() {
        Some(outcome) => outcome.winner.is_none(),
        None => winner_at(position.to_move(), value)
            .is_some_and(|winner| ends_before_win(tables, game.rules(), &position, quiet, winner)),
    };
    if is_drawn { Value::Draw } else { value }
}

pub(crate) fn winner_at(to_move: Side, value: Value) -> Option<Side> {
    match value {
        Value::Win => Some(to_move),
        Value::Draw => None,
        Value::Loss => Some(to_move.opponent()),
    }
}

#[cfg(test)]
mod tests {
    use merels_rules::HouseRule;

    use super::*;

    #[test]
    fn the_tables_and_the_search_agree_on_how_long_a_win_takes() {
        let (rules, mut tables) = (Rules::default(), Tables::shipped());
        let game =
            Game::from_position_text(rules, ".../.../.../BB..../.../..B/WWW b 0 0 0").unwrap();
        let mut compared = 0;
        for first in game.legal_turns() {
            let position = game.position().after(rules, first);
            let is_won = tables.probe(rules, &position).unwrap().unwrap().value == Value::Win;
            let Some(delay) =
                delay(&mut tables, rules, &position).filter(|&delay| is_won && delay < 4)
            else {
                continue;
            };
            assert!(may_make_progress(rules, &position, Side::White, delay + 1, &mut { u32::MAX }));
            assert!(ends_before_win(&mut tables, rules, &position, 50 - delay, Side::White));
            assert!(!ends_before_win(&mut tables, rules, &position, 49 - delay, Side::White));
            compared += 1;
        }
        assert!(compared > 0);
    }

    #[test]
    fn without_a_table_only_a_full_search_can_say_so() {
        let (rules, mut tables) = (Rules::default(), Tables::shipped());
        let position = Game::from_position_text(rules, "WWW/.../B.B/....../B.B/.../WWW w 0 0 0")
            .unwrap()
            .position();
        let rules = rules.with(HouseRule::NoFlying);
        let said = [0, 47, 48]
            .map(|quiet| ends_before_win(&mut tables, rules, &position, quiet, Side::White));
        assert_eq!(said, [false, false, true]);
    }
}
