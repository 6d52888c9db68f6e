//! Reads commands ahead of those being obeyed, so that `stop` and `quit` never wait in the queue.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread;

use super::go::Request;

pub const MOST_LINE_BYTES: usize = 1 << 20;
/// With this much waiting to be obeyed, nothing more is read until some of it has been.
const MOST_WAITING_BYTES: usize = 64 << 20;
/// About what a line takes besides its text.
const LINE_OVERHEAD: usize = 128;

struct Backlog {
    bytes: AtomicUsize,
    reader: thread::Thread,
}

pub struct Line {
    /// Its words, with one space between each two. One that is too long has none.
    text: String,
    pub is_too_long: bool,
    stop: Arc<AtomicBool>,
    backlog: Arc<Backlog>,
}

impl Drop for Line {
    fn drop(&mut self) {
        self.backlog.bytes.fetch_sub(self.text.len() + LINE_OVERHEAD, Ordering::Relaxed);
        self.backlog.reader.unpark();
    }
}

impl Line {
    fn new(bytes: &[u8], backlog: &Arc<Backlog>) -> Self {
        let is_too_long = bytes.len() > MOST_LINE_BYTES && !bytes.ends_with(b"\n");
        let text = String::from_utf8_lossy(if is_too_long { &[] } else { bytes });
        let words: Vec<&str> = text.trim_start_matches('\u{FEFF}').split_whitespace().collect();
        let text = words.join(" ");
        backlog.bytes.fetch_add(text.len() + LINE_OVERHEAD, Ordering::Relaxed);
        Self { text, is_too_long, stop: Arc::default(), backlog: Arc::clone(backlog) }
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
        if let Err(error) = forward(&quitting, &sender) {
            // Nobody is left to tell if this fails.
            let _ = sender.send(Err(error));
        }
    });
    receiver
}

fn forward(quitting: &AtomicBool, sender: &mpsc::Sender<io::Result<Line>>) -> io::Result<()> {
    let backlog = Arc::new(Backlog { bytes: AtomicUsize::new(0), reader: thread::current() });
    let (mut input, mut searches) = (io::stdin().lock(), Unstopped::default());
    loop {
        while backlog.bytes.load(Ordering::Relaxed) > MOST_WAITING_BYTES {
            thread::park();
        }
        let mut bytes = Vec::new();
        if input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let line = Line::new(&bytes, &backlog);
        let is_too_long = line.is_too_long;
        match line.command() {
            "" if !is_too_long => continue,
            "go" => searches.add(&line),
            "stop" => searches.stop_latest(),
            "quit" => quitting.store(true, Ordering::Relaxed),
            _ => {}
        }
        if sender.send(Ok(line)).is_err() {
            return Ok(());
        }
        // The refusal has gone first, since the line may never end.
        if is_too_long {
            input.skip_until(b'\n')?;
        }
    }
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
