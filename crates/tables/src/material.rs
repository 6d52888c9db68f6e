//! Which table a position belongs to.

use merels_rules::{HouseRule, PointSet, Position, Rules, Side, Variant};

use crate::ring::{Class, Ring};

/// The rules that have tables: a variant as it is usually played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solved {
    Nine,
    Six,
    Twelve,
}

impl Solved {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Six, Self::Twelve];
    /// Those that are too large to ship whole. A player may build their complete solutions.
    pub const LARGE: [Self; 2] = [Self::Nine, Self::Twelve];

    /// Which tables `rules` may use. Every look-up asks here, and so does the network.
    pub fn of(rules: Rules) -> Option<Self> {
        // The usual rules are known at a glance, since a search asks many times.
        Self::ALL.into_iter().find(|game| game.rules() == rules).or_else(|| {
            Self::laid_out_like(rules.variant).filter(|game| game.rule_in_the_way(rules).is_none())
        })
    }

    /// The game that differs from `variant` by house rules at most.
    pub fn laid_out_like(variant: Variant) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.rules().variant.is_laid_out_like(variant))
    }

    /// The first of `rules` under which this game's values do not hold.
    pub fn rule_in_the_way(self, rules: Rules) -> Option<HouseRule> {
        use HouseRule::*;
        // No catch-all: a new rule must not compile until it is decided whether the values hold.
        let changes_values = |rule: HouseRule| match rule {
            Quiet50 | Quiet100 | QuietNone => false,
            Flying | NoFlying | Protect | ProtectAlways | ProtectNever | OneMan | ManPerMill
            | Remake | NoShuttle | MillOnce | PlacingTakes | PlacingTakesHand
            | PlacingLeavesDead | BlockedLoses | BlockedDraws | BlockedPasses | FullDraws
            | FullLoses | FullTakes | FullBothTake => rules.variant.depends_on(rule.question()),
            // Most wins against three men take longer than a short ending allows.
            LongEnding | ShortEnding => true,
        };
        rules.answers().find(|&rule| !self.rules().has(rule) && changes_values(rule))
    }

    /// The large game of this name.
    pub fn large(variant: Variant) -> Option<Self> {
        Self::LARGE.into_iter().find(|game| game.rules().variant == variant)
    }

    pub const fn rules(self) -> Rules {
        match self {
            Self::Nine => const { Rules::standard(Variant::Nine) },
            Self::Six => const { Rules::standard(Variant::Six) },
            Self::Twelve => const { Rules::standard(Variant::Twelve) },
        }
    }

    /// The points of a ring that are joined to the next ring.
    #[inline]
    pub const fn spokes(self) -> u8 {
        (self.rules().board().around(PointSet::from_bits(0xFF)).bits() >> 8) as u8
    }

    /// The outer, middle and inner ring, with the waiting player as the first colour.
    /// Six's two squares are the outer and the inner ring, around an empty middle.
    #[inline]
    pub fn rings(self, position: &Position) -> [Ring; 3] {
        let side = position.to_move();
        let men = [side.opponent(), side].map(|side| position.men(side).bits().to_le_bytes());
        let ring = |index: usize| Ring([men[0][index], men[1][index]]);
        match self {
            Self::Nine | Self::Twelve => [ring(0), ring(1), ring(2)],
            Self::Six => [ring(0), Ring::default(), ring(1)],
        }
    }
}

/// Whether every position under `rules` has a value. A large game takes its complete solution.
pub fn is_solved(rules: Rules, has_solution: impl FnOnce(Solved) -> bool) -> bool {
    Solved::of(rules).is_some_and(|game| !Solved::LARGE.contains(&game) || has_solution(game))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Men {
    pub board: u8,
    pub hand: u8,
}

impl Men {
    pub const fn left(self) -> u8 {
        self.board + self.hand
    }
}

/// The counts of men that all positions of one table share. Colour plays no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    pub game: Solved,
    pub mover: Men,
    /// The player who has just moved.
    pub waiting: Men,
}

impl Material {
    #[inline]
    pub fn of(game: Solved, position: &Position) -> Self {
        let men = |side| Men { board: position.men(side).len() as u8, hand: position.hand(side) };
        Self { game, mover: men(position.to_move()), waiting: men(position.to_move().opponent()) }
    }

    /// Every table of a game, each after all that its turns can lead to, but for the two tables
    /// of an ending, which lead to each other.
    pub fn all(game: Solved) -> Vec<Self> {
        let men = game.rules().variant.men();
        let counts = |hand: u8| {
            (3u8.saturating_sub(hand)..=men - hand).map(move |board| Men { board, hand })
        };
        let mut all = Vec::new();
        for in_hand in 0..=2 * men {
            for mover in counts(in_hand.div_ceil(2)) {
                all.extend(counts(in_hand / 2).map(|waiting| Self { game, mover, waiting }));
            }
        }
        all.sort_by_key(|table| (table.in_hand(), table.on_board()));
        all
    }

    pub const fn on_board(self) -> u8 {
        self.mover.board + self.waiting.board
    }

    pub const fn in_hand(self) -> u8 {
        self.mover.hand + self.waiting.hand
    }

    /// Nobody can move then, and the game is drawn.
    pub const fn fills_the_board(self) -> bool {
        self.on_board() as u32 == self.game.rules().board().points().len()
    }

    /// The men on the board, the waiting player's first.
    pub const fn class(self) -> Class {
        Class([self.waiting.board, self.mover.board])
    }

    /// The table after a turn that removes no man.
    #[must_use]
    pub const fn after_turn(self) -> Self {
        let Men { board, hand } = self.mover;
        let waiting = if hand > 0 { Men { board: board + 1, hand: hand - 1 } } else { self.mover };
        Self { game: self.game, mover: self.waiting, waiting }
    }

    /// The table after a turn that closes a mill, unless that wins outright.
    pub fn after_mill(self) -> Option<Self> {
        let mut next = self.after_turn();
        next.mover.board = next.mover.board.saturating_sub(1);
        (next.mover.left() >= 3).then_some(next)
    }

    /// The position with these men in hand and the waiting player's, then the mover's, points.
    pub fn position(self, [waiting, mover]: [PointSet; 2]) -> Option<Position> {
        let (rules, hands) = (self.game.rules(), [self.mover.hand, self.waiting.hand]);
        if hands[0] == hands[1] {
            Position::new(rules, [mover, waiting], hands, Side::White).ok()
        } else {
            Position::new(rules, [waiting, mover], [hands[1], hands[0]], Side::Black).ok()
        }
    }

    /// The reverse of [`Solved::rings`].
    pub fn position_of_rings(self, [outer, middle, inner]: [Ring; 3]) -> Option<Position> {
        let squares = match self.game {
            Solved::Nine | Solved::Twelve => [outer, middle, inner],
            Solved::Six => [outer, inner, middle],
        };
        let men = |colour: usize| {
            let [first, second, third] = squares.map(|ring| ring.0[colour]);
            PointSet::from_bits(u32::from_le_bytes([first, second, third, 0]))
        };
        self.position([men(0), men(1)])
    }

    /// As in `nine-7+2-v-6+1.table`: the mover's men on the board and in hand, then the other's.
    pub fn file_name(self) -> String {
        let Self { game, mover, waiting } = self;
        let variant = game.rules().variant.name();
        format!(
            "{variant}-{}+{}-v-{}+{}.table",
            mover.board, mover.hand, waiting.board, waiting.hand
        )
    }
}
