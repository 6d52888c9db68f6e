//! Alpha-beta over whole turns. A "ply" is the number of turns from the root.

use std::ops::{ControlFlow, Range};

use merels_rules::{Game, HouseRule, Position, Rules, Turn};
use merels_tables::{Tables, Value};

use crate::evaluation::evaluator::Evaluator;
use crate::evaluation::handwritten::Threats;
use crate::evaluation::network::Networks;
use crate::key::{KEY_BITS, key};
use crate::search::history::History;
use crate::search::limits::{Budget, Interrupted, MAX_DEPTH};
use crate::search::ordering::Ordering;
use crate::search::score::{INFINITE, TABLE_WIN, WIN, is_decided};
use crate::search::selective::{
    DEEPEST_TRIAGE, SHALLOWEST_JUDGED, judged_reduction, margin, reduction,
};
use crate::search::transposition::{Bound, TranspositionEntry, TranspositionTable};
use crate::style::Style;

/// How much worse than a level position a draw is for the searching player, who plays on.
const CONTEMPT: i32 = 20;
/// Past the horizon, a mill that doesn't end the game is not expected to make up this much.
const HOPELESS: i32 = 250;
/// With fewer turns than this to go, searching an ending is quicker than looking it up.
const PROBE_DEPTH: u8 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    position: Position,
    /// Turns since the last placement or removal.
    quiet: u32,
    ply: u8,
    /// Mills followed past the horizon.
    mills: u8,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        Self { position: game.position(), quiet: game.quiet_turns(), ply: 0, mills: 0 }
    }

    #[inline]
    fn draw_score(self) -> i32 {
        if self.ply.is_multiple_of(2) { -CONTEMPT } else { CONTEMPT }
    }

    #[inline]
    pub fn after(self, rules: Rules, turn: Turn) -> Self {
        self.leading_to(self.position.after(rules, turn), turn)
    }

    #[inline]
    fn leading_to(self, position: Position, turn: Turn) -> Self {
        let quiet = if turn.is_quiet() { self.quiet.saturating_add(1) } else { 0 };
        Self { position, quiet, ply: self.ply + 1, ..self }
    }
}

/// Where a line ends on the tables' exact value.
pub(crate) enum Guide<'a> {
    /// On entering an ending, unless so little depth is left that the look-up would cost more.
    Endings(&'a mut Tables),
    EveryRemoval(&'a mut Tables),
}

pub(crate) struct Search<'a> {
    pub budget: Budget<'a>,
    /// The depth of the current iteration.
    pub horizon: u8,
    pub rules: Rules,
    style: Style,
    transpositions: &'a mut TranspositionTable,
    guide: Option<Guide<'a>>,
    evaluator: Evaluator<'a>,
    history: History,
    ordering: Ordering,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        style: Style,
        transpositions: &'a mut TranspositionTable,
        networks: &'a Networks,
        guide: Option<Guide<'a>>,
        budget: Budget<'a>,
    ) -> Self {
        let plies = usize::from(MAX_DEPTH + style.mill_depth) + 1;
        let (history, ordering) = (History::new(game, plies), Ordering::new(plies));
        Self {
            budget,
            horizon: 0,
            rules: game.rules(),
            style,
            transpositions,
            guide,
            evaluator: Evaluator::new(game.rules(), style, networks),
            history,
            ordering,
        }
    }

    pub fn ignore_quiet_limit(&mut self) {
        self.rules = self.rules.with(HouseRule::QuietNone);
    }

    /// The score of the turn that led to `child`, for its player. Unless it is the `first` turn
    /// tried, a narrow window first tests whether it beats `alpha` at all, which is cheaper.
    #[inline]
    pub fn score_child(
        &mut self,
        child: Node,
        depth: u8,
        alpha: i32,
        beta: i32,
        first: bool,
    ) -> Result<i32, Interrupted> {
        if !first && depth > 0 && beta > alpha + 1 {
            let score = -self.visit(child, depth, -alpha - 1, -alpha)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.visit(child, depth, -beta, -alpha)?)
    }

    /// `first`, then the best play after it for as far as the transposition table knows.
    pub fn expected_line(&mut self, root: Node, first: Turn) -> Vec<Turn> {
        let mut line = vec![first];
        let mut node = root.after(self.rules, first);
        while node.ply < self.horizon
            && self.final_score(node).is_none()
            && let Some(entry) = self.recall(self.transposition_key(node), node)
        {
            line.push(entry.turn);
            node = node.after(self.rules, entry.turn);
        }
        line
    }

    /// The score of `node`, or a bound on it if that lies outside the window.
    #[inline]
    fn visit(&mut self, node: Node, depth: u8, alpha: i32, beta: i32) -> Result<i32, Interrupted> {
        debug_assert!(alpha < beta, "the window {alpha}..{beta} is empty");
        self.budget.count_node()?;
        if let Some(score) = self.final_score(node).or_else(|| self.exact_score(node, depth)) {
            Ok(score)
        } else if depth == 0 {
            self.quiesce(node, alpha, beta)
        } else {
            self.expand(node, depth, alpha, beta)
        }
    }

    fn expand(&mut self, node: Node, depth: u8, alpha: i32, beta: i32) -> Result<i32, Interrupted> {
        let quickest_win = WIN - i32::from(node.ply) - 1;
        if alpha >= quickest_win {
            return Ok(quickest_win);
        }
        let beta = beta.min(quickest_win);
        let key = self.transposition_key(node);
        let known = self.recall(key, node);
        if let Some(known) = known.filter(|known| known.depth >= depth) {
            match known.bound {
                Bound::AtLeast if known.score < beta => {}
                Bound::AtMost if known.score > alpha => {}
                _ => return Ok(known.score),
            }
        }

        let depth = match self.triage(node, depth, alpha, beta) {
            ControlFlow::Break(score) => return Ok(score),
            ControlFlow::Continue(depth) => depth,
        };

        // A remembered turn often settles the matter before the others are even listed.
        let killer = || self.ordering.killer(self.rules, &node.position, node.ply);
        let hint = known.map(|known| known.turn).or_else(killer);
        let (mut best, mut best_turn) = (-INFINITE, hint);
        if let Some(turn) = hint {
            debug_assert_eq!(node.position.check(self.rules, turn), Ok(()));
            best = self.score_child(self.foresee(node, turn), depth - 1, alpha, beta, true)?;
        }
        if best < beta {
            let (top, mut tried) = (self.ordering.top(), u32::from(hint.is_some()));
            let untried = |turn| Some(turn) != hint;
            let mut left = self.ordering.list(self.rules, &node.position, node.ply, untried);
            let best_estimate = self.judge(node, depth, &left)?;
            while best < beta
                && let Some((priority, turn)) = self.ordering.take_best(&mut left)
            {
                let (child, first) = (self.foresee(node, turn), best_turn.is_none());
                let floor = alpha.max(best);
                let skipped = match best_estimate {
                    Some(highest) if !first => judged_reduction(depth, priority, highest, floor),
                    None if self.style.selective && !node.position.wins_a_man(self.rules, turn) => {
                        reduction(depth, tried)
                    }
                    _ => 0,
                };
                tried += 1;
                let mut score = INFINITE;
                if skipped > 0 {
                    score = -self.visit(child, depth - 1 - skipped, -floor - 1, -floor)?;
                }
                if score > floor {
                    score = self.score_child(child, depth - 1, floor, beta, first)?;
                }
                if score > best {
                    best = score;
                    best_turn = Some(turn);
                }
            }
            self.ordering.unwind(top);
        }

        debug_assert!(best.abs() < INFINITE, "an unfinished game has a turn, and so a score");
        if let Some(turn) = best_turn {
            let bound = if best >= beta {
                self.ordering.reward(self.rules, &node.position, turn, node.ply, depth);
                Bound::AtLeast
            } else if best > alpha {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            self.transpositions.store(
                key,
                node.ply,
                TranspositionEntry { score: best, bound, depth, turn },
            );
        }
        Ok(best)
    }

    /// Where that pays, orders the turns `left` by the network's estimates, and gives the highest.
    #[inline]
    fn judge(
        &mut self,
        node: Node,
        depth: u8,
        left: &Range<usize>,
    ) -> Result<Option<i32>, Interrupted> {
        if !self.style.selective || !self.evaluator.is_network() || depth < SHALLOWEST_JUDGED {
            return Ok(None);
        }
        let mut highest = -INFINITE;
        for (priority, turn) in self.ordering.listed_mut(left) {
            self.budget.count_node()?;
            let next = node.position.after(self.rules, *turn);
            *priority = if next.has_too_few_men() { WIN } else { -self.evaluator.estimate(&next) };
            highest = highest.max(*priority);
        }
        Ok(Some(highest))
    }

    /// Past the horizon the player may accept the evaluation or close a mill, so that no
    /// position is judged in the middle of an exchange.
    fn quiesce(&mut self, node: Node, alpha: i32, beta: i32) -> Result<i32, Interrupted> {
        let position = &node.position;
        let mut best = self.evaluator.estimate(position);
        if best >= beta
            || node.mills == self.style.mill_depth
            || Threats::of(self.rules, position, position.to_move()).points.is_empty()
        {
            return Ok(best);
        }
        if best + HOPELESS <= alpha
            && !matches!(self.guide, Some(Guide::EveryRemoval(_)))
            && position.men_left(position.to_move().opponent()) > 3
        {
            return Ok(best + HOPELESS);
        }
        let top = self.ordering.top();
        let rules = self.rules;
        let takes = |turn: Turn| position.wins_a_man(rules, turn);
        let mut left = self.ordering.list(self.rules, position, node.ply, takes);
        while best < beta
            && let Some((_, turn)) = self.ordering.take_best(&mut left)
        {
            best = best.max(-self.visit(
                Node { mills: node.mills + 1, ..self.foresee(node, turn) },
                0,
                -beta,
                -alpha.max(best),
            )?);
        }
        self.ordering.unwind(top);
        Ok(best)
    }

    /// What the player expects after `turn`: a mill that it overlooks takes no man.
    #[inline(always)]
    fn foresee(&self, node: Node, turn: Turn) -> Node {
        let is_missed = !self.style.overlooked.is_empty()
            && turn.lands_in(self.style.overlooked)
            && !node.ply.is_multiple_of(2)
            && node.position.wins_a_man(self.rules, turn);
        if is_missed {
            node.leading_to(node.position.after_step(turn.step), Turn::of(turn.step))
        } else {
            node.after(self.rules, turn)
        }
    }

    /// Adds `node` to the history, and gives its score if the game ends there.
    #[inline]
    fn final_score(&mut self, node: Node) -> Option<i32> {
        let Node { position, quiet, ply, .. } = node;
        let loss = i32::from(ply) - WIN;
        let draw = node.draw_score();
        if let Some(outcome) = position.ending(self.rules) {
            Some(if outcome.winner.is_some() { loss } else { draw })
        } else {
            let repeated = self.history.enter(key(&position), ply, quiet);
            (repeated || self.quiet_turns_left(node) == 0).then_some(draw)
        }
    }

    #[inline]
    fn exact_score(&mut self, node: Node, depth: u8) -> Option<i32> {
        let Node { position, quiet, ply, .. } = node;
        let is_ending = || position.hand(position.to_move()) == 0;
        let tables = match self.guide.as_mut().filter(|_| quiet == 0)? {
            Guide::Endings(tables) if (depth >= PROBE_DEPTH || ply == 1) && is_ending() => tables,
            Guide::Endings(_) => return None,
            Guide::EveryRemoval(tables) => tables,
        };
        // A damaged table only costs the search its guide: the turns on offer are all sound.
        let entry = tables.probe(self.rules, &position).ok()??;
        self.budget.count_probe();
        Some(match entry.value {
            Value::Win => TABLE_WIN - i32::from(ply),
            Value::Draw => node.draw_score(),
            Value::Loss => i32::from(ply) - TABLE_WIN,
        })
    }

    /// For a selective search away from the best line: a score if the position is too good to
    /// need a search, and otherwise the depth that it deserves.
    #[inline]
    fn triage(&mut self, node: Node, depth: u8, alpha: i32, beta: i32) -> ControlFlow<i32, u8> {
        let position = &node.position;
        if !self.style.selective || beta > alpha + 1 || is_decided(beta) || depth > DEEPEST_TRIAGE {
            return ControlFlow::Continue(depth);
        }
        let estimate = self.evaluator.estimate(position);
        let margin = margin(depth, self.evaluator.is_network());
        // The hand-written judgement cannot be trusted with a mill in the air.
        let threatened = |side| {
            !self.evaluator.is_network()
                && !Threats::of(self.rules, position, side).points.is_empty()
        };
        if estimate - margin >= beta && !threatened(position.to_move().opponent()) {
            ControlFlow::Break(estimate - margin)
        } else if estimate + margin <= alpha && !threatened(position.to_move()) {
            ControlFlow::Continue((depth - 1).max(1))
        } else {
            ControlFlow::Continue(depth)
        }
    }

    #[inline]
    fn quiet_turns_left(&self, node: Node) -> u32 {
        let limit = node.position.quiet_limit(self.rules);
        limit.map_or(u32::MAX, |limit| limit.saturating_sub(node.quiet))
    }

    /// What is known under `key`. Where a key has a hash in it, its turn may be another position's.
    #[inline(always)]
    fn recall(&self, key: u64, node: Node) -> Option<TranspositionEntry> {
        let known = self.transpositions.find(key, node.ply)?;
        let fits =
            !self.rules.leaves_traces() || node.position.check(self.rules, known.turn).is_ok();
        fits.then_some(known)
    }

    /// Once the quiet limit is in sight, the same position is worth less the nearer it is.
    #[inline]
    fn transposition_key(&self, node: Node) -> u64 {
        let left = self.quiet_turns_left(node);
        let countdown = if left <= self.horizon.into() { u64::from(left) } else { 0 };
        let memory = if self.rules.leaves_traces() { node.position.memory_hash() } else { 0 };
        (key(&node.position) | countdown << KEY_BITS) ^ memory
    }
}
