//! The verdict on a trick, and the paths that its cards take.

use cards_report::Context;
use cards_report::heap::{CheckRequest, MAX_CARDS_SHOWN, Verdict};
use heap_trick::Routine;
use serde::Serialize;
use ts_rs::TS;

use super::settings::{SEED, Settings, refusal};
use crate::prose::Prose;
use crate::refusal::Refusal;

/// Past so many rounds, or [`MAX_CARDS_SHOWN`], the page draws only the outline of the paths.
const MOST_ROUNDS_DRAWN: usize = 30;

#[derive(Serialize, TS)]
pub struct Checked {
    #[ts(type = "reports.Verdict")]
    verdict: Verdict,
    /// Each card's position, at the start and after each round.
    paths: Vec<Vec<u64>>,
    prose: Prose,
}

impl Settings {
    pub fn check(&self) -> Result<Checked, Refusal> {
        let mut request = CheckRequest::default();
        request.trick = self.trick()?;
        let (verdict, _no_picture) = request.answer(&mut Context::new(SEED)).map_err(refusal)?;
        Ok(Checked { paths: paths(&verdict.routine)?, prose: Prose::of(&verdict)?, verdict })
    }
}

fn paths(routine: &Routine) -> Result<Vec<Vec<u64>>, heap_trick::Error> {
    if routine.cards() > MAX_CARDS_SHOWN || routine.rounds().len() > MOST_ROUNDS_DRAWN {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for start in 0..routine.cards() {
        let mut path = vec![start];
        path.extend(routine.trace(start)?.steps().iter().map(|step| step.position));
        paths.push(path);
    }
    Ok(paths)
}
