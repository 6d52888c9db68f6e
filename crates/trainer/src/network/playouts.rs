//! Quick games that find positions to train on. A network plays them, so they go where its own
//! errors lead, and what is kept is mostly what it is unsure of.

use merels_engine::{Layers, ONE};
use merels_rules::{Game, Position, Rules, Side, Turn};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::network::model::chances;
use crate::samples::Sample;

/// The work is always cut up in the same way, so the result does not depend on the cores.
const STREAMS: usize = 64;
/// Each game has one of these shares of careless turns, and one of these amounts of noise.
const CARELESSNESS: [f64; 4] = [0.03, 0.08, 0.15, 0.3];
const NOISE: [f32; 3] = [0.1, 0.25, 0.5];
const MOST_QUIET_TURNS: u32 = 12;
/// The first turns are careless, and little is kept of them: they have few positions between them.
const OPENING_TURNS: usize = 9;
/// How likely a position is to be kept when the network is sure, and more for its doubt.
const KEPT_IF_SURE: f32 = 0.02;
const KEPT_FOR_DOUBT: f32 = 1.2;
/// With more turns than this on offer, as in flying, no more positions are kept.
const WIDEST: f32 = 20.0;
/// A game in which either side expects this much is decided, and is likely to be left each turn.
const DECIDED: f32 = 0.99;
const LEFT_IF_DECIDED: f64 = 0.2;

struct Player<'a> {
    rules: Rules,
    guide: Option<Layers<'a>>,
    random: SmallRng,
    kept: Vec<Sample>,
}

impl Player<'_> {
    /// Mostly closes a mill or blocks one, as the lines that a search follows do.
    fn careless_turn(&mut self, position: &Position, mut turns: Vec<Turn>) -> Option<Turn> {
        let gaps = self.rules.board().mill_points(position.men(position.to_move().opponent()));
        if turns.iter().any(|turn| turn.takes()) && self.random.random_bool(0.8) {
            turns.retain(|turn| turn.takes());
        } else if turns.iter().any(|turn| turn.lands_in(gaps)) && self.random.random_bool(0.7) {
            turns.retain(|turn| turn.lands_in(gaps));
        }
        turns.choose(&mut self.random).copied()
    }

    /// The turn that the guide likes, unless the game is left here. It keeps `share` of the usual.
    fn guided_turn(
        &mut self,
        position: &Position,
        turns: &[Turn],
        noise: f32,
        share: f32,
    ) -> Option<Turn> {
        let guide = self.guide?;
        let mut best: Option<(f32, f32, Turn)> = None;
        let share = share * (WIDEST / turns.len() as f32).min(1.0);
        for &turn in turns {
            let next = position.after(self.rules, turn);
            if next.has_too_few_men() {
                return None;
            }
            let (outlook, logit) = (guide.outlook(&next), |units| units as f32 / ONE as f32);
            let [win, draw, loss] = chances(logit(outlook.win), logit(outlook.loss));
            let doubt = 1.0 - win.max(draw).max(loss);
            if self.random.random::<f32>() < share * (KEPT_IF_SURE + KEPT_FOR_DOUBT * doubt) {
                self.kept.push(Sample::family(&next));
            }
            let expected = (win + draw / 2.0).clamp(1e-4, 1.0 - 1e-4);
            // Noise of this shape picks each turn in proportion to a power of its odds.
            let chance = -(-self.random.random::<f32>().max(1e-9).ln()).ln();
            let score = (expected / (1.0 - expected)).ln() + noise * chance;
            if best.is_none_or(|(highest, ..)| score > highest) {
                best = Some((score, expected, turn));
            }
        }
        let (_, expected, turn) = best?;
        let is_decided = expected.max(1.0 - expected) > DECIDED;
        (!is_decided || !self.random.random_bool(LEFT_IF_DECIDED)).then_some(turn)
    }

    fn play(&mut self) -> Option<()> {
        let (mut position, mut quiet) = (Game::new(self.rules).position(), 0);
        let careless_turns = self.random.random_range(2..OPENING_TURNS);
        let carelessness = *CARELESSNESS.choose(&mut self.random)?;
        let noise = *NOISE.choose(&mut self.random)?;
        for number in 0.. {
            let turns = position.turns(self.rules);
            let share = 0.5f32.powi(OPENING_TURNS.saturating_sub(number) as i32);
            let [white, black] = Side::BOTH.map(|side| position.men_left(side));
            let guided = match self.guide {
                _ if position.has_too_few_men() || quiet > MOST_QUIET_TURNS => break,
                None if white.abs_diff(black) > 2 => break,
                Some(_) if number >= careless_turns => {
                    Some(self.guided_turn(&position, &turns, noise, share)?)
                }
                _ => None,
            };
            // A search trusts what it chooses, so that is kept however sure the guide is.
            if self.random.random::<f32>() < share {
                self.kept.push(Sample::family(&position));
            }
            let guided = guided.filter(|_| !self.random.random_bool(carelessness));
            let turn = guided.or_else(|| self.careless_turn(&position, turns))?;
            quiet = if turn.is_quiet() { quiet + 1 } else { 0 };
            position = position.after(self.rules, turn);
        }
        None
    }
}

/// About `count` positions, some of them alike. With no `guide`, every turn is careless.
pub fn positions(
    rules: Rules,
    guide: Option<Layers>,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Sample> + use<> {
    let stream = |stream: usize| {
        let random = SmallRng::seed_from_u64(seed * STREAMS as u64 + stream as u64);
        let mut player = Player { rules, guide, random, kept: Vec::new() };
        while player.kept.len() < count / STREAMS {
            player.play();
        }
        player.kept
    };
    (0..STREAMS).into_par_iter().map(stream).collect::<Vec<_>>().into_iter().flatten()
}
