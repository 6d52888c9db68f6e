//! How the ratings below Hard play. Their faults are a person's: a short sight, a taste for men
//! over room, and an eye that stays where the last turns were. No turn is ever picked blindly.

use merels_rules::{Game, Point, PointSet, Turn};
use rand::Rng;

use crate::strength::level::Level;
use crate::style::Style;

/// With this lead in men, each quiet turn makes a player think as if it were one rung higher,
const WINNING_LEAD: u32 = 2;
/// up to the rung that sees far enough to hunt a flying player down.
const FINISHING_HEIGHT: f32 = 11.0;
/// With a greater lead it begins no lower than this rung, which seldom overlooks a threat.
const CAREFUL_HEIGHT: f32 = 9.0;
/// A threat beside the last turns is missed this much less often than one across the board.
const NEARBY_HEED: f32 = 0.5;

/// A fraction in a depth is the chance of looking one turn further.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Manner {
    depth: f32,
    mill_depth: f32,
    positional_percent: f32,
    noise: f32,
    /// What a mill now is worth beyond the man that it takes, in hundredths of a man.
    greed: f32,
    /// How likely it is to overlook a mill of the opponent's. Above 1, it misses near ones too.
    misses_threat: f32,
    misses_own_mill: f32,
}

const fn rung(
    depths: [f32; 2],
    [positional_percent, noise, greed]: [i16; 3],
    misses: [f32; 2],
) -> Manner {
    Manner {
        depth: depths[0],
        mill_depth: depths[1],
        positional_percent: positional_percent as f32,
        noise: noise as f32,
        greed: greed as f32,
        misses_threat: misses[0],
        misses_own_mill: misses[1],
    }
}

/// The manners whose ratings are measured, weakest first. The last is Hard's.
pub(crate) const RUNGS: [Manner; 13] = [
    rung([1.0, 0.0], [-5, 60, 200], [2.0, 0.55]),
    rung([1.0, 0.0], [-5, 60, 200], [2.0, 0.25]),
    rung([1.0, 0.0], [-5, 60, 200], [2.0, 0.0]),
    rung([1.6, 0.0], [1, 60, 200], [1.6, 0.0]),
    rung([2.0, 0.0], [8, 55, 200], [1.25, 0.0]),
    rung([2.0, 0.0], [16, 50, 200], [0.9, 0.0]),
    rung([2.0, 0.0], [24, 45, 200], [0.55, 0.0]),
    rung([2.0, 0.0], [30, 40, 200], [0.27, 0.0]),
    rung([2.5, 0.0], [35, 35, 160], [0.1, 0.0]),
    rung([3.2, 0.3], [45, 28, 120], [0.04, 0.0]),
    rung([4.0, 0.8], [60, 20, 70], [0.0, 0.0]),
    rung([5.0, 2.0], [80, 12, 30], [0.0, 0.0]),
    rung([6.0, 3.0], [100, 4, 0], [0.0, 0.0]),
];

impl Manner {
    /// The manner `height` up the rungs, for the player to move in `game`.
    pub fn in_game(height: f32, game: &Game) -> Self {
        let (own, position) = (Self::at(height), game.position());
        let side = position.to_move();
        let lead = position.men_left(side).saturating_sub(position.men_left(side.opponent()));
        if position.hand(side) > 0 || lead < WINNING_LEAD {
            return own;
        }
        let start = if lead > WINNING_LEAD { height.max(CAREFUL_HEIGHT) } else { height };
        let focused = start + game.quiet_turns() as f32;
        Self { greed: own.greed, ..Self::at(focused.min(FINISHING_HEIGHT).max(height)) }
    }

    fn at(height: f32) -> Self {
        let below = (height as usize).min(RUNGS.len() - 2);
        let (low, high, share) = (RUNGS[below], RUNGS[below + 1], height - below as f32);
        let blend = |part: fn(Self) -> f32| part(low) + share * (part(high) - part(low));
        Self {
            depth: blend(|manner| manner.depth),
            mill_depth: blend(|manner| manner.mill_depth),
            positional_percent: blend(|manner| manner.positional_percent),
            noise: blend(|manner| manner.noise),
            greed: blend(|manner| manner.greed),
            misses_threat: blend(|manner| manner.misses_threat),
            misses_own_mill: blend(|manner| manner.misses_own_mill),
        }
    }

    /// How this one turn is searched.
    pub fn style(self, game: &Game, random: &mut impl Rng) -> Style {
        let mut whole = |turns: f32| (turns + random.random::<f32>()) as u8;
        Style {
            depth: whole(self.depth),
            mill_depth: whole(self.mill_depth),
            positional_percent: self.positional_percent as i32,
            noise: self.noise as i32,
            overlooked: self.overlooked(game, random),
            ..Level::Hard.style(game.rules())
        }
    }

    fn overlooked(self, game: &Game, random: &mut impl Rng) -> PointSet {
        let points = game.rules().board().points().iter();
        let missed = points.filter(|&point| {
            let heed = NEARBY_HEED * (1.0 - remoteness(game, point));
            random.random::<f32>() < self.misses_threat * (1.0 - heed)
        });
        missed.fold(PointSet::EMPTY, PointSet::with)
    }

    /// The turns that it considers, each with its bonus.
    pub fn turns(self, game: &Game, random: &mut impl Rng) -> Vec<(Turn, i32)> {
        let mut turns = game.legal_turns();
        let wins_a_man = |turn| game.position().wins_a_man(game.rules(), turn);
        if random.random::<f32>() < self.misses_own_mill
            && turns.iter().any(|&turn| !wins_a_man(turn))
        {
            turns.retain(|&turn| !wins_a_man(turn));
        }
        let bonus = |turn: Turn| if wins_a_man(turn) { self.greed as i32 } else { 0 };
        turns.into_iter().map(|turn| (turn, bonus(turn))).collect()
    }
}

/// From 0 where the last two turns ended, to 1 across the board from them.
fn remoteness(game: &Game, point: Point) -> f32 {
    let board = game.rules().board();
    let (x, y) = board.coordinates(point);
    let steps = game.turns().iter().rev().take(2).filter_map(|turn| turn.to()).map(|to| {
        let (last_x, last_y) = board.coordinates(to);
        f32::from(x.abs_diff(last_x) + y.abs_diff(last_y))
    });
    let across = f32::from(board.size() - 1);
    (steps.sum::<f32>() / 2.0 / across).min(1.0)
}
