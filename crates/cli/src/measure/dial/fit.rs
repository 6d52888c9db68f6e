//! The ratings that best explain the matches between neighbours on the dial.

use merels_engine::{Level, RUNG_COUNT, Strength};
use merels_rules::Variant;

use super::matches::Matches;
use crate::arena::{Kind, elo};
use crate::failure::Failure;
use crate::output::say;

const HARD: usize = RUNG_COUNT as usize - 1;
const EASY: usize = HARD + 1;
const MEDIUM: usize = HARD + 2;
const EXPERT: usize = HARD + 3;
const MASTER: usize = HARD + 4;
/// The players after Master mix Hard and Expert, in so many even steps from one to the other.
const BRIDGE_STEPS: usize = 4;
/// Beyond this score a match says more about the shape of the curve than about the gap.
const LOPSIDED: f64 = 0.9;
const ROUNDS: usize = 20_000;

struct Played {
    players: [usize; 2],
    games: u32,
    score: f64,
}

fn kind(variant: Variant, player: usize) -> Kind {
    match player {
        HARD => Kind::Level(Level::Hard),
        EASY => Kind::Level(Level::Easy),
        MEDIUM => Kind::Level(Level::Medium),
        EXPERT => Kind::Level(Level::Expert),
        MASTER => Kind::Level(Level::Master),
        ..HARD => Kind::Rung(player as u8),
        _ => {
            let [hard, expert] =
                [Level::Hard, Level::Expert].map(|at| Strength::from(at).rating(variant));
            Kind::Rating(hard + (expert - hard) * (player - MASTER) as u16 / BRIDGE_STEPS as u16)
        }
    }
}

impl Played {
    fn is_lopsided(&self) -> bool {
        self.score.max(1.0 - self.score) > LOPSIDED
    }
}

/// A match with so many times fewer games than the others.
fn play(matches: &mut Matches, (players, divisor): ([usize; 2], u32)) -> Result<Played, Failure> {
    let [first, second] = players.map(|player| kind(matches.rules.variant, player));
    let games = matches.games.div_ceil(divisor);
    let score = matches.score_over(&first, &second, games)?;
    say(format_args!("{first} against {second}: {:.1}%, {}", 100.0 * score, elo(score)))?;
    Ok(Played { players, games, score })
}

pub fn run(matches: &mut Matches) -> Result<(), Failure> {
    let neighbours = (1..=HARD)
        .flat_map(|upper| (upper.saturating_sub(2)..upper).map(move |lower| ([upper, lower], 1)));
    let named = (0..4).map(|rung| ([EASY, rung], 1)).chain((6..10).map(|rung| ([MEDIUM, rung], 1)));
    // The slowest levels play a half and a quarter of the games.
    let slow = [([EXPERT, HARD], 2), ([MASTER, EXPERT], 4)];
    let pairings = neighbours.chain(named).chain(slow);
    let mut played =
        pairings.map(|pairing| play(matches, pairing)).collect::<Result<Vec<_>, _>>()?;
    let mut players = MASTER + 1;
    // A gap that one match cannot measure is crossed in steps.
    if let Some(gap) =
        played.iter().position(|one| one.players == [EXPERT, HARD] && one.is_lopsided())
    {
        played.remove(gap);
        players = MASTER + BRIDGE_STEPS;
        let bridge: Vec<usize> =
            [HARD].into_iter().chain(MASTER + 1..players).chain([EXPERT]).collect();
        for step in bridge.windows(2) {
            played.push(play(matches, ([step[1], step[0]], 1))?);
        }
    }
    let easy = f64::from(Strength::from(Level::Easy).rating(matches.rules.variant));
    let fitted = ratings(&played, players);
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
        for one @ &Played { players: [first, second], games, score } in played {
            let weight = f64::from(games) * if one.is_lopsided() { 0.1 } else { 1.0 };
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
