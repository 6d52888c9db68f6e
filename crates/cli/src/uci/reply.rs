//! The forms that several replies share.

use std::io;

use merels_rules::{Game, Turn};

use crate::output::say;

pub fn say_error(cause: &str) -> io::Result<()> {
    say(format_args!("info string error {}", cause.replace(char::is_control, "\u{FFFD}")))
}

pub fn with_turns(head: &str, game: &Game, turns: &[Turn]) -> String {
    let board = game.rules().board();
    turns.iter().fold(head.to_owned(), |line, &turn| line + " " + &board.turn_text(turn))
}
