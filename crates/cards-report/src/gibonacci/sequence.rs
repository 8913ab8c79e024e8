//! A request for a term, and the report that answers it.

use std::io;

use num_bigint::BigInt;
use puzzles::gibonacci::{PERIOD, gibonacci, gibonacci_mod};
use serde::Serialize;
use user_text::excerpt;

use crate::context::Context;
use crate::error::Error;
use crate::listing::{Listing, MAX_ROWS};
use crate::report::Report;
use crate::text::Text;
use crate::text::wording::in_threes;

/// A request for a term of the sequence G(n) = G(n-1) - G(n-2).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// The index of the term, counted from 0.
    pub n: BigInt,
    /// The first term, G(0).
    pub x: BigInt,
    /// The second term, G(1).
    pub y: BigInt,
    /// If this is set, each term is given modulo this number, from 0 to one less than it.
    pub modulus: Option<BigInt>,
    /// Whether to list every term from G(0) to G(n).
    pub list_terms: bool,
}

/// A Gibonacci term, with all the terms before it if they were asked for. The numbers are strings,
/// since they may have any size.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Sequence {
    /// The term that was asked for.
    pub value: String,
    /// Every term from G(0) to G(n), if [`Request::list_terms`] was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<Listing<String>>,
    n: String,
    x: String,
    y: String,
}

impl Request {
    /// Finds the term.
    ///
    /// # Errors
    /// Fails if `n` is negative, if the modulus is not positive, or if the terms are too many to
    /// list.
    pub fn answer(&self, context: &Context) -> Result<Sequence, Error> {
        Ok(Sequence {
            value: self.term(self.n.clone())?,
            terms: if self.list_terms { Some(self.terms(context)?) } else { None },
            n: self.n.to_string(),
            x: self.x.to_string(),
            y: self.y.to_string(),
        })
    }

    fn terms(&self, context: &Context) -> Result<Listing<String>, Error> {
        let last = u64::try_from(&self.n).ok().filter(|&last| last < MAX_ROWS);
        let last = last.ok_or_else(|| {
            let n = excerpt(&self.n.to_string());
            Error::new(format!("the terms up to N = {n} are past the limit of {MAX_ROWS} rows"))
        })?;

        // Writing out a long number takes far longer than finding it, so do that once for each.
        let mut cycle = Vec::new();
        for n in 0..PERIOD {
            cycle.push(self.term(n.into())?);
        }
        Ok(Listing::new(last + 1, context, move |n| cycle[n as usize % PERIOD].clone()))
    }

    fn term(&self, n: BigInt) -> Result<String, Error> {
        let value = match &self.modulus {
            Some(modulus) => gibonacci_mod(n, self.x.clone(), self.y.clone(), modulus.clone()),
            None => gibonacci(n, self.x.clone(), self.y.clone()),
        };
        Ok(value.map_err(Error::new)?.to_string())
    }
}

impl Sequence {
    /// Says how N, X and Y were understood, with their digits in threes.
    pub fn understood(&self) -> String {
        let Self { n, x, y, .. } = self;
        format!("N is {}; X is {}; Y is {}.", in_threes(n), in_threes(x), in_threes(y))
    }
}

impl Report for Sequence {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        match &self.terms {
            Some(terms) => terms.rows().try_for_each(|term| writeln!(out, "{term}")),
            None => writeln!(out, "{}", self.value),
        }
    }
}
