//! One card's story, told by the formula and by the simulation.

use cards_report::Context;
use cards_report::heap::{Calculation, MrunRequest, Pick, Place, RunRequest, Simulation};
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
    #[ts(type = "reports.Calculation")]
    calculation: Calculation,
    #[ts(type = "reports.Simulation | null")]
    simulation: Option<Simulation>,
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
        let calculation = by_formula.answer(context).map_err(refusal)?;
        if by_formula.trick.cards()? > MOST_CARDS_DEALT {
            return Ok(Followed { calculation, simulation: None });
        }

        let mut by_dealing = RunRequest::default();
        by_dealing.trick = by_formula.trick;
        by_dealing.card = by_formula.card;
        let simulation = by_dealing.answer(context).map_err(refusal)?;
        Ok(Followed { calculation, simulation: Some(simulation) })
    }
}
