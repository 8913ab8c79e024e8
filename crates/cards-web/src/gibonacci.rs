//! One Gibonacci term, and the cycle that it is part of.

use cards_report::gibonacci::{BigInt, Request, integer};
use cards_report::{Context, Listing};
use puzzles::gibonacci::PERIOD;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::refusal::{Blame, Refusal};

#[derive(Deserialize, TS)]
pub struct Term {
    n: String,
    x: String,
    y: String,
}

#[derive(Serialize, TS)]
pub struct Found {
    term: String,
    /// Twice round the cycle.
    first_terms: Vec<String>,
    /// Which of the first six terms it equals.
    place: String,
    /// How the three fields were read.
    understood: String,
}

impl Term {
    pub fn answer(&self) -> Result<Found, Refusal> {
        let context = Context::new(0);
        let mut request = Request::default();
        request.x = number("x", &self.x)?;
        request.y = number("y", &self.y)?;
        request.n = number("n", &self.n)?;
        let term = request.answer(&context).blame("n")?;
        let place = (&request.n % PERIOD).to_string();

        request.n = BigInt::from(2 * PERIOD - 1);
        request.list_terms = true;
        let first_terms = request.answer(&context)?.terms.iter().flat_map(Listing::rows).collect();
        Ok(Found { understood: term.understood(), term: term.value, first_terms, place })
    }
}

fn number(field: &str, text: &str) -> Result<BigInt, Refusal> {
    fields::one(field, text, integer)?.ok_or_else(|| Refusal::at(field, "give a whole number"))
}
