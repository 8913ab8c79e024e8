//! One card's story, told by the formula and by the simulation.

use cards_report::Context;
use cards_report::heap::{self, MrunRequest, Pick, Place, RunRequest};
use cards_report::parse::field;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::settings::{SEED, Settings, refusal};
use crate::fields;
use crate::refusal::Refusal;

/// The simulation runs at every keystroke, so a larger deck gets the formula alone.
const MOST_CARDS_DEALT: u64 = 1_000_000;

#[derive(Deserialize, TS)]
pub struct Follow {
    settings: Settings,
    position: String,
}

#[derive(Serialize, TS)]
pub struct Followed {
    calculation: Calculation,
    simulation: Option<Simulation>,
}

#[derive(Serialize, TS)]
struct Calculation {
    cards: u64,
    start: u64,
    position: u64,
    rounds: Vec<RoundFormula>,
    formula: WholeFormula,
}

/// One round, as `position = (x + constant) / heaps`.
#[derive(Serialize, TS)]
struct RoundFormula {
    before: u64,
    from_bottom: bool,
    constant: u128,
    heaps: u64,
    position: u64,
}

/// All the rounds, as `position = base + (x + rest) / divisor`.
#[derive(Serialize, TS)]
struct WholeFormula {
    from_bottom: bool,
    base: u64,
    rest: u64,
    divisor: u64,
}

#[derive(Serialize, TS)]
struct Simulation {
    card: String,
    rounds: Vec<Step>,
    /// For each round, the names in each heap, unless they are too many to show.
    heaps: Option<Vec<Vec<Vec<String>>>>,
}

#[derive(Serialize, TS)]
struct Step {
    heap: u64,
    position: u64,
}

impl Follow {
    pub fn answer(&self) -> Result<Followed, Refusal> {
        let context = &mut Context::new(SEED);
        let position =
            fields::one("position", &self.position, field::position)?.unwrap_or_default();

        let mut by_formula = MrunRequest::default();
        by_formula.trick = self.settings.trick()?;
        by_formula.card = Pick::At(Place::Position(position));
        by_formula.explain = true;
        let calculation = Calculation::new(&by_formula.answer(context).map_err(refusal)?);
        if calculation.cards > MOST_CARDS_DEALT {
            return Ok(Followed { calculation, simulation: None });
        }

        let mut by_dealing = RunRequest::default();
        by_dealing.trick = by_formula.trick;
        by_dealing.card = by_formula.card;
        let simulation = Simulation::new(&by_dealing.answer(context).map_err(refusal)?);
        Ok(Followed { calculation, simulation: Some(simulation) })
    }
}

impl Calculation {
    fn new(report: &heap::Calculation) -> Self {
        let working = report.working.as_ref().expect("the request has `explain` set");
        let mut rounds = Vec::new();
        for round in &working.rounds {
            let heap::RoundFormula { before, from_bottom, constant, heaps, position, .. } = *round;
            rounds.push(RoundFormula { before, from_bottom, constant, heaps, position });
        }
        let heap::Numbers { from_bottom, base, rest, divisor } = working.formula;
        Self {
            cards: working.cards,
            start: report.start,
            position: report.position,
            rounds,
            formula: WholeFormula { from_bottom, base, rest, divisor },
        }
    }
}

impl Simulation {
    fn new(report: &heap::Simulation) -> Self {
        let steps = report.rounds.iter();
        Self {
            card: report.card.clone(),
            rounds: steps.map(|step| Step { heap: step.heap, position: step.position }).collect(),
            heaps: report.heaps.clone(),
        }
    }
}
