//! The hand-written judgement of a position, in hundredths of a man.

use merels_rules::{HouseRule, Phase, PointSet, Position, Rules, Side};

const MAN: i32 = 100;
/// With this many men in hand or fewer, the blockade at the end of placing takes shape.
const LATE_HAND: u8 = 3;

/// A player's stage of the game, which decides what a feature is worth to them.
#[derive(Clone, Copy)]
enum Stage {
    EarlyPlacing,
    LatePlacing,
    Sliding,
    AgainstFlying,
    Flying,
}

/// A feature's worth in each [`Stage`].
type Weights = [i32; 5];

/// Each empty point that a man can slide to.
const ROOM: Weights = [22, 8, 3, 2, 0];
/// Each of those that no opposing man can slide to, and so cannot be taken away.
const OWN_ROOM: Weights = [6, 10, 0, 0, 0];
/// Each man that can slide.
const FREE_MAN: Weights = [13, 23, 13, 0, 0];
/// Times the square of how far the room falls short of four points: with none, the game is lost.
const BLOCKADE: Weights = [0, -5, -8, -8, 0];
/// Two men of a line whose third point is empty.
const PAIR: Weights = [66, 54, 15, 18, 22];
const MAN_IN_MILL: Weights = [-10, -10, -4, 0, 10];
/// A mill that can be opened with no opposing man next to the gap.
const WORKING_MILL: Weights = [36, 50, 65, 28, 0];
/// A man that closes one mill by leaving another, and so takes a man every turn.
const RUNNING_MILL: Weights = [0, 0, 80, 100, 0];
const TO_MOVE: Weights = [43, 31, 5, 0, 0];
/// A mill that the player to move can close now.
const MILL_NOW: Weights = [54, 60, 65, 65, 50];
/// A mill that the waiting player threatens, and that must be stopped.
/// While placing it is a debit, since the block will undo a [`PAIR`].
const THREAT: Weights = [-22, -18, 12, 12, 30];
/// Added for a threat that cannot be blocked, or two at once.
const UNSTOPPABLE: Weights = [24, 48, 55, 80, 20];

/// The mills with which a player could win a man on their next turn.
#[derive(Clone, Copy)]
pub struct Threats {
    pub points: PointSet,
    /// Whether one is closed by a man that leaves another mill, and can go on doing so.
    pub running: bool,
}

impl Threats {
    #[inline]
    pub fn of(rules: Rules, position: &Position, side: Side) -> Self {
        Self::among(rules, position, side, rules.board().mill_points(position.men(side)))
    }

    /// `lined_up` has the points that share a line with two of the side's men.
    #[inline(always)]
    fn among(rules: Rules, position: &Position, side: Side, lined_up: PointSet) -> Self {
        let gaps = lined_up - position.occupied() - position.dead();
        if gaps.is_empty() {
            return Self { points: gaps, running: false };
        }
        let threats = Self::of_any_mill(rules, position, side, lined_up, gaps);
        if rules.weighs_mills() { threats.that_pay(rules, position, side) } else { threats }
    }

    #[cold]
    fn that_pay(self, rules: Rules, position: &Position, side: Side) -> Self {
        let points = position.paying_points(rules, side, self.points);
        Self { points, running: self.running && rules.has(HouseRule::Remake) && !points.is_empty() }
    }

    #[inline(always)]
    fn of_any_mill(
        rules: Rules,
        position: &Position,
        side: Side,
        lined_up: PointSet,
        gaps: PointSet,
    ) -> Self {
        let (board, men) = (rules.board(), position.men(side));
        if position.phase(rules, side) != Phase::Moving {
            return Self { points: gaps, running: false };
        }
        let mut threats = Self { points: PointSet::EMPTY, running: false };
        for from in (board.around(gaps) & men).iter() {
            let closed = board.neighbours(from) & gaps & board.mill_points(men.without(from));
            threats.points = threats.points | closed;
            threats.running |= !closed.is_empty() && lined_up.contains(from);
        }
        threats
    }
}

/// The worth of an unfinished position to the player to move. All but material counts for
/// `positional_percent` percent.
#[inline]
pub(crate) fn evaluate(rules: Rules, position: &Position, positional_percent: i32) -> i32 {
    let (mover, waiter) = (position.to_move(), position.to_move().opponent());
    let own_lines = rules.board().mill_points(position.men(mover));
    let other_lines = rules.board().mill_points(position.men(waiter));
    let own = Threats::among(rules, position, mover, own_lines);
    let other = Threats::among(rules, position, waiter, other_lines);
    let lead = position.men_left(mover) as i32 - position.men_left(waiter) as i32;
    let edge = standing(rules, position, mover, own_lines, [own, other])
        - standing(rules, position, waiter, other_lines, [other, own]);
    MAN * lead + edge * positional_percent / 100
}

#[inline(always)]
fn standing(
    rules: Rules,
    position: &Position,
    side: Side,
    lined_up: PointSet,
    threats: [Threats; 2],
) -> i32 {
    let stage = stage(rules, position, side) as usize;
    let mut total = 0;
    for &(weights, count) in &features(rules, position, side, lined_up, threats) {
        total += weights[stage] * count;
    }
    total
}

#[inline(always)]
fn stage(rules: Rules, position: &Position, side: Side) -> Stage {
    match position.phase(rules, side) {
        Phase::Placing if position.hand(side) > LATE_HAND => Stage::EarlyPlacing,
        Phase::Placing => Stage::LatePlacing,
        Phase::Flying => Stage::Flying,
        _ if position.phase(rules, side.opponent()) == Phase::Flying => Stage::AgainstFlying,
        Phase::Moving => Stage::Sliding,
    }
}

/// What `side` has, and how many of each.
#[inline(always)]
fn features(
    rules: Rules,
    position: &Position,
    side: Side,
    lined_up: PointSet,
    [own, opposing]: [Threats; 2],
) -> [(&'static Weights, i32); 12] {
    let (board, men, vacant) = (rules.board(), position.men(side), position.vacant(rules));
    let count = |points: PointSet| points.len() as i32;
    let (room, free_men) = (board.around(men) & vacant, board.around(vacant) & men);
    let contested = board.around(position.men(side.opponent()));

    let to_move = side == position.to_move();
    let threatens = !to_move && !own.points.is_empty() && opposing.points.is_empty();
    let blockable = own.points.len() == 1
        && (position.phase(rules, side.opponent()) != Phase::Moving
            || !(own.points & contested).is_empty());
    let blockade = (4 - count(room)).max(0).pow(2);
    // Where a line pays once, a mill has done its work, and so has a pair in a spent line.
    let pays_again = !rules.has(HouseRule::MillOnce);
    let pairs = if pays_again { lined_up & vacant } else { position.fresh_gaps(rules, side) };
    let works = pays_again && !((free_men & lined_up) - contested).is_empty();
    [
        (&ROOM, count(room)),
        (&OWN_ROOM, count(room - contested)),
        (&FREE_MAN, count(free_men)),
        (&BLOCKADE, if rules.has(HouseRule::BlockedDraws) { 0 } else { blockade }),
        (&PAIR, count(pairs)),
        (&MAN_IN_MILL, count(lined_up & men)),
        (&WORKING_MILL, works.into()),
        (&RUNNING_MILL, own.running.into()),
        (&TO_MOVE, to_move.into()),
        (&MILL_NOW, (to_move && !own.points.is_empty()).into()),
        (&THREAT, threatens.into()),
        (&UNSTOPPABLE, (threatens && !blockable).into()),
    ]
}
