//! The line protocol. One thread reads, one obeys the commands in order, and one searches.

mod go;
mod input;
mod options;
mod position;
mod reply;

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use merels_engine::Engine;
use merels_rules::{Game, Side};

use crate::failure::Failure;
use crate::output::say;
use go::{Request, Running};
use input::{Line, MOST_LINE_BYTES};
use options::{Effect, Options};
use reply::{say_error, with_turns};

/// How long each search may go on once `quit` has been read, so that a script ending in `quit`
/// gets proper answers and a long search still ends.
const QUIT_GRACE: Duration = Duration::from_secs(1);

struct Server {
    options: Options,
    game: Game,
    engine: Arc<Mutex<Engine>>,
    running: Option<Running>,
    /// `quit` has been read, though commands before it may still be waiting.
    quitting: Arc<AtomicBool>,
}

pub fn run() -> Result<(), Failure> {
    let options = Options::default();
    let mut server = Server {
        game: Game::new(options.rules()),
        options,
        engine: Arc::new(Mutex::new(Engine::new(rand::random()))),
        running: None,
        quitting: Arc::default(),
    };
    for line in input::lines(Arc::clone(&server.quitting)) {
        let line = line.map_err(Failure::Input)?;
        match line.command() {
            "isready" => say("readyok")?,
            "quit" => break,
            _ => {
                server.finish_search()?;
                match server.obey(&line) {
                    Ok(Some(reply)) => say(reply)?,
                    Ok(None) => {}
                    Err(cause) => say_error(&cause)?,
                }
            }
        }
    }
    Ok(server.finish_search()?)
}

impl Server {
    fn engine(&self) -> MutexGuard<'_, Engine> {
        self.engine.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finish_search(&mut self) -> io::Result<()> {
        self.running.take().map_or(Ok(()), |running| running.finish(&self.quitting, QUIT_GRACE))
    }

    /// Carries out a command and gives its reply, or says what is wrong and changes nothing.
    fn obey(&mut self, line: &Line) -> Result<Option<String>, String> {
        match (line.command(), line.arguments()) {
            _ if line.is_too_long => {
                return Err(format!("the line is longer than {} MB", MOST_LINE_BYTES >> 20));
            }
            ("setoption", arguments) => self.set_option(arguments)?,
            ("position", arguments) => self.game = position::read(self.options.rules(), arguments)?,
            ("go", arguments) => {
                let (request, skill) = (Request::read(arguments)?, self.options.skill());
                let (game, engine) = (self.game.clone(), Arc::clone(&self.engine));
                self.running =
                    Some(Running::start(request, game, skill, engine, line.stop_flag())?);
            }
            ("ucinewgame", "") => self.game = Game::new(self.options.rules()),
            // The reader has already stopped the search.
            ("stop", _) => {}
            (question, "") => return self.answer(question).map(Some),
            (command @ ("uci" | "ucinewgame" | "legal" | "fen" | "outcome" | "probe"), _) => {
                return Err(format!("nothing may follow '{command}'"));
            }
            (command, _) => return Err(format!("unknown command '{command}'")),
        }
        Ok(None)
    }

    fn answer(&self, question: &str) -> Result<String, String> {
        let game = &self.game;
        Ok(match question {
            "uci" => format!(
                "id name Merels {}\nid author the Merels project\n{}\nuciok",
                env!("CARGO_PKG_VERSION"),
                options::declarations(self.options.rules().variant)
            ),
            "legal" => with_turns("legal", game, &game.legal_turns()),
            "fen" => format!("fen {}", game.position_text()),
            "outcome" => game.outcome().map_or("outcome none".to_owned(), |outcome| {
                let winner = outcome.winner.map_or("draw", Side::name);
                format!("outcome {winner} {}", outcome.reason.name())
            }),
            "probe" => {
                let entry = self.engine().tables_mut().probe(game.rules(), &game.position());
                let entry = entry.map_err(|error| error.to_string())?;
                format!("probe {}", entry.map_or("unknown", |entry| entry.value.name()))
            }
            _ => return Err(format!("unknown command '{question}'")),
        })
    }

    fn set_option(&mut self, arguments: &str) -> Result<(), String> {
        match self.options.set(arguments)? {
            Some(Effect::Seed(seed)) => self.engine().reseed(seed),
            Some(Effect::Tables(tables)) => *self.engine().tables_mut() = *tables,
            None => {}
        }
        self.game = position::carry_over(&self.game, self.options.rules());
        Ok(())
    }
}
