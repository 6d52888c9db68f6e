//! Inputs that are too long, and what a command lacks.

use std::io::{BufRead, BufReader, Write};

use crate::common::{lines, run, spawn};

fn complaint(arguments: &[&str]) -> String {
    let output = run(arguments, b"");
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_protocol_refuses_a_long_line_before_it_ends_and_then_goes_on() {
    let mut child = spawn(&["uci"]);
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    input.write_all(&vec![b'a'; 3 << 20]).unwrap();
    assert_eq!(replies.next().unwrap(), "info string error the line is longer than 1 MB");
    input.write_all(b" quit\nisready\n").unwrap();
    drop(input);
    assert_eq!(replies.collect::<Vec<_>>(), ["readyok"]);
    assert!(child.wait().unwrap().success());

    let longest = format!("isready{}\n", " ".repeat((1 << 20) - "isready".len()));
    assert_eq!(lines(&["uci"], longest.as_bytes()), ["readyok"]);
}

#[test]
fn a_file_that_is_too_large_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((16 << 20) + 1).unwrap();
    let path = file.path().to_str().unwrap();
    for arguments in [&["critical", path, "easy"][..], &["dial", "fit", "--scores", path]] {
        assert!(complaint(arguments).ends_with(": it is larger than 16 MB\n"));
    }
}

#[test]
fn perfect_says_what_it_lacks() {
    let said = |variant| complaint(&["match", "perfect", "easy", "--variant", variant]);
    assert!(said("twelve").contains("needs the complete solution of Twelve Men's Morris"));
    assert!(said("lasker").contains("Perfect plays only Six, and Nine or Twelve"));
}
