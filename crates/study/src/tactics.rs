//! Proves that a side can force its way to a man, or to the game, against every defence.

use merels_engine::Threats;
use merels_rules::{Phase, Position, Rules, Side, Turn};

/// An attack of up to so many moves is searched in full. A longer one tries only the attacker's
/// likeliest turns: that can miss a proof, but never makes a false one.
const FULL_WIDTH: u8 = 5;
const LIKELIEST: usize = 4;
const MOST_SLOTS: usize = 1 << 16;

/// How many men `side` has more than the opponent.
pub fn lead(position: &Position, side: Side) -> i32 {
    position.men_left(side) as i32 - position.men_left(side.opponent()) as i32
}

/// Whether the player to move has lost.
pub fn has_lost(rules: Rules, position: &Position) -> bool {
    position.ending(rules).is_some_and(|outcome| outcome.winner.is_some())
}

/// The position if the player to move could pass. A man that is due cannot be left untaken.
pub fn after_passing(rules: Rules, position: &Position) -> Option<Position> {
    (!position.must_take(rules)).then(|| position.after(rules, Turn::PASS))
}

/// Whether two turns differ at most in the men that they take.
pub(crate) fn is_same_move(one: Turn, other: Turn) -> bool {
    one.step == other.step
}

/// The points that `side` could slide to.
pub(crate) fn room(rules: Rules, position: &Position, side: Side) -> i32 {
    (rules.board().around(position.men(side)) & position.vacant(rules)).len() as i32
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// Zero until there is a proof.
    succeeds_in: u8,
    fails_in: u8,
}

/// An attack pays off when the game is won, or the attacker leads by `wanted` men and the next
/// turn cannot undo that. It ignores the draw rules. Moves count the attacker's alone.
pub struct Attack {
    rules: Rules,
    attacker: Side,
    wanted: i32,
    slots: Vec<Slot>,
    /// Once these are spent, nothing more is proved.
    positions_left: u32,
}

impl Attack {
    pub fn new(rules: Rules, attacker: Side, wanted: i32, positions: u32) -> Self {
        let slots = (positions as usize / 16).clamp(1, MOST_SLOTS);
        Self {
            rules,
            attacker,
            wanted,
            slots: vec![Slot::default(); slots],
            positions_left: positions,
        }
    }

    /// For one more man than the player to move has now.
    pub fn for_a_man(rules: Rules, position: &Position, positions: u32) -> Self {
        let side = position.to_move();
        Self::new(rules, side, lead(position, side) + 1, positions)
    }

    /// No lead is that large, so only a won game pays off.
    pub(crate) fn for_the_game(rules: Rules, attacker: Side, positions: u32) -> Self {
        Self::new(rules, attacker, i32::MAX, positions)
    }

    pub fn is_spent(&self) -> bool {
        self.positions_left == 0
    }

    /// With the defender to move.
    pub fn has_paid_off(&self, position: &Position) -> bool {
        if let Some(outcome) = position.ending(self.rules) {
            return outcome.winner.is_some();
        }
        let mut is_kept = lead(position, self.attacker) >= self.wanted;
        if is_kept {
            position.for_each_turn(self.rules, |reply| {
                let after = position.after(self.rules, reply);
                is_kept &= lead(&after, self.attacker) >= self.wanted;
                is_kept &= !has_lost(self.rules, &after);
            });
        }
        is_kept
    }

    /// The fewest moves, up to `most`, that the attacker needs. It is the attacker's turn.
    pub fn moves_needed(&mut self, position: &Position, most: u8) -> Option<u8> {
        (1..=most).find(|&moves| self.succeeds(position, moves))
    }

    /// With the attacker to move.
    pub fn succeeds(&mut self, position: &Position, moves: u8) -> bool {
        self.some_turn_succeeds(position, moves, moves > FULL_WIDTH)
    }

    /// With the defender to move, and `moves` left to the attacker.
    pub fn cannot_be_stopped(&mut self, position: &Position, moves: u8) -> bool {
        self.every_reply_fails(position, moves, moves > FULL_WIDTH)
    }

    fn some_turn_succeeds(&mut self, position: &Position, moves: u8, is_narrow: bool) -> bool {
        if moves == 0 || self.is_spent() {
            return false;
        }
        if moves == 1 {
            return self.succeeds_at_once(position);
        }
        let (key, index) = self.place_of(position, is_narrow);
        let mut slot = Some(self.slots[index]).filter(|slot| slot.key == key).unwrap_or_default();
        if (1..=moves).contains(&slot.succeeds_in) || moves <= slot.fails_in {
            return moves > slot.fails_in;
        }
        let width = if is_narrow { LIKELIEST } else { usize::MAX };
        let mut turns = self.likeliest_first(position).into_iter().take(width);
        let succeeds = turns.any(|turn| {
            self.every_reply_fails(&position.after(self.rules, turn), moves - 1, is_narrow)
        });
        if succeeds {
            slot.succeeds_in = moves;
        } else if !self.is_spent() {
            slot.fails_in = moves;
        }
        self.slots[index] = Slot { key, ..slot };
        succeeds
    }

    fn every_reply_fails(&mut self, position: &Position, moves: u8, is_narrow: bool) -> bool {
        if self.has_paid_off(position) {
            return true;
        }
        let replies = if moves == 0 { Vec::new() } else { self.likeliest_first(position) };
        !replies.is_empty()
            && replies.into_iter().all(|reply| {
                self.some_turn_succeeds(&position.after(self.rules, reply), moves, is_narrow)
            })
    }

    /// Every turn with which the attacker succeeds in `moves`.
    pub fn turns_that_succeed(&mut self, position: &Position, moves: u8) -> Vec<Turn> {
        let mut turns = self.likeliest_first(position);
        turns.retain(|&turn| self.cannot_be_stopped(&position.after(self.rules, turn), moves - 1));
        turns
    }

    /// The reply that holds out longest, and for how many moves. Of equals, it is one that blocks.
    pub fn stubbornest_reply(&mut self, position: &Position, most: u8) -> Option<(Turn, u8)> {
        let threatened = Threats::of(self.rules, position, self.attacker).points;
        let mut replies = Vec::new();
        for reply in self.likeliest_first(position).into_iter().rev() {
            replies.push((reply, self.moves_needed(&position.after(self.rules, reply), most)?));
        }
        replies.into_iter().max_by_key(|&(reply, moves)| (moves, reply.lands_in(threatened)))
    }

    /// The attack played out against the stubbornest defence, if it succeeds in `most` moves.
    /// `choose` picks each of the attacker's turns from the quickest, or asks for slower ones too.
    pub fn line(
        &mut self,
        start: &Position,
        most: u8,
        mut choose: impl FnMut(&Position, &[Turn]) -> Option<Turn>,
    ) -> Option<Vec<Turn>> {
        let (mut position, mut line) = (*start, Vec::new());
        for left in (1..=most).rev() {
            let (turn, moves) = (self.moves_needed(&position, left)?..=left).find_map(|moves| {
                Some((choose(&position, &self.turns_that_succeed(&position, moves))?, moves))
            })?;
            line.push(turn);
            position = position.after(self.rules, turn);
            if self.has_paid_off(&position) {
                return Some(line);
            }
            let (reply, _) = self.stubbornest_reply(&position, moves - 1)?;
            line.push(reply);
            position = position.after(self.rules, reply);
        }
        None
    }

    /// The attack played out, with the attacker's likeliest turns.
    pub fn likeliest_line(&mut self, start: &Position, most: u8) -> Option<Vec<Turn>> {
        self.line(start, most, |_, turns| turns.first().copied())
    }

    fn succeeds_at_once(&mut self, position: &Position) -> bool {
        self.positions_left -= 1;
        let mut succeeds = false;
        position.for_each_turn(self.rules, |turn| {
            succeeds = succeeds || self.has_paid_off(&position.after(self.rules, turn));
        });
        succeeds
    }

    fn place_of(&self, position: &Position, is_narrow: bool) -> (u64, usize) {
        let army =
            |side| u64::from(position.men(side).bits()) << 8 | u64::from(position.hand(side));
        let key = army(Side::White) << 32 | army(Side::Black) | u64::from(is_narrow) << 7;
        let key = key ^ position.memory_hash();
        let scattered = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        (key, scattered as usize % self.slots.len())
    }

    /// Turns that take a man, block or threaten come first, and then those that gain room.
    pub fn likeliest_first(&mut self, position: &Position) -> Vec<Turn> {
        let (rules, side) = (self.rules, position.to_move());
        let mut turns = position.turns(rules);
        self.positions_left = self.positions_left.saturating_sub(turns.len() as u32);
        turns.sort_by_cached_key(|&turn| {
            let after = position.after(rules, turn);
            let threats = |side| Threats::of(rules, &after, side).points.len().min(2) as i32;
            let room = |side| match after.phase(rules, side) {
                Phase::Flying => 0,
                _ => room(rules, &after, side),
            };
            let promise =
                40 * i32::from(position.wins_a_man(rules, turn)) + 5 * threats(side) + room(side);
            20 * threats(side.opponent()) + 2 * room(side.opponent()) - promise
        });
        turns
    }
}
