use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_merels-cli");

pub fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// The lines printed by a run that must succeed.
pub fn lines(arguments: &[&str], input: &[u8]) -> Vec<String> {
    let output = run(arguments, input);
    let said = String::from_utf8_lossy(&output.stderr);
    let are_notes = said.lines().all(|line| line.starts_with("merels-cli: note: "));
    assert!(output.status.success() && are_notes, "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}
