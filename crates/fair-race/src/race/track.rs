//! Where the contenders take their turns, on the inputs of one case at a time.

use std::collections::HashMap;

use super::task::Task;
use super::watch::Watch;
use crate::plan::Case;
use crate::timing::laps::{Pace, Turn};
use crate::timing::memory::settle_allocator;
use crate::timing::system::move_to_first_core;

pub struct Track<'t, 'a, I, A> {
    task: &'t mut Task<'a, I, A>,
    watch: Watch,
    size: usize,
    inputs: Vec<I>,
    /// The pace of each contender that has had a turn on these inputs.
    paces: HashMap<String, Pace>,
}

impl<'t, 'a, I, A> Track<'t, 'a, I, A> {
    pub fn new(task: &'t mut Task<'a, I, A>) -> Self {
        settle_allocator();
        Self { task, watch: Watch::start(), size: 0, inputs: Vec::new(), paces: HashMap::new() }
    }

    /// Makes the inputs of a case, in place of the last ones.
    pub fn load(&mut self, case: &Case) -> Result<(), String> {
        let kind = self.task.kinds.iter().find(|kind| self.task.group(kind) == case.group);
        let kind = kind.ok_or_else(|| format!("there is no race called {}", case.group))?;
        self.paces.clear();
        self.inputs.clear();
        self.inputs.extend((1..=case.inputs).map(|seed| (kind.make)(case.size, seed)));
        self.size = case.size;
        Ok(())
    }

    /// Times a contender for one slice. The error says how the contender failed.
    pub fn turn(&mut self, contender: &str) -> Result<Turn, String> {
        // Two cores can run at different speeds for minutes, so every build uses the same one.
        move_to_first_core();
        // A turn is a few passes, and each may take somewhat longer than the longest call.
        let limit =
            self.task.time_limit().saturating_add(self.task.longest_call.saturating_mul(20));
        let blame = format!("{contender} fails while it is timed at size {}", self.size);
        let job = self.watch.job(blame.clone(), limit);
        let blamed = |fault| format!("{blame}: it {fault}");

        let entrant = self.task.entrants.iter_mut().find(|entrant| entrant.name == contender);
        let function = &mut entrant.ok_or_else(|| blamed("is not in the race".into()))?.function;
        let unknown = Pace { inputs: self.inputs.len(), pass: None };
        let pace = self.paces.entry(contender.into()).or_insert(unknown);
        pace.take_turn(|slice| function.time(&self.inputs, slice, &job)).map_err(blamed)
    }
}
