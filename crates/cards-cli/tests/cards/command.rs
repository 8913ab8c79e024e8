//! Runs the command once.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const CARDS: &str = env!("CARGO_BIN_EXE_cards");

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

/// With arguments that hold no spaces, and no input.
pub fn cards(line: &str) -> Outcome {
    piped(line, "")
}

pub fn piped(line: &str, input: impl AsRef<[u8]>) -> Outcome {
    with_args(line.split_whitespace(), input)
}

pub fn with_args<'a>(args: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> Outcome {
    let mut command = Command::new(CARDS);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments does not wait to be fed.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}
