//! Standard output and standard error, a line at a time.

use std::io::{self, Write};

/// Writes `message` to standard error, on one line.
pub fn complain(message: &str) {
    let line = message.split_whitespace().collect::<Vec<_>>().join(" ");
    // With standard error closed too, only the exit code is left to tell of it.
    let _ = writeln!(io::stderr(), "merels-cli: {line}");
}

/// Writes one whole line at once, so that threads never mix theirs.
pub fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}
