//! A player that is another program, speaking our protocol or Sanmill's dialect of it.

use std::collections::BTreeSet;
use std::time::Duration;

use merels_engine::Limits;
use merels_rules::{Game, IllegalTurn, Rules, Side, Turn, Variant};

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
        let rule_options =
            if speaks_sanmill { sanmill_options(rules)? } else { own_options(rules) };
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
            let mut words =
                line.split_whitespace().skip_while(|&word| word != "bestmove").peekable();
            words.next()?;
            let movement = words.next().unwrap_or_default();
            let removal = words.next_if(|word| word.starts_with('x')).unwrap_or_default();
            Some(Ok(format!("{movement}{removal}")))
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
        let movement = self.ask(game, None)?;
        let turn = read(&movement)?;
        if game.position().check(game.rules(), turn) != Err(IllegalTurn::RemovalNeeded) {
            return Ok(turn);
        }
        read(&(movement + &self.ask(game, Some(turn))?))
    }
}

fn refusal<T>(line: &str) -> Option<Result<T, Fault>> {
    let refused = REFUSALS.iter().any(|start| line.starts_with(start));
    refused.then(|| Err(format!("refused a command: {}", line.trim_start_matches("info string "))))
}

/// Removals are sent apart, which both dialects read.
fn position_command(game: &Game, unfinished: Option<Turn>, speaks_sanmill: bool) -> String {
    let mut start = game.clone();
    while start.undo().is_some() {}
    let mut command = if start == Game::new(game.rules()) {
        "position startpos".to_owned()
    } else if speaks_sanmill {
        format!("position fen {}", sanmill_position(&start))
    } else {
        format!("position fen {}", start.position_text())
    };
    for (index, &turn) in game.turns().iter().chain(&unfinished).enumerate() {
        command += if index == 0 { " moves " } else { " " };
        command += &game.rules().board().turn_text(turn).replace('x', " x");
    }
    command
}

/// The inner, middle and outer ring, each clockwise from the top middle; then the side, the phase,
/// the action, the counts of men, and counters of which only the quiet turns matter here.
fn sanmill_position(game: &Game) -> String {
    let position = game.position();
    let symbol = |point: usize| match Side::BOTH.map(|side| position.men(side).bits() >> point & 1)
    {
        [1, _] => 'O',
        [_, 1] => '@',
        _ => '*',
    };
    let rings =
        [16, 8, 0].map(|corner| (1..=8).map(|step| symbol(corner + step % 8)).collect::<String>());
    let stage = if position.hand(position.to_move()) > 0 { "p p" } else { "m s" };
    let [white, black] =
        Side::BOTH.map(|side| format!("{} {}", position.men(side).len(), position.hand(side)));
    let (side, quiet) = (&position.to_move().name()[..1], game.quiet_turns());
    format!(
        "{} {side} {stage} {white} {black} 0 0 -1 -1 -1 -1 0 {quiet} 1 ids:nodes",
        rings.join("/")
    )
}

fn own_options(rules: Rules) -> Vec<(&'static str, String)> {
    vec![
        ("Variant", rules.variant.name().to_owned()),
        ("Flying", rules.flying.to_string()),
        ("QuietLimit", rules.quiet_limit.turns().unwrap_or(0).to_string()),
    ]
}

fn sanmill_options(rules: Rules) -> Result<Vec<(&'static str, String)>, Fault> {
    const FULL_BOARD_IS_A_DRAW: &str = "4";
    let playable = rules.quiet_limit.turns().filter(|_| rules.variant != Variant::Six);
    let quiet_limit = playable.ok_or("plays neither Six Men's nor without a quiet limit")?;
    Ok(vec![
        ("PiecesCount", rules.variant.men().to_string()),
        ("HasDiagonalLines", (rules.variant == Variant::Twelve).to_string()),
        ("MayMoveInPlacingPhase", rules.variant.slides_while_placing().to_string()),
        ("BoardFullAction", FULL_BOARD_IS_A_DRAW.to_owned()),
        ("MayFly", rules.flying.to_string()),
        ("NMoveRule", quiet_limit.to_string()),
        ("EndgameNMoveRule", quiet_limit.to_string()),
    ])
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
