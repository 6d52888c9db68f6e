//! What a lesson asks for. Every goal is decided by a full search or by the shipped tables, so any
//! turn that achieves it is accepted.

use std::fmt;

use merels_rules::{Game, Position, Rules, Side, Turn};
use merels_tables::{Tables, Value};
use serde::Serialize;

use crate::tactics::has_lost;

/// `turns` counts the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Goal {
    AnyTurn,
    /// End the game in a draw now.
    Draw,
    /// Lose no man to the replies.
    Safe {
        turns: u8,
    },
    /// Take this many men more than the opponent does.
    Gain {
        men: u8,
        turns: u8,
    },
    Win {
        turns: u8,
    },
    KeepDraw {
        turns: u8,
    },
    KeepWin {
        turns: u8,
    },
}

/// A goal, measured from the position where it was set.
pub(crate) struct Proof<'a> {
    goal: Goal,
    rules: Rules,
    start: Position,
    tables: &'a mut Tables,
}

impl Goal {
    pub fn turns(self) -> u8 {
        match self {
            Self::AnyTurn | Self::Draw => 1,
            Self::Safe { turns }
            | Self::Gain { turns, .. }
            | Self::Win { turns }
            | Self::KeepDraw { turns }
            | Self::KeepWin { turns } => turns,
        }
    }

    /// To keep `value` for so many turns. All that a lost position can keep is its men.
    pub(crate) fn of_value(value: Value, turns: u8) -> Self {
        match value {
            Value::Win => Self::KeepWin { turns },
            Value::Draw => Self::KeepDraw { turns },
            Value::Loss => Self::Safe { turns },
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, numbers) = text.split_once(' ').unwrap_or((text, ""));
        let numbers: Vec<u8> =
            numbers.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        Some(match (name, &numbers[..]) {
            ("any", []) => Self::AnyTurn,
            ("draw", []) => Self::Draw,
            ("safe", &[turns]) => Self::Safe { turns },
            ("gain", &[men, turns]) => Self::Gain { men, turns },
            ("win", &[turns]) => Self::Win { turns },
            ("keep-draw", &[turns]) => Self::KeepDraw { turns },
            ("keep-win", &[turns]) => Self::KeepWin { turns },
            _ => return None,
        })
    }

    /// The turns that achieve the goal from the end of `game`.
    pub fn first_turns(self, game: &Game, tables: &mut Tables) -> Vec<Turn> {
        let mut proof = Proof::new(self, game, tables);
        game.legal_turns()
            .into_iter()
            .filter(|&turn| proof.accepts(game, turn, self.turns()))
            .collect()
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnyTurn => write!(out, "any"),
            Self::Draw => write!(out, "draw"),
            Self::Safe { turns } => write!(out, "safe {turns}"),
            Self::Gain { men, turns } => write!(out, "gain {men} {turns}"),
            Self::Win { turns } => write!(out, "win {turns}"),
            Self::KeepDraw { turns } => write!(out, "keep-draw {turns}"),
            Self::KeepWin { turns } => write!(out, "keep-win {turns}"),
        }
    }
}

impl<'a> Proof<'a> {
    pub fn new(goal: Goal, start: &Game, tables: &'a mut Tables) -> Self {
        Self { goal, rules: start.rules(), start: start.position(), tables }
    }

    fn player(&self) -> Side {
        self.start.to_move()
    }

    fn lost(&self, position: &Position, side: Side) -> i32 {
        self.start.men_left(side) as i32 - position.men_left(side) as i32
    }

    fn gained(&self, position: &Position) -> i32 {
        self.lost(position, self.player().opponent()) - self.lost(position, self.player())
    }

    /// Whether the tables give the player the value to keep.
    fn keeps(&mut self, position: &Position) -> bool {
        let wanted =
            if matches!(self.goal, Goal::KeepWin { .. }) { Value::Win } else { Value::Draw };
        let value = self.tables.probe(self.rules, position).ok().flatten().map(|entry| entry.value);
        let own = |value: Value| {
            if position.to_move() == self.player() { value } else { value.reversed() }
        };
        value.is_some_and(|value| own(value) >= wanted)
    }

    /// Whether `turn` achieves the goal or keeps it in reach, with `left` turns to go, itself included.
    pub fn accepts(&mut self, game: &Game, turn: Turn, left: u8) -> bool {
        if self.goal == Goal::Draw {
            let mut game = game.clone();
            return game.play(turn).is_ok()
                && game.outcome().is_some_and(|end| end.winner.is_none());
        }
        self.survives_every_reply(&game.position().after(self.rules, turn), left - 1)
    }

    fn survives_every_reply(&mut self, position: &Position, left: u8) -> bool {
        match self.goal {
            _ if has_lost(self.rules, position) => true,
            Goal::AnyTurn => true,
            Goal::KeepDraw { .. } | Goal::KeepWin { .. } => self.keeps(position),
            _ => position
                .turns(self.rules)
                .into_iter()
                .all(|reply| self.holds(&position.after(self.rules, reply), left)),
        }
    }

    /// Whether the player, who is to move, can still achieve the goal in `left` turns.
    pub fn holds(&mut self, position: &Position, left: u8) -> bool {
        match self.goal {
            _ if has_lost(self.rules, position) => false,
            Goal::AnyTurn => true,
            Goal::Draw => false,
            Goal::KeepDraw { .. } | Goal::KeepWin { .. } => self.keeps(position),
            Goal::Safe { .. } if self.lost(position, self.player()) > 0 => false,
            Goal::Safe { .. } if left == 0 => true,
            Goal::Gain { .. } if self.is_gained(position) => true,
            // A turn takes one man at most.
            Goal::Gain { men, .. } if self.gained(position) + i32::from(left) < men.into() => false,
            _ => {
                left > 0
                    && position.turns(self.rules).into_iter().any(|turn| {
                        self.survives_every_reply(&position.after(self.rules, turn), left - 1)
                    })
            }
        }
    }

    pub fn is_gained(&self, position: &Position) -> bool {
        matches!(self.goal, Goal::Gain { men, .. } if self.gained(position) >= men.into())
    }
}
