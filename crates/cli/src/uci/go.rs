//! `go`: a search or a count of turns, on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use merels_engine::{Engine, Limits, Score, SearchProgress};
use merels_rules::{Game, Position, Rules};

use super::reply::{say_error, with_turns};
use crate::output::say;
use crate::skill::Skill;
use crate::values;

/// How often a wait for a search looks out for `quit`.
const QUIT_POLL: Duration = Duration::from_millis(20);
const DEEPEST_PERFT: u32 = 64;
/// A count this shallow takes a millisecond at most, so it need not watch for `stop`.
const QUICK_PERFT: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Search(Limits),
    /// Searches until the next command, and holds its answer back until then.
    Infinite,
    Perft(u32),
}

impl Request {
    pub fn read(arguments: &str) -> Result<Self, String> {
        match arguments.split_once(' ').unwrap_or((arguments, "")) {
            ("infinite", "") => Ok(Self::Infinite),
            ("perft", depth) => values::number("perft", depth, 0..=DEEPEST_PERFT).map(Self::Perft),
            _ => values::limits(arguments).map(Self::Search),
        }
    }
}

pub struct Running {
    request: Request,
    stop: Arc<AtomicBool>,
    thread: thread::Thread,
    done: mpsc::Receiver<io::Result<()>>,
}

impl Running {
    pub fn start(
        request: Request,
        game: Game,
        skill: Skill,
        engine: Arc<Mutex<Engine>>,
        stop: Arc<AtomicBool>,
    ) -> Result<Self, String> {
        let (sender, done) = mpsc::channel();
        let flag = Arc::clone(&stop);
        let work = move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            sender.send(answer(request, &game, skill, &mut engine, &flag))
        };
        let spawned = thread::Builder::new().spawn(work);
        let handle = spawned.map_err(|error| format!("cannot start the search: {error}"))?;
        Ok(Self { request, stop, thread: handle.thread().clone(), done })
    }

    /// Waits for the answer. Once `quitting` is set, a search that outlasts `grace` is stopped.
    pub fn finish(self, quitting: &AtomicBool, grace: Duration) -> io::Result<()> {
        if self.request != Request::Infinite
            && let Some(result) = self.wait_for_answer(quitting, grace)
        {
            return result;
        }
        self.stop.store(true, Ordering::Relaxed);
        self.thread.unpark();
        self.done.recv().unwrap_or_else(|_| Err(io::Error::other("the search failed")))
    }

    /// `None` if the search has used up its grace, or its thread is gone.
    fn wait_for_answer(&self, quitting: &AtomicBool, grace: Duration) -> Option<io::Result<()>> {
        while !quitting.load(Ordering::Relaxed) {
            match self.done.recv_timeout(QUIT_POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return ended.ok(),
            }
        }
        self.done.recv_timeout(grace).ok()
    }
}

fn answer(
    request: Request,
    game: &Game,
    skill: Skill,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> io::Result<()> {
    let limits = match request {
        Request::Perft(depth) => {
            return match perft(game.rules(), game.position(), depth, stop) {
                Some(count) => say(format_args!("perft {count}")),
                None => say_error("perft was stopped"),
            };
        }
        Request::Search(limits) => limits,
        Request::Infinite => Limits { depth: Some(u32::MAX), ..Limits::default() },
    };
    let report = &mut |progress: &SearchProgress| {
        if say(info_line(game, progress)).is_err() {
            stop.store(true, Ordering::Relaxed);
        }
    };
    let turn = skill.search(engine, game, limits, stop, report);
    while request == Request::Infinite && !stop.load(Ordering::Relaxed) {
        thread::park();
    }
    // A match runner waits for `bestmove`, so an error must not be the last word.
    let turn = turn.or_else(|error| say_error(&error.to_string()).map(|()| None))?;
    let text = turn.map_or("none".to_owned(), |turn| game.rules().board().turn_text(turn));
    say(format_args!("bestmove {text}"))
}

fn info_line(game: &Game, progress: &SearchProgress) -> String {
    let &SearchProgress { depth, nodes, elapsed, .. } = progress;
    // UCI counts a forced end in the winner's turns alone.
    let score = match progress.score {
        Score::Estimate(hundredths) => format!(" score cp {hundredths}"),
        Score::WinIn(turns) => format!(" score mate {}", turns.div_ceil(2)),
        Score::LossIn(turns) => format!(" score mate -{}", turns.div_ceil(2)),
    };
    let (speed, time) = (values::per_second(nodes, elapsed), elapsed.as_millis());
    let head = format!("info depth {depth}{score} nodes {nodes} nps {speed} time {time} pv");
    with_turns(&head, game, &progress.line)
}

fn perft(rules: Rules, position: Position, depth: u32, stop: &AtomicBool) -> Option<u64> {
    if depth <= QUICK_PERFT {
        return Some(position.perft(rules, depth));
    }
    if stop.load(Ordering::Relaxed) {
        return None;
    }
    let turns = position.turns(rules).into_iter();
    turns.map(|turn| perft(rules, position.after(rules, turn), depth - 1, stop)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a count is stopped when `quit` has been read before it starts.
    fn is_stopped_by_quit(depth: u32, grace: Duration) -> bool {
        let (game, stop) = (Game::new(Rules::default()), Arc::new(AtomicBool::new(false)));
        let (sender, done) = mpsc::channel();
        let flag = Arc::clone(&stop);
        let counter = thread::spawn(move || {
            let count = perft(game.rules(), game.position(), depth, &flag);
            sender.send(Ok(())).unwrap();
            count
        });
        let (request, thread) = (Request::Perft(depth), counter.thread().clone());
        Running { request, stop, thread, done }.finish(&AtomicBool::new(true), grace).unwrap();
        counter.join().unwrap().is_none()
    }

    #[test]
    fn quit_stops_only_what_outlasts_its_grace() {
        assert!(!is_stopped_by_quit(6, Duration::MAX));
        assert!(is_stopped_by_quit(30, Duration::ZERO));
    }
}
