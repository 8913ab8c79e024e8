//! Why the trick works: the verdict on some settings, one card's story, and the way to a target.

use cards_report::heap::{
    self, Calculation, CheckRequest, CribSheet, DeckSize, Instructions, MAX_CARDS_SHOWN,
    MrunRequest, Pick, Place, RunRequest, Simulation, SteerRequest, Trick, Verdict,
};
use cards_report::parse::field;
use cards_report::{Context, Setting};
use heap_trick::{Routine, Trace};
use serde::{Deserialize, Serialize};

use crate::fields;
use crate::prose::Prose;
use crate::refusal::Refusal;

/// Past so many rounds, or [`MAX_CARDS_SHOWN`], the page draws only the outline of the paths.
const MOST_ROUNDS_DRAWN: usize = 30;
/// The simulation runs at every keystroke, so a larger deck gets the formula alone.
const MOST_CARDS_DEALT: u64 = 1_000_000;
/// Nothing on this screen is random.
const SEED: u64 = 0;

#[derive(Deserialize)]
pub struct Settings {
    cards: String,
    heaps: String,
    rounds: String,
    gather: String,
    deal: String,
}

#[derive(Deserialize)]
pub struct Follow {
    settings: Settings,
    position: String,
}

#[derive(Deserialize)]
pub struct Steer {
    settings: Settings,
    /// Blank for the crib.
    nth: String,
}

#[derive(Serialize)]
pub struct Checked {
    verdict: Verdict,
    prose: Prose,
    paths: Vec<Trace>,
}

#[derive(Serialize)]
pub struct Followed {
    calculation: Calculation,
    simulation: Option<Simulation>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Steered {
    ToTarget { instructions: Instructions, prose: Prose },
    ToEveryPlace { crib: CribSheet, prose: Prose },
}

impl Settings {
    pub fn check(&self) -> Result<Checked, Refusal> {
        let mut request = CheckRequest::default();
        request.trick = self.trick()?;
        let (verdict, _no_picture) = request.answer(&mut Context::new(SEED)).map_err(refusal)?;
        Ok(Checked { prose: Prose::of(&verdict)?, paths: paths(verdict.routine())?, verdict })
    }

    fn trick(&self) -> Result<Trick, Refusal> {
        let mut trick = Trick::default();
        if let Some(cards) = fields::one("cards", &self.cards, field::cards)? {
            trick.deck.size = DeckSize::Cards(cards);
        }
        if let Some(heaps) = fields::list("heaps", &self.heaps, field::heaps)? {
            trick.routine.heaps = heaps;
        }
        if let Some(gathers) = fields::list("gather", &self.gather, field::gather)? {
            trick.routine.gathers = gathers;
        }
        trick.routine.rounds = fields::one("rounds", &self.rounds, field::rounds)?;
        trick.routine.deal = fields::one("deal", &self.deal, str::parse)?.unwrap_or_default();
        Ok(trick)
    }
}

fn paths(routine: &Routine) -> Result<Vec<Trace>, heap_trick::Error> {
    if routine.cards() > MAX_CARDS_SHOWN || routine.rounds().len() > MOST_ROUNDS_DRAWN {
        return Ok(Vec::new());
    }
    (0..routine.cards()).map(|start| routine.trace(start)).collect()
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
        if by_formula.trick.cards().map_err(refusal)? > MOST_CARDS_DEALT {
            return Ok(Followed { calculation, simulation: None });
        }

        let mut by_dealing = RunRequest::default();
        by_dealing.trick = by_formula.trick;
        by_dealing.card = by_formula.card;
        Ok(Followed { calculation, simulation: Some(by_dealing.answer(context).map_err(refusal)?) })
    }
}

impl Steer {
    pub fn answer(&self) -> Result<Steered, Refusal> {
        let trick = self.settings.trick()?;
        let mut request = SteerRequest::default();
        request.deck = trick.deck.clone();
        request.heaps.clone_from(&trick.routine.heaps);
        request.deal = trick.routine.deal;

        if let Some(nth) = fields::one("nth", &self.nth, field::nth)? {
            let instructions = heap::steer(&request, Place::Nth(nth)).map_err(refusal)?;
            return Ok(Steered::ToTarget { prose: Prose::of(&instructions)?, instructions });
        }
        if trick.cards().map_err(refusal)? > MAX_CARDS_SHOWN {
            let cause =
                format!("the crib has a limit of {MAX_CARDS_SHOWN} cards here, so name one place");
            return Err(Refusal::at("nth", cause));
        }
        let crib = heap::crib_sheet(&request, &Context::new(SEED)).map_err(refusal)?;
        let mut prose = Prose::of(&crib)?;
        if let Some(heaps) = crib.handy_heaps() {
            // The form also has rounds and a gather, which must suit the new heaps. Any heap can go on top.
            prose.add_to_suggestions(Setting::Rounds, &heaps.len().to_string());
            prose.add_to_suggestions(Setting::Gather, "top");
        }
        Ok(Steered::ToEveryPlace { crib, prose })
    }
}

/// The error, beside the field that would mend it.
fn refusal(error: heap::Error) -> Refusal {
    Refusal::at_setting(error.setting(), error)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// Every suggestion in an answer, as the fields that it fills.
    fn suggestions(answer: &impl Serialize) -> Vec<Value> {
        let answer = json!(answer);
        let lines =
            answer["prose"].as_object().unwrap().values().flat_map(|part| part.as_array().unwrap());
        let pieces = lines.flat_map(|line| line.as_array().unwrap());
        pieces.filter_map(|piece| piece.get("fill")).cloned().collect()
    }

    fn read(fields: &Value) -> Settings {
        serde_json::from_value(fields.clone()).unwrap()
    }

    fn crib(fields: &Value) -> Steered {
        Steer { settings: read(fields), nth: String::new() }.answer().unwrap()
    }

    #[test]
    fn every_suggestion_gives_a_form_on_which_the_trick_works() {
        let routines = [
            ["3", "3", "middle"],
            ["3", "", "t,m,b"],
            ["5", "1", "4"],
            ["4,3", "2", "top,middle"],
            ["2", "4", "bottom"],
        ];
        let mut tried = 0;
        for cards in 5..=130 {
            for [heaps, rounds, gather] in routines {
                for deal in ["face-up", "face-down"] {
                    let form = json!({
                        "cards": cards.to_string(), "heaps": heaps, "rounds": rounds, "gather": gather, "deal": deal,
                    });
                    let checked = read(&form).check().unwrap();
                    for fill in [suggestions(&checked), suggestions(&crib(&form))].concat() {
                        let mut mended = form.clone();
                        for entry in fill.as_array().unwrap() {
                            mended[entry[0].as_str().unwrap()] = entry[1].clone();
                        }
                        let verdict = json!(read(&mended).check().unwrap())["verdict"].take();
                        assert_eq!(verdict["works"], true, "{form} became {mended}");
                        tried += 1;
                    }
                }
            }
        }
        assert!(tried > 1000, "only {tried} suggestions were made");
    }
}
