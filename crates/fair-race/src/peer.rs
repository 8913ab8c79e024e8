//! Another program that answers each line of JSON with a line of JSON.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// How long a program may take to end once its input has ended.
const TIME_TO_END: Duration = Duration::from_secs(2);

/// A running program. Its errors finish a sentence that starts with the program's name.
pub struct Peer {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<String>,
}

impl Peer {
    /// Starts a program. Its replies follow `marker`, and lines without the marker are passed over.
    pub fn start(command: &mut Command, marker: &'static str) -> Result<Self, String> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let program = command.get_program().display();
        let mut child = spawned.map_err(|cause| format!("cannot start {program}: {cause}"))?;
        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");

        // Reading or writing a pipe can block for ever, so a thread of its own does both.
        let (requests, to_send) = channel();
        let (heard, replies) = channel();
        thread::spawn(move || converse(input, output, marker, &to_send, &heard));
        Ok(Self { child, requests, replies })
    }

    /// Sends a request, and waits for the reply for at most `limit`.
    pub fn ask<T: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        limit: Duration,
    ) -> Result<T, String> {
        let line = serde_json::to_string(request)
            .map_err(|cause| format!("cannot be sent its input: {cause}"))?;
        let _ = self.requests.send(line + "\n");
        match self.replies.recv_timeout(limit) {
            Ok(reply) => serde_json::from_str(&reply)
                .map_err(|cause| format!("prints `{reply:.300}`, which cannot be read: {cause}")),
            Err(RecvTimeoutError::Timeout) => Err(format!("gives no answer in {limit:?}")),
            Err(RecvTimeoutError::Disconnected) => Err("ends without an answer".into()),
        }
    }
}

/// Sends each request and passes on its reply, until either side stops.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    marker: &str,
    requests: &Receiver<String>,
    replies: &Sender<String>,
) -> Option<()> {
    let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned());
    for request in requests {
        input.write_all(request.as_bytes()).ok()?;
        let reply = lines.find_map(|line| Some(line.strip_prefix(marker)?.to_owned()))?;
        replies.send(reply).ok()?;
    }
    // The program may still print as it ends, so its output is read to the last line.
    drop(input);
    lines.for_each(drop);
    Some(())
}

/// Ends the program's input and waits for it, so that its last work slows nobody's turn.
impl Drop for Peer {
    fn drop(&mut self) {
        drop(std::mem::replace(&mut self.requests, channel().0));
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_END {
            thread::sleep(Duration::from_millis(1));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
