//! The ratings that best explain the matches between neighbours on the dial.

use merels_engine::internals::RUNG_COUNT;
use merels_engine::{Level, Strength};

use super::matches::Matches;
use crate::arena::{Kind, elo};
use crate::failure::Failure;
use crate::output::say;

const HARD: usize = RUNG_COUNT as usize - 1;
const EASY: usize = HARD + 1;
const MEDIUM: usize = HARD + 2;
const EXPERT: usize = HARD + 3;
const MASTER: usize = HARD + 4;
/// Beyond this score a match says more about the shape of the curve than about the gap.
const LOPSIDED: f64 = 0.9;
const ROUNDS: usize = 20_000;

struct Played {
    players: [usize; 2],
    games: u32,
    score: f64,
}

fn kind(player: usize) -> Kind {
    match player {
        HARD => Kind::Level(Level::Hard),
        EASY => Kind::Level(Level::Easy),
        MEDIUM => Kind::Level(Level::Medium),
        EXPERT => Kind::Level(Level::Expert),
        MASTER => Kind::Level(Level::Master),
        rung => Kind::Rung(rung as u8),
    }
}

pub fn run(matches: &mut Matches) -> Result<(), Failure> {
    let neighbours = (1..=HARD)
        .flat_map(|upper| (upper.saturating_sub(2)..upper).map(move |lower| ([upper, lower], 1)));
    let named = (0..4).map(|rung| ([EASY, rung], 1)).chain((6..10).map(|rung| ([MEDIUM, rung], 1)));
    // The slowest levels play a half and a quarter of the games.
    let slow = [([EXPERT, HARD], 2), ([MASTER, EXPERT], 4)];
    let mut played = Vec::new();
    for (players, divisor) in neighbours.chain(named).chain(slow) {
        let ([first, second], games) = (players.map(kind), matches.games.div_ceil(divisor));
        let score = matches.score_over(&first, &second, games)?;
        say(format_args!("{first} against {second}: {:.1}%, {}", 100.0 * score, elo(score)))?;
        played.push(Played { players, games, score });
    }
    let easy = f64::from(Strength::from(Level::Easy).rating(matches.rules.variant));
    let fitted = ratings(&played, MASTER + 1);
    let rating = |player: usize| (fitted[player] - fitted[EASY] + easy).round().max(0.0) as u16;
    let mut rungs: Vec<u16> = (0..=HARD).map(rating).collect();
    // Where chance has put two rungs out of order, the lower gives way.
    for index in (0..HARD).rev() {
        rungs[index] = rungs[index].min(rungs[index + 1].saturating_sub(1));
    }
    let [medium, expert, master] = [MEDIUM, EXPERT, MASTER].map(rating);
    Ok(say(format_args!("rungs: {rungs:?}, medium: {medium}, expert: {expert}, master: {master}"))?)
}

/// The likeliest ratings under Elo's curve, up to a constant, by Zermelo's iteration.
fn ratings(played: &[Played], players: usize) -> Vec<f64> {
    let mut powers = vec![1.0; players];
    for _ in 0..ROUNDS {
        let (mut points, mut exposure) = (vec![0.0; players], vec![0.0; players]);
        for &Played { players: [first, second], games, score } in played {
            let is_lopsided = score.max(1.0 - score) > LOPSIDED;
            let weight = f64::from(games) * if is_lopsided { 0.1 } else { 1.0 };
            // Half a point is spared, so that a clean sweep still gives a finite lead.
            let spared = 0.5 / f64::from(games);
            let score = score.clamp(spared, 1.0 - spared);
            for (player, share) in [(first, score), (second, 1.0 - score)] {
                points[player] += weight * share;
                exposure[player] += weight / (powers[first] + powers[second]);
            }
        }
        powers = points.iter().zip(exposure).map(|(points, exposure)| points / exposure).collect();
    }
    powers.iter().map(|power: &f64| 400.0 * power.log10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_ratings_behind_exact_scores() {
        let truth = [0.0, 150.0, 340.0, 400.0];
        let game = |players: [usize; 2]| {
            let lead: f64 = truth[players[0]] - truth[players[1]];
            Played { players, games: 400, score: 1.0 / (1.0 + 10f64.powf(-lead / 400.0)) }
        };
        let fitted = ratings(&[[1, 0], [2, 1], [0, 2], [3, 2]].map(game), 4);
        let leads: Vec<f64> = fitted.iter().map(|rating| (rating - fitted[0]).round()).collect();
        assert_eq!(leads, truth);
    }
}
