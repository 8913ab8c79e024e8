//! The gathers that bring a card to one place, or to each place in the deck.

use cards_report::Context;
use cards_report::heap::{self, MAX_CARDS_SHOWN, Place, SteerRequest};
use cards_report::parse::field;
use heap_trick::Routine;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::settings::{SEED, Settings, refusal};
use crate::fields;
use crate::prose::Prose;
use crate::refusal::Refusal;

#[derive(Deserialize, TS)]
pub struct Steer {
    settings: Settings,
    /// Blank for the crib.
    nth: String,
}

/// The routine for one target, or a crib with the initials of the gathers for each position. A
/// place that cannot be reached has neither.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Steered {
    ToTarget {
        #[ts(type = "reports.Routine | null")]
        routine: Option<Routine>,
        prose: Prose,
    },
    ToEveryPlace {
        crib: Vec<Option<String>>,
        prose: Prose,
    },
}

impl Steer {
    pub fn answer(&self) -> Result<Steered, Refusal> {
        let trick = self.settings.trick()?;
        let request = SteerRequest::from(&trick);
        if let Some(nth) = fields::one("nth", &self.nth, field::nth)? {
            let instructions = heap::steer(&request, Place::Nth(nth)).map_err(refusal)?;
            let prose = Prose::of(&instructions)?;
            return Ok(Steered::ToTarget { routine: instructions.routine, prose });
        }
        if trick.cards().map_err(refusal)? > MAX_CARDS_SHOWN {
            let cause =
                format!("the crib has a limit of {MAX_CARDS_SHOWN} cards here, so name one place");
            return Err(Refusal::at("nth", cause));
        }
        let sheet = heap::crib_sheet(&request, &Context::new(SEED)).map_err(refusal)?;
        let crib = sheet.plans.rows().map(|row| row.initials).collect();
        Ok(Steered::ToEveryPlace { crib, prose: Prose::of(&sheet)? })
    }
}
