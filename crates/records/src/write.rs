//! The export form of a record, of a record with its notes, and of a position.

use std::fmt::{self, Write};

use merels_rules::{Game, Question, Rules, Step, Turn, Variant};

use crate::record::{GameResult, Record};
use crate::syntax::aside::escape;
use crate::syntax::games::variant_title;
use crate::tag::{Tag, UNKNOWN, UNKNOWN_DATE};
use crate::tree::annotated::Annotated;
use crate::tree::{Part, START};

const LINE_WIDTH: usize = 79;

impl Record {
    fn write_tags(&self, out: &mut impl Write) -> fmt::Result {
        for (name, value, unknown) in [
            ("Date", &self.date, UNKNOWN_DATE),
            ("White", &self.white, UNKNOWN),
            ("Black", &self.black, UNKNOWN),
        ] {
            match value {
                Some(value) => write_tag(out, name, value)?,
                None => writeln!(out, "{}", Tag::written(name, unknown))?,
            }
        }
        write_tag(out, "Result", self.result_text())?;
        write_rules(out, self.game.rules())?;
        let start = self.game.up_to(0);
        if start != Game::new(self.game.rules()) {
            write_tag(out, "FEN", &start.position_text())?;
        }
        self.other_tags.iter().try_for_each(|tag| writeln!(out, "{tag}"))
    }
}

/// The turn that follows `played` others. Black's has its number only where a line `resumes`,
/// or where it only takes a man, and would pass for a part of White's.
fn numbered_turn(game: &Game, played: usize, turn: Turn, resumes: bool) -> String {
    let ply = game.positions()[0].to_move() as usize + played;
    let text = game.rules().board().turn_text(turn);
    match ply % 2 {
        0 => format!("{}. {text}", ply / 2 + 1),
        _ if resumes || turn.step == Step::Stay && turn.takes() => {
            format!("{}... {text}", ply / 2 + 1)
        }
        _ => text,
    }
}

/// An empty line, and then the words in lines that fit a terminal.
fn write_wrapped(out: &mut impl Write, words: impl Iterator<Item = String>) -> fmt::Result {
    let mut width = LINE_WIDTH;
    for word in words {
        let fits = width + word.len() < LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        write!(out, "{}{word}", if fits { ' ' } else { '\n' })?;
    }
    writeln!(out)
}

fn write_tag(out: &mut impl Write, name: &str, value: &str) -> fmt::Result {
    writeln!(out, "{}", Tag::new(name, value))
}

fn write_rules(out: &mut impl Write, rules: Rules) -> fmt::Result {
    if !rules.fits_the_two_switches() {
        return write_tag(out, "Variant", &rules.to_string());
    }
    write_tag(out, "Variant", variant_title(rules.variant))?;
    rules.house_rules().try_for_each(|rule| match rule.question() {
        Question::Flying => write_tag(out, "Flying", &rules.flies().to_string()),
        _ => write_tag(out, "QuietLimit", &rules.quiet_limit().unwrap_or(0).to_string()),
    })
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

impl Annotated {
    fn words(&self) -> Vec<String> {
        let (game, tree) = (&self.record.game, &self.tree);
        let braced = |id| {
            let comment = tree.note(id).comment();
            (!comment.is_empty()).then(|| format!("{{{}}}", escape(comment)))
        };
        let mut words: Vec<String> = braced(START).into_iter().collect();
        let (mut opening, mut resumes) = ("", true);
        for part in self.written_parts() {
            match part {
                Part::Open => (opening, resumes) = ("(", true),
                Part::Close => {
                    words.last_mut().into_iter().for_each(|word| word.push(')'));
                    resumes = true;
                }
                Part::Move(id, played) | Part::Repeat(id, played) => {
                    let Some(turn) = tree.turn(id) else { continue };
                    let is_first_time = matches!(part, Part::Move(..));
                    let mark = tree.note(id).mark.filter(|_| is_first_time);
                    let text = numbered_turn(game, played, turn, resumes);
                    words.push(format!("{opening}{text}{}", mark.map_or("", |mark| mark.text())));
                    let comment = braced(id).filter(|_| is_first_time);
                    (opening, resumes) = ("", comment.is_some());
                    words.extend(comment);
                }
            }
        }
        words
    }
}

impl fmt::Display for Annotated {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut record = self.record.clone();
        // An analysis has no game, and its result is that of its main line.
        let last = self.tree.end_of_line(START);
        let is_analysis = last != self.tree.end() && record.result.is_none();
        if let Some(line) = self.game_to(last).filter(|_| is_analysis) {
            record.result = GameResult::of_moves(&line);
        }
        record.write_tags(out)?;
        write_wrapped(out, self.words().into_iter().chain([record.result_text().to_owned()]))
    }
}
