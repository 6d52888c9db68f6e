//! A game with its tags, and the form in which it is exported.

use std::fmt::{self, Write};

use merels_rules::{Game, Outcome, QuietLimit, Reason, Rules, Side, Turn, Variant};

const LINE_WIDTH: usize = 79;
/// The tag of a loss on time, as chess programs write it.
const TIME_FORFEIT: (&str, &str) = ("Termination", "time forfeit");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Side),
    Draw,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner.map_or(Self::Draw, Self::Win)
    }
}

/// Its `Display` form is the export form, which reads back as an equal record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// None for a game that is unfinished, as far as the record says.
    pub result: Option<GameResult>,
    pub date: Option<String>,
    pub white: Option<String>,
    pub black: Option<String>,
    /// The tags that mean nothing to Merels, in their order.
    pub(crate) other_tags: Vec<(String, String)>,
}

impl Record {
    pub fn new(game: Game) -> Self {
        let result = game.outcome().map(GameResult::from);
        Self { game, result, date: None, white: None, black: None, other_tags: Vec::new() }
    }

    /// How the game ended. A result that the board does not show was a loss on time, a
    /// resignation or agreed.
    pub fn outcome(&self) -> Option<Outcome> {
        let on_the_board = self
            .game
            .outcome()
            .filter(|&outcome| self.result.is_none_or(|result| result == outcome.into()));
        let loss = if self.has_time_forfeit() { Reason::Time } else { Reason::Resignation };
        on_the_board.or(self.result.map(|result| match result {
            GameResult::Win(side) => Outcome { winner: Some(side), reason: loss },
            GameResult::Draw => Outcome { winner: None, reason: Reason::Agreement },
        }))
    }

    pub fn set_time_control(&mut self, seconds: u16, increment: u8) {
        self.other_tags.push(("TimeControl".into(), format!("{seconds}+{increment}")));
    }

    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.result = outcome.map(GameResult::from);
        if outcome.is_some_and(|outcome| outcome.reason == Reason::Time) {
            self.other_tags.push((TIME_FORFEIT.0.into(), TIME_FORFEIT.1.into()));
        }
    }

    fn has_time_forfeit(&self) -> bool {
        self.other_tags.iter().any(|(name, value)| {
            name.eq_ignore_ascii_case(TIME_FORFEIT.0)
                && value.trim().eq_ignore_ascii_case(TIME_FORFEIT.1)
        })
    }

    pub(crate) fn result_text(&self) -> &'static str {
        match self.result {
            Some(GameResult::Win(Side::White)) => "1-0",
            Some(GameResult::Win(Side::Black)) => "0-1",
            Some(GameResult::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    pub(crate) fn write_tags(&self, out: &mut impl Write) -> fmt::Result {
        write_tag(out, "Date", self.date.as_deref().unwrap_or("????.??.??"))?;
        write_tag(out, "White", self.white.as_deref().unwrap_or("?"))?;
        write_tag(out, "Black", self.black.as_deref().unwrap_or("?"))?;
        write_tag(out, "Result", self.result_text())?;
        write_rules(out, self.game.rules())?;
        let start = self.game.up_to(0);
        if start != Game::new(self.game.rules()) {
            write_tag(out, "FEN", &start.position_text())?;
        }
        self.other_tags.iter().try_for_each(|(name, value)| write_tag(out, name, value))
    }
}

/// The turn that follows `played` others. Black's has its number only where a line `resumes`.
pub(crate) fn numbered_turn(game: &Game, played: usize, turn: Turn, resumes: bool) -> String {
    let ply = game.positions()[0].to_move() as usize + played;
    let text = game.rules().board().turn_text(turn);
    match ply % 2 {
        0 => format!("{}. {text}", ply / 2 + 1),
        _ if resumes => format!("{}... {text}", ply / 2 + 1),
        _ => text,
    }
}

/// An empty line, and then the words in lines that fit a terminal.
pub(crate) fn write_wrapped(
    out: &mut impl Write,
    words: impl Iterator<Item = String>,
) -> fmt::Result {
    let mut width = LINE_WIDTH;
    for word in words {
        let fits = width + word.len() < LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        write!(out, "{}{word}", if fits { ' ' } else { '\n' })?;
    }
    writeln!(out)
}

pub(crate) const fn variant_title(variant: Variant) -> &'static str {
    match variant {
        Variant::Nine => "Nine Men's Morris",
        Variant::Six => "Six Men's Morris",
        Variant::Twelve => "Twelve Men's Morris",
        Variant::Lasker => "Lasker Morris",
    }
}

/// Whatever the value holds, it cannot end the tag or the line.
fn write_tag(out: &mut impl Write, name: &str, value: &str) -> fmt::Result {
    write!(out, "[{name} \"")?;
    for letter in value.chars() {
        match letter {
            '"' | '\\' => write!(out, "\\{letter}")?,
            _ if letter.is_control() => out.write_char(' ')?,
            _ => out.write_char(letter)?,
        }
    }
    writeln!(out, "\"]")
}

fn write_rules(out: &mut impl Write, rules: Rules) -> fmt::Result {
    write_tag(out, "Variant", variant_title(rules.variant))?;
    if rules.flying != Rules::standard(rules.variant).flying {
        write_tag(out, "Flying", &rules.flying.to_string())?;
    }
    if rules.quiet_limit != QuietLimit::default() {
        write_tag(out, "QuietLimit", &rules.quiet_limit.turns().unwrap_or(0).to_string())?;
    }
    Ok(())
}

/// The game's last position: bare, or with tags if it would otherwise be read under other rules.
pub fn portable_position(game: &Game) -> String {
    let mut text = game.position_text();
    if ![Variant::Nine, Variant::Six].map(Rules::standard).contains(&game.rules()) {
        let position = std::mem::take(&mut text);
        // Writing to a string cannot fail.
        let _ = write_rules(&mut text, game.rules())
            .and_then(|()| write_tag(&mut text, "FEN", &position));
    }
    text
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(out)?;
        let turns = self.game.turns().iter().enumerate();
        let words =
            turns.map(|(played, &turn)| numbered_turn(&self.game, played, turn, played == 0));
        write_wrapped(out, words.chain([self.result_text().to_owned()]))
    }
}
