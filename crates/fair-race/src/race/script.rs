//! A contender in another process. [`Race::script`](crate::Race::script) describes what is said.

use std::process::Command;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::function::{Call, Function};
use super::watch::{Job, catch};
use crate::peer::Peer;
use crate::timing::laps::Slice;
use crate::timing::stopwatch::Times;

pub struct Script<D> {
    /// Turns an input into what the program is sent.
    pub describe: D,
    pub command: Command,
    /// The program is started when it is first needed.
    pub peer: Option<Peer>,
}

#[derive(Serialize)]
struct Request<T> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inputs: Vec<T>,
    passes: usize,
}

#[derive(Deserialize)]
struct Reply<A> {
    seconds: f64,
    answer: A,
}

impl<D> Script<D> {
    /// Sends these inputs, if any, and asks for so many passes through the last that were sent.
    fn ask<I, T: Serialize, A: DeserializeOwned>(
        &mut self,
        inputs: &[I],
        passes: usize,
        job: &Job<'_>,
    ) -> Result<Call<A>, String>
    where
        D: FnMut(&I) -> T,
    {
        let inputs = catch(|| inputs.iter().map(&mut self.describe).collect())?;
        // A program that fails is not put back, so it starts afresh if it is needed again.
        let mut peer = self.peer.take().map_or_else(|| Peer::start(&mut self.command, ""), Ok)?;
        let Reply { seconds, answer } = peer.ask(&Request { inputs, passes }, job.limit)?;
        self.peer = Some(peer);
        let time = Duration::try_from_secs_f64(seconds)
            .map_err(|_| format!("says that it took {seconds} seconds"))?;
        Ok(Call { answer, time, weight: None })
    }
}

impl<I, A: DeserializeOwned, T: Serialize, D: FnMut(&I) -> T> Function<I, A> for Script<D> {
    fn call(&mut self, input: &I, job: &Job<'_>) -> Result<Call<A>, String> {
        self.ask(std::slice::from_ref(input), 1, job)
    }

    fn time(&mut self, inputs: &[I], slice: Slice, job: &Job<'_>) -> Result<Times, String> {
        let new_inputs = if slice.is_first { inputs } else { &[] };
        let Call::<A> { time, .. } = self.ask(new_inputs, slice.passes, job)?;
        Ok(Times { calls: time, in_all: time })
    }
}
