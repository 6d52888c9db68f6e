//! A yardstick for the dial that shares nothing with the engine: a plain search that counts men
//! and room, and may be careless.

use merels_rules::{Game, Position, Rules, Turn};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::player::{Fault, Player};

const MAN: i32 = 20;
const WIN: i32 = 10_000;
/// How often a careless one plays any turn at all.
const LAPSES: f64 = 0.1;

pub struct Looker {
    depth: u8,
    is_careless: bool,
    random: StdRng,
}

impl Looker {
    pub fn new(depth: u8, is_careless: bool) -> Self {
        Self { depth, is_careless, random: StdRng::seed_from_u64(0) }
    }
}

impl Player for Looker {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.random = StdRng::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Turn, Fault> {
        let mut turns = game.legal_turns();
        turns.shuffle(&mut self.random);
        let mut chosen = *turns.first().ok_or("found no turn")?;
        if self.is_careless && self.random.random_bool(LAPSES) {
            return Ok(chosen);
        }
        let mut best = -2 * WIN;
        for turn in turns {
            let next = game.position().after(game.rules(), turn);
            // Going back to an earlier position gains nothing, so it counts as level at best.
            let returns = game.positions().iter().any(|earlier| earlier.repeats(&next));
            let most = if returns { 0 } else { 2 * WIN };
            let score = most.min(-worth(game.rules(), next, self.depth - 1, -2 * WIN, -best));
            if score > best {
                (best, chosen) = (score, turn);
            }
        }
        Ok(chosen)
    }
}

/// For the player to move, by alpha-beta.
fn worth(rules: Rules, position: Position, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    let vacant = position.vacant(rules);
    if let Some(outcome) = position.ending(rules) {
        return if outcome.winner.is_none() { 0 } else { -WIN - i32::from(depth) };
    }
    if depth == 0 {
        let standing = |side| {
            let room = rules.board().around(position.men(side)) & vacant;
            MAN * position.men_left(side) as i32 + room.len() as i32
        };
        return standing(position.to_move()) - standing(position.to_move().opponent());
    }
    for turn in position.turns(rules) {
        alpha = alpha.max(-worth(rules, position.after(rules, turn), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times_played(mut looker: Looker, position: &str, wanted: &[&str]) -> usize {
        let game = Game::from_position_text(Rules::default(), position).unwrap();
        let mut turn = || game.rules().board().turn_text(looker.choose(&game).unwrap());
        (0..300).filter(|_| wanted.contains(&turn().as_str())).count()
    }

    #[test]
    fn two_turns_block_a_mill_but_for_one_lapse_in_ten() {
        let threat = "W../BB./.../....../.../.../..W w 7 7 0";
        assert_eq!(times_played(Looker::new(2, false), threat, &["f6"]), 300);
        let blocks = times_played(Looker::new(2, true), threat, &["f6"]);
        assert!((255..288).contains(&blocks), "{blocks}");
    }

    #[test]
    fn it_takes_four_turns_to_see_a_fork() {
        let fork = "W../.B./.../....../.../.B./..W w 7 7 0";
        assert_eq!(times_played(Looker::new(4, false), fork, &["a1", "g7"]), 300);
        assert_eq!(times_played(Looker::new(2, false), fork, &["a1", "g7"]), 0);
    }
}
