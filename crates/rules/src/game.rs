use serde::{Deserialize, Serialize};

use crate::{IllegalTurn, Outcome, Position, Reason, Rules, Turn};

/// A position with its history, which the draw rules need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    rules: Rules,
    /// The start, then the position after each turn.
    positions: Vec<Position>,
    /// The quiet count of each position.
    quiet_counts: Vec<u32>,
    turns: Vec<Turn>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self::from_position(rules, Position::start(rules.variant), 0)
    }

    /// Starts from a set-up position, `quiet` turns after the last placement or removal.
    pub fn from_position(rules: Rules, position: Position, quiet: u32) -> Self {
        Self { rules, positions: vec![position], quiet_counts: vec![quiet], turns: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn position(&self) -> Position {
        self.positions[self.turns.len()]
    }

    /// The start, then the position after each turn.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Turns since the last placement or removal.
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_counts[self.turns.len()]
    }

    /// How often the current position has come up, this time included.
    pub fn occurrences(&self) -> usize {
        // Nothing before a placement or removal can come back.
        let recent =
            self.positions.iter().rev().take((self.quiet_turns() as usize).saturating_add(1));
        recent.filter(|position| position.repeats(&self.position())).count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().ending(self.rules).or_else(|| {
            if self.occurrences() >= 3 {
                Some(Outcome::draw(Reason::Repetition))
            } else {
                (self.quiet_turns_left() == Some(0)).then_some(Outcome::draw(Reason::QuietMoves))
            }
        })
    }

    /// How many more quiet turns draw the game, if there is a limit.
    pub fn quiet_turns_left(&self) -> Option<u32> {
        self.position()
            .quiet_limit(self.rules)
            .map(|limit| limit.saturating_sub(self.quiet_turns()))
    }

    /// Empty once the game is over.
    pub fn legal_turns(&self) -> Vec<Turn> {
        if self.outcome().is_some() { Vec::new() } else { self.position().turns(self.rules) }
    }

    /// Plays a turn.
    ///
    /// # Errors
    ///
    /// If the turn is illegal or the game is over. Nothing has changed then.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        self.play_past_draws(turn)
    }

    /// Like [`Game::play`], but repetition and the quiet limit do not stop it. Records from
    /// programs that count otherwise need this.
    ///
    /// # Errors
    ///
    /// If the turn is illegal or the game has ended in another way. Nothing has changed then.
    pub fn play_past_draws(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        let position = self.position();
        position.check(self.rules, turn)?;
        let quiet = if turn.is_quiet() { self.quiet_turns().saturating_add(1) } else { 0 };
        self.positions.push(position.after(self.rules, turn));
        self.quiet_counts.push(quiet);
        self.turns.push(turn);
        Ok(())
    }

    /// The game as it stood after its first `turns` turns.
    #[must_use]
    pub fn up_to(&self, turns: usize) -> Self {
        let turns = turns.min(self.turns.len());
        Self {
            rules: self.rules,
            positions: self.positions[..=turns].to_vec(),
            quiet_counts: self.quiet_counts[..=turns].to_vec(),
            turns: self.turns[..turns].to_vec(),
        }
    }

    /// The game from where it stood after its first `turns` turns. It forgets earlier positions.
    #[must_use]
    pub fn after(&self, turns: usize) -> Self {
        let turns = turns.min(self.turns.len());
        Self {
            rules: self.rules,
            positions: self.positions[turns..].to_vec(),
            quiet_counts: self.quiet_counts[turns..].to_vec(),
            turns: self.turns[turns..].to_vec(),
        }
    }

    /// Takes back the last turn and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        self.positions.pop();
        self.quiet_counts.pop();
        Some(turn)
    }
}
