//! The order in which turns are tried. Alpha-beta is quick only when the best comes early.

use std::ops::Range;

use merels_rules::{Point, PointSet, Position, Rules, Turn};

use crate::evaluation::handwritten::Threats;

const CLOSES_MILL: i32 = 1 << 24;
const STOPS_MILL: i32 = 1 << 22;
const KILLER: i32 = 1 << 20;
const MAKES_PAIR: i32 = 1 << 8;
/// A move's record of cut-offs stays within this, either way.
const MOST_HISTORY: i32 = 1 << 14;
/// More turns than a line of positions has on average, even with flying.
const TURNS_PER_PLY: usize = 128;

pub(crate) struct Ordering {
    /// The turns of every position on the current line, each with its priority.
    stack: Vec<(i32, Turn)>,
    /// For each ply, the last turn without a removal that refuted a position there.
    killers: Vec<Option<Turn>>,
    /// The history heuristic: how well each move has done, by side, origin and target. The last
    /// of each stands for no point.
    history: [[[i32; Point::COUNT + 1]; Point::COUNT + 1]; 2],
}

#[inline]
fn slot(point: Option<Point>) -> usize {
    point.map_or(Point::COUNT, Point::index)
}

impl Ordering {
    pub fn new(plies: usize) -> Self {
        Self {
            stack: Vec::with_capacity(plies * TURNS_PER_PLY),
            killers: vec![None; plies],
            history: [[[0; Point::COUNT + 1]; Point::COUNT + 1]; 2],
        }
    }

    /// Where the next position's turns will begin.
    #[inline]
    pub fn top(&self) -> usize {
        self.stack.len()
    }

    /// Drops every turn listed since [`Ordering::top`] gave `top`.
    #[inline]
    pub fn unwind(&mut self, top: usize) {
        self.stack.truncate(top);
    }

    /// The killer at `ply`, if it is legal here and no mill is more urgent.
    #[inline]
    pub fn killer(&self, rules: Rules, position: &Position, ply: u8) -> Option<Turn> {
        let killer = self.killers[usize::from(ply)]?;
        let (own, opposing) = (position.to_move(), position.to_move().opponent());
        let threats = |side| Threats::of(rules, position, side).points;
        let dangers = threats(opposing);
        let fits = threats(own).is_empty() && (dangers.is_empty() || killer.lands_in(dangers));
        (fits && position.check(rules, killer).is_ok()).then_some(killer)
    }

    /// Lists those of a position's turns that are `wanted`, for [`Ordering::take_best`].
    #[inline]
    pub fn list(
        &mut self,
        rules: Rules,
        position: &Position,
        ply: u8,
        wanted: impl Fn(Turn) -> bool,
    ) -> Range<usize> {
        let (side, board) = (position.to_move(), rules.board());
        let dangers = Threats::of(rules, position, side.opponent()).points;
        let dangerous_men = board.around(dangers);
        let free_men = board.around(position.vacant(rules));
        // The points on an unblocked line that already has one of the mover's men.
        let (men, vacant) = (position.men(side), position.vacant(rules));
        let pairs = board.mill_points(men | vacant) - board.mill_points(vacant);
        let (killer, history) = (self.killers[usize::from(ply)], &self.history[side as usize]);
        let (start, stack) = (self.stack.len(), &mut self.stack);
        position.for_each_turn(
            rules,
            #[inline(always)]
            |turn| {
                if !wanted(turn) {
                    return;
                }
                let to = turn.to().map_or(PointSet::EMPTY, PointSet::only);
                let lands_in = |points: PointSet| i32::from(!(points & to).is_empty());
                let takes_among = |men: PointSet| i32::from(!(men & turn.taken).is_empty());
                let removal = if position.wins_a_man(rules, turn) {
                    CLOSES_MILL + takes_among(dangerous_men) * STOPS_MILL + takes_among(free_men)
                } else {
                    0
                };
                let priority = removal
                    + lands_in(dangers) * STOPS_MILL
                    + lands_in(pairs) * MAKES_PAIR
                    + i32::from(killer == Some(turn)) * KILLER
                    + history[slot(turn.from())][slot(turn.to())];
                stack.push((priority, turn));
            },
        );
        start..self.stack.len()
    }

    /// Each of the turns `left` after its priority, which the caller may set anew.
    #[inline]
    pub fn listed_mut(&mut self, left: &Range<usize>) -> &mut [(i32, Turn)] {
        &mut self.stack[left.clone()]
    }

    /// The most promising of the turns `left`. Most positions need only one, so none is sorted.
    #[inline]
    pub fn take_best(&mut self, left: &mut Range<usize>) -> Option<(i32, Turn)> {
        let turns = self.listed_mut(left);
        let mut best = (turns.first()?.0, 0);
        for (index, &(priority, _)) in turns.iter().enumerate() {
            if priority > best.0 {
                best = (priority, index);
            }
        }
        turns.swap(0, best.1);
        left.start += 1;
        Some(turns[0])
    }

    /// Remembers that `turn` refuted `position`.
    #[inline]
    pub fn reward(&mut self, rules: Rules, position: &Position, turn: Turn, ply: u8, depth: u8) {
        if !position.wins_a_man(rules, turn) {
            self.killers[usize::from(ply)] = Some(turn);
            let history =
                &mut self.history[position.to_move() as usize][slot(turn.from())][slot(turn.to())];
            let gain = i32::from(depth).pow(2);
            *history += gain - *history * gain / MOST_HISTORY;
        }
    }
}
