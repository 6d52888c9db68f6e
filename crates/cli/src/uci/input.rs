//! Reads commands ahead of those being obeyed, so that `stop` and `quit` never wait in the queue.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread;

use super::go::Request;

pub struct Line {
    /// Its words, with one space between each two.
    text: String,
    stop: Arc<AtomicBool>,
}

impl Line {
    fn new(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let words: Vec<&str> = text.trim_start_matches('\u{FEFF}').split_whitespace().collect();
        Self { text: words.join(" "), stop: Arc::default() }
    }

    pub fn command(&self) -> &str {
        self.text.split(' ').next().unwrap_or_default()
    }

    pub fn arguments(&self) -> &str {
        self.text[self.command().len()..].trim_start()
    }

    /// For a `go`, this is set as soon as its `stop` has been read.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.stop)
    }
}

/// The lines of standard input that are not blank. `quitting` is set as soon as `quit` is read.
pub fn lines(quitting: Arc<AtomicBool>) -> mpsc::Receiver<io::Result<Line>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut searches = Unstopped::default();
        for bytes in io::stdin().lock().split(b'\n') {
            let line = bytes.map(|bytes| Line::new(&bytes));
            match line.as_ref().map(|line| (line.command(), line)) {
                Ok(("", _)) => continue,
                Ok(("go", line)) => searches.add(line),
                Ok(("stop", _)) => searches.stop_latest(),
                Ok(("quit", _)) => quitting.store(true, Ordering::Relaxed),
                _ => {}
            }
            let failed = line.is_err();
            if sender.send(line).is_err() || failed {
                break;
            }
        }
    });
    receiver
}

/// The flags of the searches asked for and not yet stopped, oldest first.
#[derive(Default)]
struct Unstopped(VecDeque<Weak<AtomicBool>>);

impl Unstopped {
    fn add(&mut self, line: &Line) {
        while self.0.front().is_some_and(|flag| flag.strong_count() == 0) {
            self.0.pop_front();
        }
        // A faulty `go` starts nothing, so the next `stop` is not meant for it.
        if Request::read(line.arguments()).is_ok() {
            self.0.push_back(Arc::downgrade(&line.stop));
        }
    }

    fn stop_latest(&mut self) {
        if let Some(flag) = self.0.pop_back().and_then(|flag| flag.upgrade()) {
            flag.store(true, Ordering::Relaxed);
        }
    }
}
