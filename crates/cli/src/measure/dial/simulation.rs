//! Newcomers to the app, who play the first level once and then Match me.

use merels_engine::Strength;
use merels_rules::{Game, Rules, Side};
use merels_study::PlayerRating;
use merels_tables::Value;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::matches::{EVEN, Matches};
use crate::arena::{Entrant, Kind, Player, referee, share_out};
use crate::failure::Failure;
use crate::output::say;

/// As many again are then scored.
const SETTLING_GAMES: u32 = PlayerRating::SETTLING_GAMES;
/// Play must be even by then.
const EARLY_GAMES: u32 = 12;
const NEAR: f64 = 150.0;

struct Career {
    settled_at: f64,
    /// In the games after the rating has settled: the early ones, and all.
    early_score: f64,
    later_score: f64,
}

/// Says whether the median newcomer came near `true_rating`, and the later games were even.
pub fn report(matches: &Matches, player: &Kind, true_rating: f64) -> Result<bool, Failure> {
    let count = matches.games.div_ceil(4);
    let careers = share_out(matches.jobs, count, |numbers| {
        let seed = |number| matches.seed.rotate_left(32) ^ u64::from(number);
        numbers.map(|number| career(matches.rules, player, seed(number))).collect()
    });
    let careers = careers.map_err(Failure::Other)?;
    let mut errors: Vec<f64> =
        careers.iter().map(|one| (one.settled_at - true_rating).abs()).collect();
    errors.sort_by(f64::total_cmp);
    let (median, near) = (errors[errors.len() / 2], errors.partition_point(|&error| error <= NEAR));
    let mean = |part: fn(&Career) -> f64| careers.iter().map(part).sum::<f64>() / f64::from(count);
    let (early_score, later_score) = (mean(|one| one.early_score), mean(|one| one.later_score));
    say(format_args!(
        "  Match me, after {SETTLING_GAMES} games: rated {:.0} on average, off by {median:.0} at the \
         median, within {NEAR} in {near} of {count} runs; then it scores {:.1}%, and {:.1}% \
         up to game {EARLY_GAMES}",
        mean(|one| one.settled_at),
        100.0 * later_score,
        100.0 * early_score,
    ))?;
    Ok(median <= NEAR && EVEN.contains(&early_score) && EVEN.contains(&later_score))
}

fn career(rules: Rules, kind: &Kind, seed: u64) -> Result<Career, String> {
    let (variant, mut random) = (rules.variant, StdRng::seed_from_u64(seed));
    let mut player = Entrant::untimed(kind.clone()).start(rules)?;
    let mut rating = PlayerRating::new(variant);
    let mut opponent = Strength::MIN_RATING;
    let mut career = Career { settled_at: 0.0, early_score: 0.0, later_score: 0.0 };
    for number in 1..=2 * SETTLING_GAMES {
        let mut computer = Entrant::untimed(Kind::Rating(opponent)).start(rules)?;
        let side = Side::BOTH[usize::from(number % 2 == 0)];
        let mut seats: [&mut dyn Player; 2] = [player.as_mut(), computer.as_mut()];
        seats.rotate_left(side as usize);
        let (result, points) =
            match referee(Game::new(rules), seats, random.random()).ending.winner() {
                Some(winner) if winner == side => (Value::Win, 1.0),
                Some(_) => (Value::Loss, 0.0),
                None => (Value::Draw, 0.5),
            };
        rating = rating.after(opponent, result);
        opponent = rating.matched_level(None).rating;
        if number <= SETTLING_GAMES {
            career.settled_at = rating.points().into();
        } else {
            career.later_score += points / f64::from(SETTLING_GAMES);
            if number <= EARLY_GAMES {
                career.early_score += points / f64::from(EARLY_GAMES - SETTLING_GAMES);
            }
        }
    }
    Ok(career)
}

#[cfg(test)]
mod tests {
    use merels_rules::Variant;
    use merels_testing::sample_or_all;

    use super::*;

    /// Their true ratings are those that `dial yardsticks` finds in Nine.
    const PLAYERS: [(Kind, f64); 3] = [
        (Kind::Novice, 754.0),
        (Kind::Looker { depth: 2, is_careless: true }, 1007.0),
        (Kind::Looker { depth: 2, is_careless: false }, 1183.0),
    ];

    #[test]
    fn match_me_finds_even_games_within_twelve() {
        let (players, games) = sample_or_all((1, 120), (PLAYERS.len(), 400));
        let matches = Matches::new(Rules::standard(Variant::Nine), games, 1, 1, None).unwrap();
        for (player, rating) in &PLAYERS[..players] {
            assert!(report(&matches, player, *rating).unwrap(), "{player}");
        }
    }
}
