//! Contenders in another process, such as a Python script or an earlier build. Both ends of the
//! conversation are here, and [`Case::rivals`](super::Case::rivals) describes it.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::turns::Runner;
use crate::Error;

#[derive(Serialize, Deserialize)]
struct Request {
    contender: String,
    /// Without this, the contender is to be checked.
    calls: Option<u64>,
}

/// The reply to a check.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Checked {
    Answered { is_right: bool, answer: Value, peak_bytes: Option<u64> },
    Planned { seconds: f64, quality: Option<Value> },
}

/// A running program, which its contenders share.
pub struct Rival {
    program: String,
    child: RefCell<Child>,
    requests: RefCell<Option<ChildStdin>>,
    replies: RefCell<BufReader<ChildStdout>>,
}

impl Rival {
    /// Starts the program, and returns it with the names of its contenders.
    pub fn start(command: &mut Command) -> Result<(Rc<Self>, Vec<String>), Error> {
        stay_on_this_core();
        let program = command.get_program().display().to_string();
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned
            .map_err(|cause| Error::Rival { program: program.clone(), cause: cause.to_string() })?;
        let requests = RefCell::new(child.stdin.take());
        let replies = RefCell::new(BufReader::new(child.stdout.take().expect("it is piped")));
        let rival = Self { program, child: RefCell::new(child), requests, replies };
        let names = rival.hear()?;
        Ok((Rc::new(rival), names))
    }

    pub fn check(&self, contender: &str) -> Result<Checked, Error> {
        self.ask(&Request { contender: contender.into(), calls: None })
    }

    /// One of the program's contenders, ready to be timed.
    pub fn runner(self: &Rc<Self>, contender: &str) -> Runner<'static> {
        let rival = Rc::clone(self);
        let name = contender.to_owned();
        Runner::new(contender, move |calls| {
            let seconds = rival.ask(&Request { contender: name.clone(), calls: Some(calls) })?;
            Duration::try_from_secs_f64(seconds).map_err(|cause| rival.error(cause))
        })
    }

    fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Error> {
        if let Some(requests) = self.requests.borrow_mut().as_mut() {
            say(requests, request).map_err(|cause| self.error(cause))?;
        }
        self.hear()
    }

    fn hear<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let mut line = String::new();
        self.replies.borrow_mut().read_line(&mut line).map_err(|cause| self.error(cause))?;
        if line.is_empty() {
            return Err(self.error("it ended early"));
        }
        serde_json::from_str(&line).map_err(|cause| self.error(format!("{cause}, in {line:?}")))
    }

    fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::Rival { program: self.program.clone(), cause: cause.to_string() }
    }
}

impl Drop for Rival {
    /// Ends the program's input, and waits, so that its last work slows nobody's turn.
    fn drop(&mut self) {
        self.requests.take();
        let _ = self.child.get_mut().wait();
    }
}

/// The other end: offers these runners to the process that started this one, until it has enough.
pub fn serve(runners: &mut [Runner<'_>]) -> Result<(), Box<dyn std::error::Error>> {
    let names: Vec<&String> = runners.iter().map(|runner| &runner.name).collect();
    say(&mut io::stdout(), &names)?;
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let runner = runners.iter_mut().find(|runner| runner.name == request.contender);
        let (runner, calls) = runner.zip(request.calls).ok_or("the request is not understood")?;
        say(&mut io::stdout(), &(runner.clock)(calls)?.as_secs_f64())?;
    }
    Ok(())
}

fn say(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

/// Keeps this thread, and the programs that it starts, on one core. Two cores of a shared machine
/// can run at different speeds for minutes, and taking turns would not cancel that.
#[cfg(target_os = "linux")]
fn stay_on_this_core() {
    use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
    let mut cores = CpuSet::new();
    cores.set(sched_getcpu());
    // If it is not allowed, the times are only noisier.
    let _ = sched_setaffinity(None, &cores);
}

#[cfg(not(target_os = "linux"))]
fn stay_on_this_core() {}
