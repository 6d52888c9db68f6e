//! A player that is another program, speaking our protocol or Sanmill's dialect of it.

use std::collections::BTreeSet;
use std::time::Duration;

use merels_engine::Limits;
use merels_records::sanmill_options;
use merels_rules::{Game, IllegalTurn, Rules, Turn};

use super::dialects::{own_options, position_command};
use super::player::{Fault, Player};
use super::process::Process;
use crate::values;

/// How programs begin the line that refuses a command.
const REFUSALS: [&str; 2] = ["info string error", "info string unsupported"];
/// The options that tell how to speak to a program.
const TELLING_OPTIONS: [&str; 3] = ["Seed", "PiecesCount", "Variant"];

pub struct External {
    process: Process,
    limits: Limits,
    /// How long it may stay silent, on top of its `movetime`.
    timeout: Duration,
    /// Whether it has a `Seed` that the user has left to the match.
    takes_seed: bool,
    speaks_sanmill: bool,
}

impl External {
    pub fn start(
        mut process: Process,
        rules: Rules,
        options: &[(String, String)],
        limits: Limits,
        timeout: Duration,
    ) -> Result<Self, Fault> {
        process.send("uci");
        let mut offered = BTreeSet::new();
        process.wait_for("uciok", timeout, |line| {
            let declared =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            offered.extend(declared.and_then(|(name, _)| {
                TELLING_OPTIONS.into_iter().find(|option| option.eq_ignore_ascii_case(name))
            }));
            (line == "uciok").then_some(())
        })?;
        let offers = |name: &str| offered.contains(name);
        let chosen = |name| options.iter().any(|(set, _)| set.eq_ignore_ascii_case(name));
        let takes_seed = offers("Seed") && !chosen("Seed");

        let speaks_sanmill = offers("PiecesCount") && !offers("Variant");
        let mut player = Self { process, limits, timeout, takes_seed, speaks_sanmill };
        let rule_options = if speaks_sanmill {
            sanmill_options(rules).map_err(|word| format!("does not play {word}"))?
        } else {
            own_options(rules)
        };
        rule_options.iter().for_each(|(name, value)| player.set(name, value));
        options.iter().for_each(|(name, value)| player.set(name, value));
        player.wait_until_ready()?;
        Ok(player)
    }

    fn set(&self, name: &str, value: &str) {
        self.process.send(&format!("setoption name {name} value {value}"));
    }

    fn wait_until_ready(&mut self) -> Result<(), Fault> {
        self.process.send("isready");
        self.process.wait_for("readyok", self.timeout, |line| {
            refusal(line).or((line == "readyok").then_some(Ok(())))
        })?
    }

    /// Sends the game so far, with `unfinished` as a move that awaits its removal, and gives the
    /// word after `bestmove`, wherever in a line that stands.
    fn ask(&mut self, game: &Game, unfinished: Option<Turn>) -> Result<String, Fault> {
        self.process.send(&position_command(game, unfinished, self.speaks_sanmill));
        self.process.send(&values::go_command(self.limits));
        let patience = self.timeout.saturating_add(self.limits.movetime.unwrap_or_default());
        self.process.wait_for("bestmove", patience, |line| {
            if line.starts_with("info string") {
                return refusal(line);
            }
            let mut words = line.split_whitespace().skip_while(|&word| word != "bestmove");
            words.next()?;
            let movement = words.next().unwrap_or_default();
            let removals: String = words.take_while(|word| word.starts_with('x')).collect();
            Some(Ok(format!("{movement}{removals}")))
        })?
    }
}

impl Player for External {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        if self.takes_seed {
            // Small enough for a program that reads it as a signed 32-bit number.
            self.set("Seed", &(seed >> 33).to_string());
        }
        self.process.send("ucinewgame");
        self.wait_until_ready()
    }

    fn choose(&mut self, game: &Game) -> Result<Turn, Fault> {
        let read = |text: &str| {
            let turn = game.rules().board().parse_turn(text);
            turn.map_err(|error| format!("answered '{}': {error}", text.escape_debug()))
        };
        let (rules, position) = (game.rules(), game.position());
        if self.speaks_sanmill && position.must_pass(rules) {
            return Ok(Turn::PASS);
        }
        let mut text = self.ask(game, None)?;
        let mut turn = read(&text)?;
        while position.check(rules, turn) == Err(IllegalTurn::RemovalNeeded) {
            let more = self.ask(game, Some(turn))?;
            if more.is_empty() {
                break;
            }
            text += &more;
            turn = read(&text)?;
        }
        Ok(turn)
    }
}

fn refusal<T>(line: &str) -> Option<Result<T, Fault>> {
    let refused = REFUSALS.iter().any(|start| line.starts_with(start));
    refused.then(|| Err(format!("refused a command: {}", line.trim_start_matches("info string "))))
}

#[cfg(unix)]
#[test]
fn a_program_has_its_timeout_and_its_movetime_to_answer() {
    let never_moves = "while read -r line; do case $line in \
        uci) echo uciok;; isready) echo readyok;; go*) echo info depth 1;; quit) exit;; esac; done";
    let process = Process::start("sh", &["-c".to_owned(), never_moves.to_owned()]).unwrap();
    let (rules, limits) = (Rules::default(), values::limits("movetime 2").unwrap());
    // Only the search is hurried, since a busy machine may be slow to start the program.
    let mut player = External::start(process, rules, &[], limits, Duration::MAX).unwrap();
    player.timeout = Duration::from_millis(1);
    assert_eq!(player.choose(&Game::new(rules)), Err("sent no bestmove within 3 ms".to_owned()));
}
