//! The likeliest true values along a game. One search can be wrong, but a player's value never
//! rises on their own turn, so what later positions show binds the earlier ones.

use merels_engine::Appraisal;
use merels_rules::Turn;
use merels_tables::Value;

const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];

// Costs are negative log odds.
/// For each unit by which an advantage lies outside a value's range.
const DISAGREEMENT: f32 = 3.0;
const ERROR: f32 = 1.5;
/// Added if the turn played is the very one that the search prefers.
const ERROR_BY_BEST_TURN: f32 = 3.0;

fn misfit(appraisal: &Appraisal, value: Value) -> f32 {
    if appraisal.exact {
        return if value == appraisal.value { 0.0 } else { f32::INFINITY };
    }
    let advantage = appraisal.advantage;
    let outside = match value {
        Value::Win => 1.0 - advantage,
        Value::Draw => advantage.abs() - 1.0,
        Value::Loss => advantage + 1.0,
    };
    DISAGREEMENT * outside.max(0.0)
}

fn change(before: Value, after: Value, played_the_best: bool) -> f32 {
    match before.cmp(&after.reversed()) {
        std::cmp::Ordering::Less => f32::INFINITY,
        std::cmp::Ordering::Equal => 0.0,
        std::cmp::Ordering::Greater => ERROR + f32::from(played_the_best) * ERROR_BY_BEST_TURN,
    }
}

fn cheapest(cost: impl Fn(Value) -> f32) -> Value {
    [Value::Win, Value::Loss]
        .into_iter()
        .fold(Value::Draw, |best, value| if cost(value) < cost(best) { value } else { best })
}

/// Each position's value for the player to move, by the Viterbi algorithm.
pub(crate) fn values(appraisals: &[&Appraisal], turns: &[Turn]) -> Vec<Value> {
    let Some(first) = appraisals.first() else { return Vec::new() };
    let (mut costs, mut origins) = (VALUES.map(|value| misfit(first, value)), Vec::new());
    for (pair, turn) in appraisals.windows(2).zip(turns) {
        let by_way_of = |before: Value, after| {
            costs[before as usize] + change(before, after, pair[0].line.first() == Some(turn))
        };
        let origin = VALUES.map(|after| cheapest(|before| by_way_of(before, after)));
        costs =
            VALUES.map(|after| by_way_of(origin[after as usize], after) + misfit(pair[1], after));
        origins.push(origin);
    }
    let mut values = vec![cheapest(|value| costs[value as usize])];
    for origin in origins.iter().rev() {
        values.push(origin[values[values.len() - 1] as usize]);
    }
    values.reverse();
    values
}

#[cfg(test)]
mod tests {
    use merels_rules::{Game, Rules};

    use super::*;

    fn smoothed(advantages: &[(f32, bool)]) -> Vec<Value> {
        let appraise = |&(advantage, exact): &(f32, bool)| {
            let value = VALUES[(advantage.clamp(-1.0, 1.0) as i32 + 1) as usize];
            Appraisal { value, exact, advantage, line: Vec::new(), line_is_exact: false }
        };
        let appraisals: Vec<_> = advantages.iter().map(appraise).collect();
        values(&appraisals.iter().collect::<Vec<_>>(), &Game::new(Rules::default()).legal_turns())
    }

    #[test]
    fn a_later_certainty_corrects_an_earlier_estimate() {
        assert_eq!(smoothed(&[(0.8, false), (-10.0, true)]), [Value::Win, Value::Loss]);
    }

    #[test]
    fn a_lone_doubt_is_smoothed_away_and_a_clear_error_stays() {
        assert_eq!(smoothed(&[(0.0, false), (1.2, false), (-0.1, false)]), [Value::Draw; 3]);
        assert_eq!(
            smoothed(&[(0.0, false), (4.0, false), (-0.1, false)]),
            [Value::Draw, Value::Win, Value::Draw]
        );
    }
}
